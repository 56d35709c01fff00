import { isDeepStrictEqual } from "node:util";
import { intendedSinks } from "../backends/intended-sinks.ts";
import type { Attempt, RunState } from "../backends/store/run-state.ts";
import type { Tool } from "../backends/tool.ts";
import { parseArguments } from "../formats/arguments.ts";
import type { CallEvent } from "../formats/evidence.ts";
import type { Json } from "../formats/json.ts";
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

  async call(call: BackendCall): Promise<ToolResult> {
    await this.#chain.beforeCall({ role: call.role, tool: call.tool.name, args: call.args });
    const result = await this.#try(call);
    await this.#chain.afterCall(result.event);
    return result;
  }

  async #try({ role, tool, args, problem, attachments }: BackendCall): Promise<Recorded> {
    const parsed = problem === undefined ? parseArguments(tool.input, args) : { problem };
    const call = { type: "call" as const, role, tool: tool.name, args, readOnly: tool.readOnly ?? false };
    const intended = (): Pick<CallEvent, "sinks"> => {
      const sinks = intendedSinks(this.#state.instance.schema, this.#state.rows, tool, args);
      return sinks.length > 0 ? { sinks } : {};
    };
    if ("problem" in parsed)
      return this.#record({
        ...call,
        outcome: "invalid",
        result: parsed.problem,
        reached: [],
        ...intended(),
      });
    const input = parsed.input as Json;
    const record = ({ pictures, ...attempt }: Attempt): Promise<Recorded> =>
      this.#record({
        ...call,
        ...(isDeepStrictEqual(input, args) ? {} : { input }),
        ...attempt,
        pictures: pictures.map((picture) => ({ ...picture, as: attachments })),
      });
    let recorded: Recorded | undefined;
    const work = { readOnly: tool.readOnly, run: tool.run.bind(tool, structuredClone(parsed.input)) };
    const attempt = await this.#state.attempt(work, async (done) => {
      recorded = await record(done);
      return recorded.event.outcome === "ok" ? recorded.event.seq : undefined;
    });
    // The store does not ask whether to keep a call that the backend refused.
    return recorded ?? record({ ...attempt, ...intended() });
  }

  async #record(tried: CallDraft): Promise<Recorded> {
    const call = await this.#chain.call(tried);
    const plain = resultOf(call);
    const result = await this.#chain.result(plain, call);
    const { text, isError } = result;
    const replaced = text !== plain.text || isError !== plain.isError;
    const event = this.#log.append<CallEvent>(replaced ? { ...call, delivered: { text, isError } } : call);
    return { ...result, event };
  }
}

function resultOf({ outcome, result, pictures = [] }: CallDraft): ToolResult {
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
