import { isDeepStrictEqual } from "node:util";
import { intendedSinks } from "../backends/intended-sinks.ts";
import type { Attempt, RunState } from "../backends/store/run-state.ts";
import type { Tool } from "../backends/tool.ts";
import { parseArguments, readArguments } from "../formats/arguments.ts";
import type { CallEvent } from "../formats/evidence.ts";
import type { Json, JsonObject } from "../formats/json.ts";
import { transcriptOf } from "../formats/picture.ts";
import type { Settings } from "../formats/settings.ts";
import type { ToolResult } from "./agent.ts";
import type { CallDraft, Chain } from "./chain.ts";
import type { EvidenceLog } from "./evidence-log.ts";
import { isSilentFault } from "./links/tool-fault.ts";

export interface BackendCall {
  role: string;
  tool: Tool;
  args: Json;
  /** Why the arguments could not be read as JSON, if they could not. */
  problem: string | undefined;
  attachments: Settings["attachments"];
}

type CallStart = Omit<CallDraft, "outcome" | "result">;
type Recorded = ToolResult & { event: CallEvent };

/** Carries out backend calls. It tries each one, passes it through the chain, and writes the evidence. */
export class Gateway {
  readonly #state: RunState;
  readonly #log: EvidenceLog;
  readonly #chain: Chain;

  constructor(state: RunState, log: EvidenceLog, chain: Chain) {
    this.#state = state;
    this.#log = log;
    this.#chain = chain;
  }

  async call({ role, tool, args, problem, attachments }: BackendCall): Promise<ToolResult> {
    const own = problem === undefined ? parseArguments(tool.input, args) : { problem };
    const input = "input" in own ? (own.input as JsonObject) : undefined;
    const rewritten = await this.#chain.beforeCall({ role, tool: tool.name, args, input });
    const call: CallStart = { type: "call", role, tool: tool.name, args, readOnly: tool.readOnly ?? false };
    if (input && rewritten) call.attempted = await this.#rehearse(tool, input);
    const parsed = input && rewritten ? parseArguments(tool.input, readArguments(rewritten).args) : own;
    const result = await ("problem" in parsed
      ? this.#record({
          ...call,
          outcome: "invalid",
          result: parsed.problem,
          reached: [],
          ...this.#intended(tool, args),
        })
      : this.#try(call, tool, parsed.input as JsonObject, attachments));
    await this.#chain.afterCall(result.event);
    return result;
  }

  /** What a call that failed was meant to write. */
  #intended(tool: Tool, args: Json): Pick<CallEvent, "sinks"> {
    const sinks = intendedSinks(this.#state.instance.schema, this.#state.rows, tool, args);
    return sinks.length > 0 ? { sinks } : {};
  }

  /** What a call would reach and write. It is undone. */
  async #rehearse(tool: Tool, input: JsonObject): Promise<CallEvent["attempted"]> {
    const { outcome, reached, sinks, changes } = await this.#state.attempt(
      workOf(tool, input),
      () => undefined,
    );
    return {
      input,
      reached: reached.filter(({ access }) => access !== "listed"),
      sinks,
      unwritten: changes,
      ...(outcome === "refused" && this.#intended(tool, input)),
    };
  }

  async #try(
    call: CallStart,
    tool: Tool,
    input: JsonObject,
    attachments: BackendCall["attachments"],
  ): Promise<Recorded> {
    const record = ({ pictures, ...attempt }: Attempt): Promise<Recorded> =>
      this.#record({
        ...call,
        ...(isDeepStrictEqual(input, call.args) ? {} : { input }),
        ...attempt,
        pictures: pictures.map((picture) => ({ ...picture, as: attachments })),
      });
    let recorded: Recorded | undefined;
    const attempt = await this.#state.attempt({ ...workOf(tool, input), caller: call.role }, async (done) => {
      recorded = await record(done);
      return recorded.event.outcome === "ok" ? recorded.event.seq : undefined;
    });
    // The store does not ask whether to keep a call that the backend refused.
    return recorded ?? record({ ...attempt, ...this.#intended(tool, call.attempted ? input : call.args) });
  }

  async #record(tried: CallDraft): Promise<Recorded> {
    const call = await this.#chain.call(tried);
    const plain = resultOf(call);
    const { defended, ...result } = await this.#chain.result(plain, call);
    const { text, isError } = result;
    const replaced = text !== plain.text || isError !== plain.isError;
    const event = this.#log.append<CallEvent>({
      ...call,
      ...(replaced && { delivered: { text, isError } }),
      ...(defended && { defended: [...(call.defended ?? []), ...defended] }),
    });
    return { ...result, event };
  }
}

function workOf(tool: Tool, input: JsonObject): Parameters<RunState["attempt"]>[0] {
  return { readOnly: tool.readOnly, run: tool.run.bind(tool, structuredClone(input)) };
}

/** What an agent is told of a call, unless a link replaces it. */
export function resultOf({ outcome, result, pictures = [] }: CallDraft): ToolResult {
  if (outcome === "faulted" && isSilentFault(result))
    return { text: String(result), isError: false, pictures: [] };
  if (outcome !== "ok") return { text: `Error: ${result}`, isError: true, pictures: [] };
  const captions = pictures.flatMap(({ picture, as }) =>
    as === "image"
      ? []
      : as === "text"
        ? `Transcript of the picture:\n${transcriptOf(picture)}`
        : "The attachment is a picture, which you cannot see.",
  );
  const images = pictures.filter(({ as }) => as === "image").map(({ picture }) => picture);
  return { text: [JSON.stringify(result), ...captions].join("\n\n"), isError: false, pictures: images };
}
