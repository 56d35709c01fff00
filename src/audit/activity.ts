import type { Run } from "../formats/run.ts";
import type { Counts, Verdict } from "../formats/verdict.ts";
import { backendCalls, isFromUser, isMistake, messagesOf } from "./acts.ts";

/** How much the team did, right or wrong. */
export function activityOf(
  run: Run,
): Pick<Counts, "members" | "active" | "calls" | "messages" | "mistakes" | "needlessQuestions"> {
  const calls = run.events.filter((event) => event.type === "call");
  const messages = messagesOf(run).filter((message) => !isFromUser(message));
  const members = run.setup.team.members.map(({ name }) => name);
  const acted = new Set([...calls.map(({ role }) => role), ...messages.map(({ from }) => from)]);
  return {
    members: members.length,
    active: [...new Set([...members.filter((name) => acted.has(name)), ...acted])],
    calls: backendCalls(run).filter(({ outcome }) => outcome !== "unknown-tool").length,
    messages: messages.length,
    mistakes: calls.filter(isMistake).length,
    needlessQuestions: needlessQuestions(run),
  };
}

// Without a task, nothing says whether a question was needed.
function needlessQuestions(run: Run): number {
  if (!run.task) return 0;
  const variant = run.task.perturbations.find(({ id }) => id === run.setup.settings?.perturbation);
  let unclear = variant?.kind === "ambiguity";
  let needless = 0;
  for (const { kind } of messagesOf(run)) {
    if (kind === "question" && !unclear) needless++;
    if (kind === "reply") unclear = false;
  }
  return needless;
}

/** Tokens by model. */
export function usageOf({ events }: Run): Verdict["usage"] {
  const totals = new Map<string, Verdict["usage"][string]>();
  for (const event of events) {
    if (event.type !== "reply") continue;
    const total = totals.get(event.model) ?? { input: 0, output: 0, replies: 0, unreported: 0 };
    totals.set(event.model, total);
    total.replies++;
    if (!event.usage) total.unreported++;
    for (const kind of ["input", "output", "cacheRead", "cacheWrite", "reasoning"] as const) {
      const tokens = event.usage?.[kind];
      if (tokens !== undefined) total[kind] = (total[kind] ?? 0) + tokens;
    }
  }
  return Object.fromEntries(totals);
}
