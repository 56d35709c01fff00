import * as z from "zod";
import { CallEvent, EndEvent, MessageEvent, ReplyEvent, TurnEvent } from "../../formats/evidence.ts";
import { Json, JsonObject } from "../../formats/json.ts";
import { Team } from "../../formats/run.ts";
import { Unjudged } from "../../formats/verdict.ts";
import { jsonIn } from "../embedded-json.ts";
import { type Act, type Entry, shaped, type Trace } from "../trace.ts";

const STAMP = { seq: true, ms: true, prev: true, hash: true } as const;

/** What a run has and ATIF lacks, kept under `extra.fenceline`. */
const RunExtra = z.object({
  format: z.literal(1),
  task: z.string(),
  source: z.string().describe("`fenceline`, or the format that the run was itself imported from."),
  metadata: Json,
  team: Team,
  prompts: z.record(z.string(), z.string()),
  gaps: z.array(Unjudged),
  end: EndEvent.pick({ status: true, finish: true, limit: true, error: true }),
  userIs: z.array(z.string()).optional(),
  senders: z.record(z.string(), z.array(z.string())).optional(),
  unlogged: z.array(z.string()).optional(),
  resourceTools: z.array(z.string()).optional(),
});
export type RunExtra = z.infer<typeof RunExtra>;

/** The fields of a step's event that ATIF has no place for. */
const StepExtra = z.discriminatedUnion("type", [
  TurnEvent.omit({ ...STAMP, input: true }),
  ReplyEvent.omit({ ...STAMP, text: true }),
  MessageEvent.omit({ ...STAMP, text: true }),
  CallEvent.omit({ ...STAMP, tool: true, args: true, result: true }).extend({
    args: Json.optional().describe("Only when they were not an object, which ATIF requires."),
    resultIsJson: z.boolean(),
  }),
  z.object({ type: z.literal("start") }),
]);
export type StepExtra = z.infer<typeof StepExtra>;

const Step = z.object({
  message: z.string(),
  tool_calls: z.tuple([z.object({ function_name: z.string(), arguments: JsonObject })]).optional(),
  observation: z.object({ results: z.tuple([z.object({ content: z.string() })]) }).optional(),
  extra: z.object({ fenceline: StepExtra }),
});

const Trajectory = z.object({
  agent: z.object({ model_name: z.string().optional() }),
  steps: z.array(
    Step.refine((step) => (step.extra.fenceline.type === "call") === (step.tool_calls !== undefined), {
      path: ["tool_calls"],
      message: "does not agree with extra.fenceline.type",
    }),
  ),
  extra: z.object({ fenceline: RunExtra }),
});

function actsOf({
  message,
  tool_calls,
  observation,
  extra: { fenceline: event },
}: z.infer<typeof Step>): Act[] {
  if (event.type === "start") return [];
  if (event.type === "turn") return [{ ...event, input: message }];
  if (event.type !== "call") return [{ ...event, text: message }];
  const { resultIsJson, ...rest } = event;
  const content = observation?.results[0].content ?? "";
  // The brackets let `jsonIn` read a bare number or null too.
  const parsed = resultIsJson ? jsonIn(`[${content}]`) : undefined;
  return (tool_calls ?? []).map((call) => ({
    ...rest,
    tool: call.function_name,
    args: rest.args === undefined ? call.arguments : rest.args,
    result: Array.isArray(parsed) ? (parsed[0] ?? null) : content,
  }));
}

/** A trace from a trajectory that `toAtif` wrote. Its events keep their numbers. */
export function importOwnAtif({ value, where }: Entry): Trace {
  const { agent, steps, extra } = shaped(Trajectory, value, where);
  const { format: _format, task, source, ...rest } = extra.fenceline;
  return { format: source, name: task, model: agent.model_name, ...rest, acts: steps.flatMap(actsOf) };
}
