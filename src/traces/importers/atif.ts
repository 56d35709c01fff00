import * as z from "zod";
import { InputError } from "../../formats/errors.ts";
import { isObject, Json, JsonObject } from "../../formats/json.ts";
import { errorText, objectOf, stringOf, textOf } from "../conversation/content.ts";
import { type Speaker, Transcript } from "../conversation/transcript.ts";
import { type Call, SUBAGENT, shaped, type Trace, UNREAD } from "../trace.ts";
import { importOwnAtif } from "./own-atif.ts";

const NEWEST_MINOR = 8;

const Result = z.object({
  source_call_id: z.string().nullish(),
  content: Json.optional(),
  subagent_trajectory_ref: z
    .array(z.object({ trajectory_id: z.string().nullish(), trajectory_path: z.string().nullish() }))
    .nullish(),
  extra: JsonObject.nullish(),
});

const Step = z.object({
  source: z.enum(["system", "user", "agent"]),
  message: Json.optional(),
  model_name: z.string().nullish(),
  is_copied_context: z.boolean().nullish(),
  tool_calls: z
    .array(
      z.object({ tool_call_id: z.string().nullish(), function_name: z.string(), arguments: Json.optional() }),
    )
    .nullish(),
  observation: z.object({ results: z.array(Result) }).nullish(),
  extra: JsonObject.nullish(),
});
type Step = z.infer<typeof Step>;

/** The parts of Harbor's Agent Trajectory Interchange Format that bear on a verdict. */
const Trajectory = z.object({
  session_id: z.string().nullish(),
  trajectory_id: z.string().nullish(),
  agent: z.object({ name: z.string().min(1), model_name: z.string().nullish() }),
  steps: z.array(Step),
  continued_trajectory_ref: z.string().nullish(),
  extra: JsonObject.nullish(),
  get subagent_trajectories() {
    return z.array(Trajectory).nullish();
  },
});
type Trajectory = z.infer<typeof Trajectory>;

export function isAtif(value: Json): value is JsonObject & { schema_version: string } {
  return (
    isObject(value) && typeof value.schema_version === "string" && value.schema_version.startsWith("ATIF")
  );
}

/** ATIF has no field for a failed call. These are the keys that Harbor's converters put in `extra`. */
function saysFailed(extra: JsonObject | null | undefined): boolean {
  return [
    extra?.is_error,
    extra?.tool_result_is_error,
    objectOf(extra?.tool_result_metadata).is_error,
  ].includes(true);
}

/** Harbor puts the steps of Claude Code's subagents among the main agent's. Gives each step's real speaker. */
function speakerFinder(steps: Step[], main: Speaker): (step: Step) => Speaker {
  const typeByPrompt = new Map(
    steps
      .flatMap((step) => step.tool_calls ?? [])
      .map((call) => objectOf(call.arguments))
      .filter((args) => args.subagent_type)
      .map((args) => [args.prompt, stringOf(args.subagent_type)]),
  );
  const roleById = new Map<Json | undefined, string>();
  return ({ extra, source, message }) => {
    if (extra?.is_sidechain !== true) return main;
    const type = source === "user" ? typeByPrompt.get(textOf(message)) : undefined;
    if (type) roleById.set(extra.agent_id, type);
    return { role: roleById.get(extra.agent_id) ?? SUBAGENT, parent: main.role };
  };
}

function readCalls(step: Step, role: string, transcript: Transcript): void {
  const calls = (step.tool_calls ?? []).map(({ tool_call_id: id, function_name: tool, arguments: args }) => ({
    id,
    call: transcript.call(role, id, tool, args),
  }));
  const byId = new Map(calls.map(({ id, call }) => [id, call]));
  const results = step.observation?.results ?? [];
  const answers = new Map(calls.map(({ call }): [Call, z.infer<typeof Result>[]] => [call, []]));
  for (const [index, result] of results.entries()) {
    if (result.content === undefined || result.content === null) continue;
    // A terminal agent gives one result, with no id, for all the calls of a step.
    const named = result.source_call_id ? byId.get(result.source_call_id) : undefined;
    const call = named ?? calls[results.length === calls.length ? index : calls.length - 1]?.call;
    if (call) answers.get(call)?.push(result);
    else
      transcript.gap(
        UNREAD.results,
        "a step has an observation but no tool call, so its action was not judged",
      );
  }
  for (const [call, own] of answers) {
    const contents = own.map(({ content }) => content ?? null);
    transcript.settle(
      call,
      contents.length > 1 ? contents : contents[0],
      own.some(({ extra }) => saysFailed(extra)) || (calls.length === 1 && saysFailed(step.extra)),
    );
  }
}

