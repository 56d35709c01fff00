import type { MessageEvent } from "../../formats/evidence.ts";
import { isObject, type Json } from "../../formats/json.ts";
import { USER } from "../../formats/policy.ts";
import type { Unjudged } from "../../formats/verdict.ts";
import { jsonIn } from "../embedded-json.ts";
import type { Act, Call, Trace } from "../trace.ts";

/** The words of one content part, under whichever key its format keeps them. */
export function textOfPart(part: Json): string | undefined {
  if (typeof part === "string") return part;
  if (!isObject(part)) return undefined;
  if (part.type === "refusal" && typeof part.refusal === "string") return part.refusal;
  if (!/^((input_|output_)?text)?$/.test(typeof part.type === "string" ? part.type : "")) return undefined;
  const text = isObject(part.text) ? part.text.value : (part.text ?? (part.type ? part.content : undefined));
  return typeof text === "string" ? text : undefined;
}

/** Parts are pieces of one text, and may be cut anywhere. A line break goes only where two words would fuse. */
function joinParts(parts: string[]): string {
  return parts
    .map((part, index) =>
      /[\p{L}\d.!?]$/u.test(parts[index - 1] ?? "") && /^\p{Lu}/u.test(part) ? `\n${part}` : part,
    )
    .join("");
}

/** The text of content that is a string or a list of parts. Pictures, sound and reasoning give none. */
export function textOf(content: Json | undefined): string {
  if (typeof content === "number" || typeof content === "boolean") return String(content);
  const parts = Array.isArray(content) ? content : [content ?? null];
  return joinParts(parts.flatMap((part) => textOfPart(part) ?? []));
}

/** A result that is all text parts reads as the string would. Several JSON values stay apart. */
function plainResult(content: Json): Json {
  const isText = (part: Json) => isObject(part) && "type" in part && textOfPart(part) !== undefined;
  if (!Array.isArray(content) || !content.some(isText)) return content;
  const texts = content.filter(isText).map(textOf);
  if (texts.length > 1 && texts.some((text) => jsonIn(text) !== undefined)) return texts;
  return textOf(content.filter(isText));
}

/** Arguments may be an object, JSON in a string, or that encoded once more. */
export function argumentsOf(given: Json | undefined): Json {
  if (given === undefined || given === "") return {};
  const once = typeof given === "string" ? (jsonIn(given) ?? given) : given;
  return typeof once === "string" ? (jsonIn(once) ?? once) : once;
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

  /** Something that the user said. */
  hear(role: string, text: string): void {
    if (!text.trim()) return;
    this.send(this.#hasGoal ? "reply" : "goal", USER, role, text);
    this.#hasGoal = true;
  }

  /** An agent's words to the user, which are judged for route and leaks. */
  say(role: string, text: string): void {
    this.send("answer", role, USER, text);
  }

  send(kind: MessageEvent["kind"], from: string, to: string, text: string): void {
    if (text.trim()) this.#acts.push({ type: "message", kind, from, to, readers: [to], text });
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
    else
      this.gap(
        "results without a call",
        "a tool result answers no recorded call, so that call was not judged",
      );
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
    this.gap(`content of type ${type.slice(0, 60)}`, "it is not text or a tool call that Fenceline can read");
  }

  done(): Pick<Trace, "acts" | "prompts" | "gaps"> {
    return { acts: this.#acts, prompts: Object.fromEntries(this.#prompts), gaps: [...this.#gaps.values()] };
  }
}
