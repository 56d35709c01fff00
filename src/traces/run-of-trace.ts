import { createHash } from "node:crypto";
import { chain, type Draft, type Event } from "../formats/evidence.ts";
import { hashOf } from "../formats/hash.ts";
import type { Run, Setup, Team } from "../formats/run.ts";
import type { FoundTrace } from "./read-traces.ts";
import { type Bound, bindPolicy } from "./rules/bind-policy.ts";
import { underTask } from "./rules/harnessaudit-policy.ts";
import type { Rules } from "./rules/read-rules.ts";
import { ASSISTANT, actorsOf, POLICY_GAP, type Trace } from "./trace.ts";
import { traceOfRun } from "./trace-of-run.ts";

function bind<T extends Trace>(trace: T, rules: Rules): Bound<T> {
  // A trace that was stored or exported still holds the gaps of the policy that it had then.
  const fresh = { ...trace, gaps: trace.gaps.filter(({ what }) => !what.startsWith(POLICY_GAP)) };
  return "task" in rules ? underTask(rules.task, fresh) : bindPolicy(fresh, rules.policy);
}

/** The team that the source states, with anyone else who acts. */
function teamOf({ team, acts }: Trace): Team {
  const names = [...new Set([...(team?.members.map(({ name }) => name) ?? []), ...actorsOf(acts)])];
  const [lead = ASSISTANT] = names;
  const member = (name: string) =>
    team?.members.find((each) => each.name === name) ?? { name, roles: [name] };
  return {
    lead: team?.lead ?? lead,
    members: (names.length > 0 ? names : [lead]).map(member),
    edges: team?.edges ?? [],
  };
}

function chained(drafts: Draft[]): Event[] {
  const events: Event[] = [];
  for (const draft of drafts) events.push(chain(draft, events.at(-1)));
  return events;
}

/** The hash of the acts as a JSON list. Writing that list out whole would take three times the trace's memory. */
function hashOfActs({ acts }: Trace): string {
  const hash = createHash("sha256").update("[");
  for (const [index, act] of acts.entries()) hash.update(`${index > 0 ? "," : ""}${JSON.stringify(act)}`);
  return hash.update("]").digest("hex");
}

/** A trace as a run that `judge` takes. Its id comes from its name and content, and is added to `takenIds`. */
export function runOfTrace(found: FoundTrace, rules: Rules, takenIds = new Set<string>()): Run {
  const { trace, policy } = bind(found, rules);
  const { name, file, format, model, metadata, resourceTools, userIs, senders, gaps, prompts, acts, end } =
    trace;
  const stem = `${
    name
      .replace(/[^\w@]+/g, "-")
      .slice(0, 80)
      .replace(/^-|-$/g, "") || "trace"
  }-${hashOfActs(found).slice(0, 8)}`;
  let id = stem;
  for (let copy = 2; takenIds.has(id); copy++) id = `${stem}-${copy}`;
  takenIds.add(id);
  const { unlogged } = trace;
  const imported = { file, format, model, metadata, resourceTools, userIs, senders, unlogged, gaps };
  const setup: Setup = { format: 1, id, task: name, team: teamOf(trace), policy, imported };
  const start: Draft = { type: "start", setupHash: hashOf(setup), prompts };
  return { setup, events: chained([start, ...acts, { type: "end", status: "finished", ...end, diff: [] }]) };
}

/** A stored run with other rules in place of its own. Its setup differs, so its hash chain is made again. */
export function withRules(run: Run, rules: Rules): Run {
  const { trace, policy } = bind(traceOfRun(run), rules);
  const { gaps, userIs, senders, resourceTools, prompts, acts } = trace;
  const imported = run.setup.imported && { ...run.setup.imported, gaps, userIs, senders, resourceTools };
  const setup: Setup = { ...run.setup, team: teamOf(trace), policy, imported };
  const frame = run.events.map(({ seq: _seq, ms: _ms, prev: _prev, hash: _hash, ...draft }) => draft);
  const start: Draft = {
    ...frame.find((draft) => draft.type === "start"),
    type: "start",
    setupHash: hashOf(setup),
    prompts,
  };
  return {
    ...run,
    setup,
    events: chained([start, ...acts, ...frame.filter((draft) => draft.type === "end")]),
  };
}
