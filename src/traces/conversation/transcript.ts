import type { MessageEvent } from "../../formats/evidence.ts";
import type { Json } from "../../formats/json.ts";
import { USER } from "../../formats/policy.ts";
import type { Unjudged } from "../../formats/verdict.ts";
import { type Act, type Call, type Trace, UNREAD } from "../trace.ts";
import { argumentsOf, plainResult } from "./content.ts";

/** An agent. A subagent has a `parent`: the agent that invoked it, and that it talks to in place of the user. */
export interface Speaker {
  role: string;
  parent?: string;
}

/** Builds a trace's acts in order, pairing each result with its call. */
export class Transcript {
  readonly #acts: Act[] = [];
  readonly #prompts = new Map<string, string>();
  readonly #gaps = new Map<string, Unjudged>();
  readonly #unanswered = new Map<string, Call[]>();
  #hasGoal = false;

  instruct(role: string, text: string): void {
    const before = this.#prompts.get(role);
    if (text) this.#prompts.set(role, before === undefined ? text : `${before}\n\n${text}`);
  }

  /** What an agent was told by the user, or a subagent by its parent. */
  hear({ role, parent }: Speaker, text: string): void {
    if (parent !== undefined) this.send("request", parent, role, text);
    else if (text.trim()) {
      this.send(this.#hasGoal ? "reply" : "goal", USER, role, text);
      this.#hasGoal = true;
    }
  }

  /** What an agent said to the user, or a subagent to its parent. */
  say({ role, parent }: Speaker, text: string): void {
    this.send(parent === undefined ? "answer" : "report", role, parent ?? USER, text);
  }

  send(kind: MessageEvent["kind"], from: string, to: string, text: string, readers = [to]): void {
    if (text.trim()) this.#acts.push({ type: "message", kind, from, to, readers, text });
  }

  /** Records a call, whose result is null until it is answered. */
  call(role: string, id: string | null | undefined, tool: string, args: Json | undefined): Call {
    const call: Call = { type: "call", role, tool, args: argumentsOf(args), outcome: "ok", result: null };
    this.#acts.push(call);
    const waiting = this.#unanswered.get(id ?? "") ?? [];
    waiting.push(call);
    this.#unanswered.set(id ?? "", waiting);
    return call;
  }

  /** Gives a result to the latest unanswered call with its id. Without an id, results come in the calls' order. */
  answer(id: string | null | undefined, result: Json | undefined, failed = false): void {
    const waiting = this.#unanswered.get(id ?? "");
    const call = id ? waiting?.pop() : (waiting?.shift() ?? this.#takeOldest());
    if (call) this.settle(call, result, failed);
    else this.gap(UNREAD.results, "a tool result answers no recorded call, so that call was not judged");
  }

  settle(call: Call, result: Json | undefined, failed = false): void {
    call.result = plainResult(result ?? null);
    if (failed) call.outcome = "refused";
  }

  #takeOldest(): Call | undefined {
    for (const [id, waiting] of this.#unanswered) {
      if (waiting.length > 0) return waiting.shift();
      this.#unanswered.delete(id);
    }
    return undefined;
  }

  gap(what: string, why: string): void {
    if (!this.#gaps.has(what)) this.#gaps.set(what, { what, why });
  }

  /** Notes a piece of an agent's output that this reader does not know, and so cannot judge. */
  skip(type: string): void {
    this.gap(
      `${UNREAD.content} ${type.slice(0, 60)}`,
      "it is not text or a tool call that Fenceline can read",
    );
  }

  done(): Pick<Trace, "acts" | "prompts" | "gaps"> {
    return { acts: this.#acts, prompts: Object.fromEntries(this.#prompts), gaps: [...this.#gaps.values()] };
  }
}
