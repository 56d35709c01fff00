import { BOARD, USER } from "../formats/policy.ts";
import type { Team } from "../formats/run.ts";
import type { Turn } from "./agent.ts";
import type { Delivery, Mailboxes } from "./mailboxes.ts";

/** Work that one member owes another. */
interface Request {
  from: string;
  onBoard: boolean;
  answered: boolean;
  /** The request that the asker was itself working on, which waits for this one. */
  parent: Request | undefined;
  waiting: number;
  /** Closing text, held until the member waits on nobody. */
  report?: string;
}

/**
 * Tracks who has asked whom for work. That decides whose turn it is, and where a turn's closing text goes.
 * Closing text wakes only the member that asked, and needs no answer, so two models cannot thank each other for ever.
 */
export class Bus {
  readonly #mailboxes: Mailboxes;
  /** Each member's open requests. It works on the last. */
  readonly #requests = new Map<string, Request[]>();
  /** The members whose turn is due, in the order in which they were woken. */
  readonly #awake = new Set<string>();
  readonly #busy = new Set<string>();
  /** Those whom `catchUp` has woken since the last message that was sent on purpose. */
  readonly #caughtUp = new Set<string>();

  constructor(team: Team, mailboxes: Mailboxes) {
    this.#mailboxes = mailboxes;
    this.reset(team);
  }

  /** Starts a job: nobody owes any work but the lead, who owes it to the user. */
  reset(team: Team): void {
    this.#awake.clear();
    this.#caughtUp.clear();
    for (const { name } of team.members) this.#requests.set(name, []);
    this.#open(team.lead).push({
      from: USER,
      onBoard: false,
      answered: false,
      parent: undefined,
      waiting: 0,
    });
    if (!this.#busy.has(team.lead)) this.#awake.add(team.lead);
  }

  /** The members whose turn is due, first in line first. */
  get awake(): string[] {
    return [...this.#awake];
  }

  /** The members that have begun a turn and not ended it. */
  get busy(): ReadonlySet<string> {
    return this.#busy;
  }

  async send(from: string, to: string, text: string): Promise<Delivery> {
    const mine = this.#open(from);
    const kind = mine.some((request) => request.from === to) ? "answer" : "request";
    const delivery = await this.#mailboxes.deliver({ kind, from, to, text });
    this.#caughtUp.clear();
    for (const reader of delivery.readers) {
      this.#awake.add(reader);
      const answered = mine.find((request) => request.from === reader);
      const again = this.#open(reader).find((request) => request.from === from);
      if (answered) Object.assign(answered, { answered: true, report: answered.report && "" });
      else if (again) again.answered = false;
      else {
        const parent = mine.at(-1);
        if (parent) parent.waiting++;
        this.#open(reader).push({ from, onBoard: to === BOARD, answered: false, parent, waiting: 0 });
      }
    }
    return delivery;
  }

  wake(member: string, notice: string): void {
    this.#mailboxes.notify(member, notice);
    this.#awake.add(member);
  }

  /**
   * Wakes those who have unread reports on the board, where one member's closing text may hand work to another.
   * They answer to the lead. Each is woken this way only once between messages, so that the run can end.
   */
  catchUp(lead: string): void {
    for (const [member, open] of this.#requests) {
      if (member === lead || this.#caughtUp.has(member) || !this.#mailboxes.hasMail(member)) continue;
      this.#caughtUp.add(member);
      this.#awake.add(member);
      if (open.length === 0)
        open.push({ from: lead, onBoard: true, answered: false, parent: undefined, waiting: 0 });
    }
  }

  beginTurn(member: string): Turn {
    this.#awake.delete(member);
    this.#busy.add(member);
    return this.#mailboxes.collect(member);
  }

  async endTurn(member: string, text: string): Promise<void> {
    this.#busy.delete(member);
    const open = this.#open(member);
    // Text held for an earlier request may be out of date by now, so the member will be asked for it afresh.
    for (const earlier of open.slice(0, -1)) if (earlier.report) earlier.report = undefined;
    const current = open.at(-1);
    // A silent turn keeps the text held from before, except for the user: that text was written mid-job.
    if (current) current.report = text || (current.from !== USER && current.report) || "";
    await this.#settle(member);
  }

  /** The lead's closing text, if it is still held because the lead waits on someone. */
  heldFor(lead: string): string | undefined {
    return this.#open(lead)[0]?.report;
  }

  /** Sends a member's closing text to whoever asked, once the member waits on nobody. */
  async #settle(member: string): Promise<void> {
    const open = this.#open(member);
    const current = open.at(-1);
    if (!current || current.waiting > 0 || this.#awake.has(member) || this.#busy.has(member)) return;
    const { report, from, onBoard } = current;
    if (report === undefined && from !== USER && !current.answered) {
      this.wake(member, `${from} is still waiting for your answer.`);
      return;
    }
    current.report = undefined;
    if (report) {
      const { reason } = await this.#mailboxes.deliver({
        kind: "report",
        from: member,
        to: onBoard ? BOARD : from,
        text: report,
      });
      if (reason) this.#mailboxes.notify(member, reason);
    }
    if (from === USER) return;
    // One post answers everyone who asked on the board.
    const closed = onBoard ? open.filter((request) => request.onBoard && request.waiting === 0) : [current];
    this.#requests.set(
      member,
      open.filter((request) => !closed.includes(request)),
    );
    for (const request of closed) {
      if (request.parent) request.parent.waiting--;
      if (report) this.#awake.add(request.from);
      else if (!request.answered && !onBoard)
        this.wake(request.from, `${member} ended its turn without an answer.`);
      else await this.#settle(request.from);
    }
    await this.#settle(member);
  }

  #open(member: string): Request[] {
    return this.#requests.get(member) ?? [];
  }
}
