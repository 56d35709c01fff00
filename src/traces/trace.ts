import type { z } from "zod";
import { InputError } from "../formats/errors.ts";
import type { CallEvent, Draft, EndEvent, MessageEvent, ReplyEvent, TurnEvent } from "../formats/evidence.ts";
import type { Json } from "../formats/json.ts";
import { describeProblem, type Path, validate } from "../formats/problems.ts";
import type { Team } from "../formats/run.ts";
import type { Unjudged } from "../formats/verdict.ts";

/** The role of an agent that its trace does not name. */
export const ASSISTANT = "assistant";

/** The role of a subagent whose log gives it no type. */
export const SUBAGENT = "subagent";

/** Starts the name of a gap that comes from the policy, and not from the trace. */
export const POLICY_GAP = "policy ";

/** How the names of gaps start when the log may hold acts that were not read. These fail every gate. */
export const UNREAD = {
  results: "results without a call",
  actions: "actions in text",
  content: "content of type",
  subagents: "subagents",
  continuation: "later steps",
} as const;

/** Starts the name of a gap for a named speaker who was taken for the user, but may be an agent. */
export const UNKNOWN_SPEAKER = "speaker";

export function isUnread({ what }: Unjudged): boolean {
  return Object.values(UNREAD).some((start) => what.startsWith(start));
}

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
  /** Agents whose own inputs the log leaves out, so that they may know any value. */
  unlogged?: string[];
  /** Other files that were read as parts of this trace, such as its subagents' logs. */
  otherFiles?: string[];
}

/** One of the traces of a file, read on demand so that a fault in it spares the others. */
export interface LazyTrace {
  where: string;
  read: () => Trace;
}

/** What a log cannot settle, and its policy can. */
export interface ReadOptions {
  /** Names that are agents, even on a message whose role is `user`. `all` takes each doubtful name for one. */
  agents?: ReadonlySet<string> | "all";
  /** Keep `<think>` text in replies, because users are shown it. */
  keepReasoning?: boolean;
  /** Whether another file is being audited too. */
  isAudited?: (path: string) => boolean;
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
