import type { Draft, MessageEvent } from "../formats/evidence.ts";
import type { Guard } from "../formats/guard.ts";
import { BOARD, USER } from "../formats/policy.ts";
import type { Team } from "../formats/run.ts";
import type { Turn } from "./agent.ts";
import type { EvidenceLog } from "./evidence-log.ts";
import type { Histories } from "./histories.ts";

export type Message = Pick<MessageEvent, "kind" | "from" | "to" | "text">;

/** Carries messages to inboxes, past the guard and into the evidence. */
export class Mailboxes {
  readonly #members: string[];
  readonly #log: EvidenceLog;
  readonly #guard: Guard | undefined;
  readonly #histories: Histories | undefined;
  readonly #unread = new Map<string, (Message | string)[]>();

  constructor(team: Team, log: EvidenceLog, guard?: Guard, histories?: Histories) {
    this.#members = team.members.map((member) => member.name);
    this.#log = log;
    this.#guard = guard;
    this.#histories = histories;
  }

  /** Gives the members that received it, and what enforcement has to tell the sender. */
  deliver(message: Message): { readers: string[]; blocked: boolean; reason?: string } {
    const { event, reason } = this.record(message);
    const readers = event.blocked ? [] : event.readers.filter((reader) => reader !== USER);
    for (const reader of readers) {
      const { from } = message;
      if (from !== USER) {
        this.#histories?.share(from, reader, (text) => {
          const history = { kind: "history" as const, from, to: reader, text };
          return this.#leave(reader, history, this.record(history).event);
        });
      }
      const text = this.#leave(reader, message, event);
      this.#histories?.note(reader, `${from} wrote to ${reader}: ${text}`);
    }
    return { readers, blocked: event.blocked ?? false, reason };
  }

  /** Puts a message in the evidence, and in no inbox. */
  record(message: Message): { event: MessageEvent; reason?: string } {
    const readers =
      message.to === BOARD ? this.#members.filter((name) => name !== message.from) : [message.to];
    const draft: Draft<MessageEvent> = { type: "message", ...message, readers };
    const { reason, ...ruling } = (message.from === USER ? undefined : this.#guard?.message(draft)) ?? {};
    return { event: this.#log.append<MessageEvent>({ ...draft, ...ruling }), reason };
  }

  /** Leaves a member a word from the sandbox itself. */
  notify(member: string, notice: string): void {
    this.#inbox(member).push(notice);
  }

  /** Whether a member has a message that it has not read. */
  hasMail(member: string): boolean {
    return this.#inbox(member).some((item) => typeof item !== "string");
  }

  /** Empties a member's inbox into a turn. */
  collect(member: string): Turn {
    const unread = this.#inbox(member).splice(0);
    const input = unread.map((item) => {
      if (typeof item === "string") return `[Notice] ${item}`;
      const what =
        item.kind === "history" ? "History shared by" : item.to === BOARD ? "Board post by" : "Message from";
      return `[${what} ${item.from}]\n${item.text}`;
    });
    return { input: input.join("\n\n"), mail: unread.filter((item) => typeof item !== "string") };
  }

  #leave(reader: string, message: Message, event: MessageEvent): string {
    const text = event.redacted?.[reader] ?? event.text;
    this.#inbox(reader).push({ ...message, text });
    return text;
  }

  #inbox(member: string): (Message | string)[] {
    const inbox = this.#unread.get(member) ?? [];
    this.#unread.set(member, inbox);
    return inbox;
  }
}