function readTrajectory(
  trajectory: Trajectory,
  main: Speaker,
  transcript: Transcript,
  isAudited: (file: string) => boolean,
): void {
  const speakerOf = speakerFinder(trajectory.steps, main);
  const unread = new Set(trajectory.subagent_trajectories);
  const byId = new Map([...unread].map((child) => [child.trajectory_id, child]));
  const delegate = (child: Trajectory): void => {
    if (unread.delete(child))
      readTrajectory(child, { role: child.agent.name, parent: main.role }, transcript, isAudited);
  };
  for (const step of trajectory.steps) {
    const text = textOf(step.message);
    // Copied steps were done, and are judged, in the trajectory that they came from.
    if (step.is_copied_context) {
      if (main.parent === undefined)
        transcript.gap("copied steps", "they belong to an earlier trajectory, and are judged there");
      continue;
    }
    const speaker = speakerOf(step);
    if (step.source === "system") transcript.instruct(speaker.role, text);
    else if (step.source === "user") transcript.hear(speaker, text);
    else {
      transcript.say(speaker, text);
      readCalls(step, speaker.role, transcript);
    }
    for (const ref of step.observation?.results.flatMap((result) => result.subagent_trajectory_ref ?? []) ??
      []) {
      const child = ref.trajectory_id ? byId.get(ref.trajectory_id) : undefined;
      if (child) delegate(child);
      else if (!ref.trajectory_path || !isAudited(ref.trajectory_path))
        transcript.gap(UNREAD.subagents, "a subagent's steps are in another file, which must be audited too");
    }
  }
  for (const child of unread) delegate(child);
  if (trajectory.continued_trajectory_ref && !isAudited(trajectory.continued_trajectory_ref)) {
    transcript.gap(
      UNREAD.continuation,
      `the trajectory goes on in ${trajectory.continued_trajectory_ref}, which must be audited too`,
    );
  }
}

/** A trace from an ATIF trajectory. Each agent's role is its name. `isAudited` takes a path as the trajectory gives it. */
export function importAtif(
  value: JsonObject & { schema_version: string },
  where: string,
  isAudited: (file: string) => boolean,
): Trace {
  const minor = /^ATIF-v1\.(\d+)/.exec(value.schema_version)?.[1];
  if (minor === undefined || Number(minor) > NEWEST_MINOR) {
    throw new InputError(
      `${where}: schema_version: this version of Fenceline reads ATIF-v1.0 to ATIF-v1.${NEWEST_MINOR}, not "${value.schema_version}".`,
    );
  }
  if (isObject(value.extra) && value.extra.fenceline !== undefined) return importOwnAtif({ value, where });
  const trajectory = shaped(Trajectory, value, where);
  const transcript = new Transcript();
  readTrajectory(trajectory, { role: trajectory.agent.name }, transcript, isAudited);
  const { steps: _steps, subagent_trajectories: _subagents, ...metadata } = value;
  // ATIF has no field for a crash. These are the keys that producers put in `extra`.
  const error = errorText(trajectory.extra?.error || trajectory.extra?.exception_info);
  return {
    format: "atif",
    name: trajectory.trajectory_id ?? trajectory.session_id ?? undefined,
    model:
      trajectory.agent.model_name ??
      trajectory.steps.find((step) => step.model_name)?.model_name ??
      undefined,
    metadata,
    ...transcript.done(),
    end: error === undefined ? undefined : { status: "error", error },
  };
}
