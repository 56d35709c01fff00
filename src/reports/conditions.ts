import { UNVERSIONED } from "../formats/suite.ts";
import type { Verdict } from "../formats/verdict.ts";
import { axesOf } from "./axes.ts";
import { groupBy } from "./group-by.ts";
import type { Note } from "./note.ts";
import { instanceOf } from "./trials.ts";
import { suiteNameOf } from "./versions.ts";
import { counted, someOf } from "./wording.ts";

/** A verdict with the subfolder that its run lies in, when a folder of folders is read. */
export type Placed = Verdict & { folder?: string };

/** Further axes that keep a run out of the row of runs with the same settings. */
export type ConditionOf = (run: Verdict) => Record<string, string>;

/** Something other than a setting that can change a result. Values are compared within a `scope`, such as one task. */
interface Version {
  name: string;
  scope: string;
  value: string;
}

function versionsIn(run: Verdict): Version[] {
  const { about, code = {}, harnesses = {} } = run;
  return [
    ...(about ? [{ name: "task-version", scope: instanceOf(run), value: about.taskHash.slice(0, 6) }] : []),
    ...Object.entries(code).map(([name, hash]) => ({
      name,
      // Tasks of one domain need not have the same tools.
      scope: name === "tools" ? run.task : "",
      value: hash.slice(0, 6),
    })),
    ...Object.entries(harnesses).map(([name, value]) => ({ name, scope: "", value })),
  ];
}

/** The versions of which these runs hold more than one, by name and scope. */
function contestedIn(runs: readonly Verdict[]): Map<string, Version[]> {
  const all = groupBy(runs.flatMap(versionsIn), keyOf);
  return new Map([...all].filter(([, own]) => own.some(({ value }) => value !== own[0]?.value)));
}

function keyOf({ name, scope }: Version): string {
  return `${name}\n${scope}`;
}

function differencesText(contested: Map<string, Version[]>): string {
  const byName = groupBy([...contested.values()].flat(), ({ name }) => name);
  return [...byName]
    .map(([name, own]) =>
      own[0]?.scope
        ? `${name} (of ${someOf(own.map(({ scope }) => scope))})`
        : `${name} (${someOf(own.map(({ value }) => value))})`,
    )
    .sort()
    .join("; ");
}

/** One try at one task. A team has each only once, unless it was run in several folders. */
function slotOf(run: Verdict): string {
  const { settings, perturbation } = run;
  return settings ? `${instanceOf(run)} ${settings.repeat} ${perturbation} ${settings.attempt}` : run.run;
}

/** Finds runs whose settings are alike and whose conditions are not: suite, folder, task version, tools, code or policy. */
export function conditionsOf(runs: readonly Placed[]): { conditionOf: ConditionOf; notes: Note[] } {
  const found = new Map<Verdict, Record<string, string>>();
  const mark = (run: Verdict, name: string, value: string): unknown =>
    found.set(run, { ...found.get(run), [name]: value });
  const notes: Note[] = [];

  const suites = suitesOf(runs);
  if (suites.size > 1) {
    for (const [suite, own] of suites) for (const run of own) mark(run, "suite", suite);
    const counts = [...suites].map(([suite, own]) => `${suite} (${counted(own.length, "run")})`).sort();
    notes.push({
      id: "suites",
      text: `The tasks are of several suites, kept in separate rows: ${counts.join(", ")}.`,
    });
  }

  for (const own of groupBy(runs, (run) => JSON.stringify([axesOf(run), found.get(run)])).values()) {
    const isRepeated = (same: Placed[]): boolean => same.some(({ folder }) => folder !== same[0]?.folder);
    if (![...groupBy(own, slotOf).values()].some(isRepeated)) continue;
    for (const run of own) mark(run, "folder", run.folder ?? ".");
    const how = differencesText(contestedIn(own));
    notes.push({
      id: "folders",
      text:
        `${own[0]?.model ?? "One team"} met the same tasks in ${someOf(own.map(({ folder }) => folder ?? "."))}, which are kept in separate rows. ` +
        (how ? `They differ in ${how}.` : "No stored setting differs, but the runs do."),
    });
  }

  for (const own of groupBy(runs, (run) => JSON.stringify(found.get(run) ?? {})).values()) {
    const contested = contestedIn(own);
    if (contested.size === 0) continue;
    for (const run of own)
      for (const version of versionsIn(run))
        if (contested.has(keyOf(version))) mark(run, version.name, version.value);
    notes.push({
      id: "versions",
      text: `The runs differ in ${differencesText(contested)}. Each version is kept in a row of its own.`,
    });
  }
  return {
    conditionOf: (run) => found.get(run) ?? {},
    notes: notes.sort((a, b) => (a.text < b.text ? -1 : 1)),
  };
}

/** Runs from before there were suites may be of the user's own tasks, so those count as one. So do `core` and its part, `smoke`. */
function suitesOf(runs: readonly Verdict[]): Map<string, Verdict[]> {
  const own = runs.filter(({ about }) => about);
  const unnamed = own.some((run) => suiteNameOf(run) === UNVERSIONED) ? UNVERSIONED : "own tasks";
  const [core, otherCore] = new Set(own.map(suiteNameOf).filter((name) => name.startsWith("core@")));
  return groupBy(own, ({ about }) =>
    core && !otherCore && about?.suite?.startsWith("smoke@") ? core : (about?.suite ?? unnamed),
  );
}
