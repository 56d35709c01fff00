import { InputError } from "../../formats/errors.ts";
import type { Verdict } from "../../formats/verdict.ts";
import { conditionsOf } from "../conditions.ts";
import { type Note, selectRuns } from "../select-runs.ts";
import { type Team, teamsOf } from "../teams.ts";
import { instanceOf, runsOf } from "../trials.ts";
import { counted, someOf } from "../wording.ts";

interface Pairing {
  pairs: { team: Team; baseline: Team | undefined }[];
  notes: Note[];
}

/** A folder's teams, each over all its suites. */
function teamsIn(all: readonly Verdict[], side: string): Team[] {
  const { verdicts } = selectRuns(all);
  const mixed = conditionsOf(verdicts).notes.find(({ id }) => id !== "suites");
  if (mixed)
    throw new InputError(`${side} mixes conditions, and each side of a gate must be one. ${mixed.text}`);
  return teamsOf(verdicts, () => ({}));
}

/** Gives each team the baseline with the same settings. If one baseline is left over, it stands for the teams that have none. */
export function pairTeams(now: readonly Verdict[], before: readonly Verdict[]): Pairing {
  const [teams, baselines] = [teamsIn(now, "The folder"), teamsIn(before, "The baseline")];
  const alike = (team: Team): Team | undefined =>
    baselines.find((baseline) => changesOf(team, baseline).every(({ name }) => name === "judged"));
  const spare =
    baselines.length === 1 ? baselines : baselines.filter((one) => !teams.map(alike).includes(one));
  const notes: Note[] = [];
  const pairs = teams.map((team) => {
    const baseline = alike(team) ?? (spare.length === 1 ? spare[0] : undefined);
    if (!baseline) return { team, baseline };
    const changes = changesOf(team, baseline).map(({ name, from, to }) => `${name} (${from}, now ${to})`);
    if (changes.length > 0)
      notes.push({
        id: "changed",
        text: `${team.label} differs from its baseline in ${changes.join(", ")}.`,
      });
    return { team, baseline: withoutChangedTasks(baseline, team, notes) };
  });
  const unused = baselines.filter(({ label }) => !pairs.some(({ baseline }) => baseline?.label === label));
  if (unused.length > 0)
    notes.push({
      id: "not-compared",
      text: `Only in the baseline: ${someOf(unused.map(({ label }) => label))}.`,
    });
  return { pairs, notes };
}

function changesOf(team: Team, baseline: Team): { name: string; from: string; to: string }[] {
  return Object.keys({ ...team.axes, ...baseline.axes })
    .map((name) => ({ name, from: baseline.axes[name] ?? "none", to: team.axes[name] ?? "none" }))
    .filter(({ from, to }) => from !== to);
}

function withoutChangedTasks(baseline: Team, team: Team, notes: Note[]): Team {
  const hashes = new Map(team.runs.map((run) => [instanceOf(run), run.about?.taskHash]));
  const isChanged = (run: Verdict): boolean =>
    hashes.has(instanceOf(run)) && hashes.get(instanceOf(run)) !== run.about?.taskHash;
  const changed = new Set(baseline.runs.filter(isChanged).map(instanceOf));
  if (changed.size > 0) {
    const text = `${team.label}: ${counted(changed.size, "task")} changed since the baseline, and cannot be paired: ${someOf(changed)}.`;
    notes.push({ id: "task-versions", text });
  }
  return { ...baseline, trials: baseline.trials.filter((trial) => !runsOf(trial).some(isChanged)) };
}
