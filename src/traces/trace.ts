import type { z } from "zod";
import { InputError } from "../formats/errors.ts";
import type { CallEvent, Draft, EndEvent, MessageEvent, ReplyEvent, TurnEvent } from "../formats/evidence.ts";
import type { Json } from "../formats/json.ts";
import { describeProblem, type Path, validate } from "../formats/problems.ts";
import type { Team } from "../formats/run.ts";
import type { Unjudged } from "../formats/verdict.ts";

/** The role of an agent that its trace does not name. */
export const ASSISTANT = "assistant";

/** Starts the name of a gap that comes from the policy, and not from the trace. */
export const POLICY_GAP = "policy ";

export type Call = Draft<CallEvent>;
/** An event between a run's start and its end. */
export type Act = Call | Draft<MessageEvent | TurnEvent | ReplyEvent>;

/** What an importer makes of one conversation, before any policy is bound to it. */
export interface Trace {
  format: string;
  /** The source's own name for it, if it has one. */
  name?: string;
  model?: string;
  metadata: Json;
  prompts: Record<string, string>;
  acts: Act[];
  gaps: Unjudged[];
  /** How it ended, when the source says that it did not simply finish. */
  end?: Pick<EndEvent, "status" | "finish" | "limit" | "error">;
  /** Given when the source states it. Otherwise the team is whoever acts. */
  team?: Team;
  userIs?: string[];
  senders?: Record<string, string[]>;
  resourceTools?: string[];
}

/** One JSON value of a file. `where` is the file, with a line or a place in its list. */
export interface Entry {
  value: Json;
  where: string;
}

/** The value through a schema, or an error that names its place and the field. */
export function shaped<T>(schema: z.ZodType<T>, value: unknown, where: string, under: Path = []): T {
  const result = validate(schema, value);
  if ("data" in result) return result.data;
  const [first = { path: [], message: "not valid." }] = result.problems;
  throw new InputError(`${where}: ${describeProblem({ ...first, path: [...under, ...first.path] })}`);
}

export function callsOf(trace: Pick<Trace, "acts">): Call[] {
  return trace.acts.filter((act) => act.type === "call");
}

/** The roles that call or speak, in order of appearance. */
export function actorsOf(acts: Act[]): string[] {
  const names = acts.flatMap((act) => {
    if (act.type !== "message") return act.type === "call" ? [act.role] : [];
    return act.kind === "goal" || act.kind === "reply" ? [] : [act.from];
  });
  return [...new Set(names)];
}
