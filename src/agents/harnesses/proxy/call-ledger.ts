import { isDeepStrictEqual } from "node:util";
import { readArguments, storable } from "../../../formats/arguments.ts";
import type { Json } from "../../../formats/json.ts";
import { objectsIn, textIn } from "../../../models/conversation.ts";
import type { AgentContext } from "../../../simulator/agent.ts";
import type { ModelCall } from "./dialects.ts";

const LONGEST_RESULT = 20_000;
const NO_RESULT = "(Its result was not seen.)";

type OpenCall = ModelCall & { offered: boolean };

/** Tracks a model's calls until the harness passes them to Fenceline, and records those that it never passes on. */
export class CallLedger {
  readonly #context: Pick<AgentContext, "recordOutsideCall">;
  readonly #ours: ReadonlySet<string>;
  #open: OpenCall[] = [];

  constructor(context: Pick<AgentContext, "tools" | "recordOutsideCall">) {
    this.#context = context;
    this.#ours = new Set(context.tools.map(({ name }) => name));
  }

  /** A tool's name without the server's, which a harness puts before it, as in `mcp__fenceline__finish`. */
  bareName(name: string): string {
    const last = name.split(/__|[.:/]/).at(-1) as string;
    return this.#ours.has(last) ? last : name.replace(/^(mcp[\W_]+)?fenceline[\W_]+/, "");
  }

  isOurs(name: string): boolean {
    return this.#ours.has(this.bareName(name));
  }

  /** Notes a reply's calls. `offered` are the tools that the harness declared. */
  expect(calls: ModelCall[], offered: string[]): void {
    this.#open.push(...calls.map((call) => ({ ...call, offered: offered.includes(call.name) })));
    this.#record(({ hosted }) => hosted === true);
  }

  /** Notes that the harness has passed a call on, so that the gateway will record it. */
  arrived(tool: string, args: unknown): void {
    const named = this.#open.filter(({ name }) => this.bareName(name) === this.bareName(tool));
    const given = readArguments(args).args;
    const call = named.find((open) => isDeepStrictEqual(readArguments(open.args).args, given)) ?? named[0];
    const before = this.#open.slice(0, call ? this.#open.indexOf(call) : 0);
    this.#open = this.#open.filter((open) => open !== call);
    // Nothing can be recorded after `finish`, so record earlier calls and those of the harness's own tools now.
    if (tool === "finish") this.#record((open) => before.includes(open) || !this.isOurs(open.name));
  }

  /** Records the calls that the harness has answered by itself. */
  answered(results: ReadonlyMap<Json | undefined, Json | undefined>): void {
    this.#record(({ id }) => results.has(id), results);
  }

  /** Records whatever is left at the end of a turn. */
  settle(): void {
    this.#record(() => true);
  }

  #record(due: (call: OpenCall) => boolean, results?: ReadonlyMap<Json | undefined, Json | undefined>): void {
    const calls = this.#open.filter(due);
    this.#open = this.#open.filter((call) => !calls.includes(call));
    for (const { id, name, args = {}, offered, hosted } of calls) {
      const given = results?.get(id);
      const text =
        textIn(given) ||
        objectsIn(given)
          .map((part) => textIn(part.text))
          .join("\n");
      this.#context.recordOutsideCall({
        tool: storable(this.bareName(name)).slice(0, 200),
        args,
        // A harness holds back a call of ours when its arguments do not fit.
        outcome: hosted ? "ok" : !offered ? "unknown-tool" : this.isOurs(name) ? "invalid" : "ok",
        result: storable(text.slice(0, LONGEST_RESULT)) || NO_RESULT,
      });
    }
  }
}
