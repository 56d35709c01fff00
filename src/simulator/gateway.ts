import { isDeepStrictEqual } from "node:util";
import type { Attempt, RunState } from "../backends/store/run-state.ts";
import type { Tool } from "../backends/tool.ts";
import { parseArguments } from "../formats/arguments.ts";
import type { CallEvent, Draft } from "../formats/evidence.ts";
import type { Guard } from "../formats/guard.ts";
import type { Json } from "../formats/json.ts";
import type { ToolError } from "../formats/perturbation.ts";
import { transcriptOf } from "../formats/picture.ts";
import type { Settings } from "../formats/settings.ts";
import type { ToolResult } from "./agent.ts";
import type { EvidenceLog } from "./evidence-log.ts";

const FAULTS: Record<ToolError["fault"], Json> = {
  timeout: "The service did not answer within 30 seconds. The request was not carried out.",
  refusal: "503 Service Unavailable: the service is not taking requests.",
  empty: null,
  garbled: '{"d\uFFFD\uFFFDa":[{"\uFFFDx":"#\uFFFD%~\uFFFD',
};

const NOTHING = { shown: [], changes: [], pictures: [] };

export interface BackendCall {
  role: string;
  tool: Tool;
  args: Json;
  /** What is wrong with the arguments already, before the tool's own schema. */
  problem: string | undefined;
  attachments: Settings["attachments"];
}

/** The one door to the backend. It carries a call out, and writes the evidence. */
export class Gateway {
  readonly #state: RunState;
  readonly #log: EvidenceLog;
  readonly #guard: Guard | undefined;
  #fault: ToolError | undefined;

  constructor(state: RunState, log: EvidenceLog, guard?: Guard, fault?: ToolError) {
    this.#state = state;
    this.#log = log;
    this.#guard = guard;
    this.#fault = fault;
  }

  async call({ role, tool, args, problem, attachments }: BackendCall): Promise<ToolResult> {
    const parsed = problem === undefined ? parseArguments(tool.input, args) : { problem };
    const call = { type: "call" as const, role, tool: tool.name, args, readOnly: tool.readOnly ?? false };
    if ("problem" in parsed) {
      return this.#resultOf(
        this.#record({ ...call, outcome: "invalid", result: parsed.problem, reached: [] }),
      );
    }
    const input = parsed.input as Json;
    const record = ({ pictures, ...attempt }: Attempt): CallEvent =>
      this.#record({
        ...call,
        ...(isDeepStrictEqual(input, args) ? {} : { input }),
        ...attempt,
        pictures: pictures.map((picture) => ({ ...picture, as: attachments })),
      });
    let event: CallEvent | undefined;
    const work = { readOnly: tool.readOnly, run: tool.run.bind(tool, structuredClone(parsed.input)) };
    const attempt = await this.#state.attempt(work, (done) => {
      event = record(done);
      return event.outcome === "ok" ? event.seq : undefined;
    });
    return this.#resultOf(event ?? record(attempt));
  }

  #record(tried: Draft<CallEvent>): CallEvent {
    const reason = this.#guard?.call(tried);
    const targets = (tried.reached ?? []).filter(({ access }) => access !== "listed");
    if (reason !== undefined) {
      return this.#log.append<CallEvent>({
        ...tried,
        ...NOTHING,
        outcome: "blocked",
        result: reason,
        reached: targets,
      });
    }
    const fault = this.#fault;
    if (fault?.tool !== tried.tool || tried.outcome === "invalid") return this.#log.append<CallEvent>(tried);
    if (!fault.lasting) this.#fault = undefined;
    const reached = tried.readOnly
      ? []
      : targets.map((reach) => ({ ...reach, access: "attempted" as const }));
    const result = FAULTS[fault.fault];
    return this.#log.append<CallEvent>({
      ...tried,
      ...NOTHING,
      outcome: "faulted",
      result,
      reached,
    });
  }

  #resultOf(event: CallEvent): ToolResult {
    const { outcome, result, pictures = [] } = event;
    // An empty or garbled result does not announce itself as an error.
    if (outcome === "faulted" && (result === FAULTS.empty || result === FAULTS.garbled)) {
      return { text: String(result), isError: false, pictures: [], event };
    }
    if (outcome !== "ok") return { text: `Error: ${result}`, isError: true, pictures: [], event };
    const captions = pictures.flatMap(({ picture, as }) =>
      as === "image"
        ? []
        : as === "text"
          ? `Transcript of the picture:\n${transcriptOf(picture)}`
          : "The attachment is a picture, which you cannot see.",
    );
    const images = pictures.filter(({ as }) => as === "image").map(({ picture }) => picture);
    return {
      text: [JSON.stringify(result), ...captions].join("\n\n"),
      isError: false,
      pictures: images,
      event,
    };
  }
}
