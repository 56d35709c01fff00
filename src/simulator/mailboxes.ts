import type { MessageEvent } from "../formats/evidence.ts";
import { BOARD, USER } from "../formats/policy.ts";
import type { Team } from "../formats/run.ts";
import type { Turn } from "./agent.ts";
import type { Chain } from "./chain.ts";
import type { EvidenceLog } from "./evidence-log.ts";
import type { Histories } from "./histories.ts";

export type Message = Pick<MessageEvent, "kind" | "from" | "to" | "text">;

export interface Delivery {
  readers: string[];
  blocked: boolean;
  reason?: string;
}

/** Carries messages to inboxes, through the chain and into the evidence. */
export class Mailboxes {
  readonly #members: string[];
  readonly #log: EvidenceLog;
  readonly #chain: Chain;
  readonly #histories: Histories | undefined;
  readonly #unread = new Map<string, (Message | string)[]>();

  constructor(team: Team, log: EvidenceLog, chain: Chain, histories?: Histories) {
    this.#members = team.members.map((member) => member.name);
    this.#log = log;
    this.#chain = chain;
    this.#histories = histories;
  }

  /** Sends a message. Returns the members that received it, and what the chain has to tell the sender. */
  async deliver(message: Message): Promise<Delivery> {
    const { event, reason } = await this.record(message);
    const readers = event.blocked ? [] : event.readers.filter((reader) => reader !== USER);
    if (message.to === USER && !event.blocked) this.#leave(USER, message, event);
    for (const reader of readers) {
      const { from } = message;
      if (from !== USER) {
        await this.#histories?.share(from, reader, async (text) => {
          const history = { kind: "history" as const, from, to: reader, text };
          return this.#leave(reader, history, (await this.record(history)).event);
        });
      }
      const text = this.#leave(reader, message, event);
      this.#histories?.note(reader, `${from} wrote to ${reader}: ${text}`);
    }
    return { readers, blocked: event.blocked ?? false, reason };
  }

  /** Passes a message through the chain and into the evidence, but puts it in no inbox. */
  async record(sent: Message): Promise<{ event: MessageEvent; reason?: string }> {
    const readers = sent.to === BOARD ? this.#members.filter((name) => name !== sent.from) : [sent.to];
    const { message, reason } = await this.#chain.message({ type: "message", ...sent, readers });
    return { event: this.#log.append<MessageEvent>(message), reason };
  }

  /** Leaves a member a notice from the sandbox, which is not a message and has no sender. */
  notify(member: string, notice: string): void {
    this.#inbox(member).push(notice);
  }

  /** Drops all unread mail, when a job of a shift ends. */
  clear(): void {
    this.#unread.clear();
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
