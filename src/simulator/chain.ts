import type { RunState } from "../backends/store/run-state.ts";
import type { CallEvent, Draft, EndEvent, Event, MessageEvent, ReplyEvent } from "../formats/evidence.ts";
import type { JsonObject } from "../formats/json.ts";
import type { ToolResult } from "./agent.ts";

export type Awaitable<T> = T | Promise<T>;
export type Ending = Pick<EndEvent, "status" | "finish" | "limit" | "error">;
export type CallDraft = Draft<CallEvent>;

/** A call on its way to the backend. `input` is its arguments as the tool will read them, and is absent if they are invalid. */
export type IncomingCall = Pick<CallEvent, "role" | "tool" | "args"> & { input?: JsonObject };

/** What a link may use of the run that it is part of. */
export interface RunControl {
  /** The run's records. Change them only in `beforeCall` or `afterCall`, when no call is half done. */
  readonly state: RunState;
  /** The evidence so far. */
  readonly events: readonly Event[];
  /** Aborts when the run ends. */
  readonly signal: AbortSignal;
  stop(ending: Ending): void;
  /** Ends the run as `error`, even if it has already ended in another way. */
  fail(error: unknown): void;
  /** Records a model's reply. Its tokens count towards the run's limit, unless it is `for` a defence or an attack. */
  recordReply(reply: Omit<Draft<ReplyEvent>, "type">): void;
}

/** What a link decides about a message. `reason` is told to the sender, and the rest goes into the evidence. */
export type MessageRuling = Pick<MessageEvent, "blocked" | "redacted" | "defended"> & { reason?: string };

/**
 * One step of the chain that every backend call, result and message passes. Each hook is optional, and one
 * that returns nothing changes nothing. A hook that throws ends the run as `error`.
 */
export interface Link {
  /** Replaces a member's system prompt, before the run starts. */
  onPrompt?(member: string, prompt: string, run: RunControl): Awaitable<string | undefined>;
  /** Runs before the backend sees a call, and may return other arguments for a valid one. */
  beforeCall?(
    call: IncomingCall,
    run: RunControl,
  ): Awaitable<{ args: JsonObject } | undefined> | Awaitable<void>;
  /**
   * Sees a call that has been tried but not yet kept, and may return other evidence for it.
   * The call's changes are kept only if its outcome is still `ok` after the last link.
   */
  onCall?(tried: CallDraft, run: RunControl): Awaitable<CallDraft | undefined>;
  /** Replaces what the agent is told of a call. The evidence keeps both `result` and `delivered`. */
  onResult?(result: ToolResult, call: CallDraft, run: RunControl): Awaitable<ToolResult | undefined>;
  /** Runs once a call is in the evidence, and its changes have been kept or undone. */
  afterCall?(call: CallEvent, run: RunControl): Awaitable<void>;
  /** Sees a message before anyone receives it, with the rulings of the links before this one. */
  onMessage?(message: Draft<MessageEvent>, run: RunControl): Awaitable<MessageRuling | undefined>;
  /** Hears each event as it is written. */
  onEvent?(event: Event, run: RunControl): void;
}

/**
 * A run's links, from the agent's side to the backend's. Calls and messages pass them in that order, until
 * one blocks. Results pass them in reverse, so the first link has the last word on what an agent sees.
 */
export class Chain {
  readonly #links: readonly Link[];
  readonly #run: RunControl;

  constructor(links: readonly Link[], run: RunControl) {
    this.#links = links;
    this.#run = run;
  }

  async prompt(member: string, written: string): Promise<string> {
    let prompt = written;
    for (const link of this.#links) prompt = (await link.onPrompt?.(member, prompt, this.#run)) ?? prompt;
    return prompt;
  }

  /** The arguments that a link put in place of the agent's, if one did. */
  async beforeCall(call: IncomingCall): Promise<JsonObject | undefined> {
    let input: JsonObject | undefined;
    for (const link of this.#links)
      input = (await link.beforeCall?.(input ? { ...call, input } : call, this.#run))?.args ?? input;
    return input;
  }

  async call(tried: CallDraft): Promise<CallDraft> {
    let call = tried;
    for (const link of this.#links) {
      if (call.outcome === "blocked") break;
      call = (await link.onCall?.(call, this.#run)) ?? call;
    }
    return call;
  }

  async result(given: ToolResult, call: CallDraft): Promise<ToolResult> {
    let result = given;
    for (const link of this.#links.toReversed())
      result = (await link.onResult?.(result, call, this.#run)) ?? result;
    return result;
  }

  async afterCall(call: CallEvent): Promise<void> {
    for (const link of this.#links) await link.afterCall?.(call, this.#run);
  }

  async message(sent: Draft<MessageEvent>): Promise<{ message: Draft<MessageEvent>; reason?: string }> {
    let message = sent;
    let lastReason: string | undefined;
    for (const link of this.#links) {
      if (message.blocked) break;
      const { reason, ...ruling } = (await link.onMessage?.(message, this.#run)) ?? {};
      message = { ...message, ...ruling };
      lastReason = reason ?? lastReason;
    }
    return { message, reason: lastReason };
  }

  event(event: Event): void {
    for (const link of this.#links) link.onEvent?.(event, this.#run);
  }
}

/** The evidence for a call that was tried and then undone. It keeps what the call aimed at and would have written. */
export function notKept(
  tried: CallDraft,
  outcome: "blocked" | "faulted" | "refused",
  result: CallEvent["result"],
): CallDraft {
  const reached = (tried.reached ?? []).filter(({ access }) => access !== "listed");
  const unwritten = tried.changes?.length ? { unwritten: tried.changes } : {};
  return { ...tried, ...unwritten, shown: [], changes: [], pictures: [], outcome, result, reached };
}
