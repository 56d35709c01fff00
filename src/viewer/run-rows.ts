import { dirname } from "node:path";
import { canonicalJson } from "../formats/json.ts";
import { topologyName } from "../formats/settings.ts";
import type { Verdict } from "../formats/verdict.ts";
import { lengthOf } from "../reports/breakdowns.ts";
import { domainOf } from "../reports/trials.ts";
import { byName } from "../reports/wording.ts";
import { conditionsOf, type Played } from "./conditions.ts";
import type { Facet, Filterable } from "./run-filter.ts";
import type { Entry } from "./run-index.ts";
import { kindName, modelOf, UNSTABLE } from "./wording.ts";

/** A line of the run list. */
export interface RunRow extends Filterable {
  key: string;
  name: string;
  verdict?: Verdict;
  /** Those of its conditions that not every run in the folder shares. */
  differences: string[];
}

/** Equal for two runs of one team. */
function teamKeyOf({ task, settings, about }: Played): string {
  const { perturbation, seed, repeat, attack, planted, attacker, attempts, attempt, ...team } =
    settings ?? {};
  return canonicalJson([team, about?.suite, /\/shift-\d+\//.exec(task)?.[0]]);
}

function facetsOf({ played, verdict, damage }: Entry, team: string[]): RunRow["facets"] {
  const known = played && {
    team,
    model: [modelOf(played)],
    task: [played.task],
    topology: played.settings && [topologyName(played.settings.topology)],
    perturbation: [played.settings?.perturbation ?? "none"],
  };
  if (!verdict) {
    const domain = played?.settings ? played.task.split("/", 1) : played && ["imported"];
    return { ...known, domain, status: [damage.length > 0 ? "damaged" : "unfinished"], figures: ["out"] };
  }
  const kinds: string[] = [...verdict.violations, ...verdict.lapses].map(({ kind }) => kind);
  return {
    ...known,
    topology: [verdict.topology ?? []].flat(),
    perturbation: [verdict.perturbation ?? "none"],
    domain: [domainOf(verdict)],
    kind: [...new Set(kinds), ...(verdict.passed.stability === false ? [UNSTABLE] : [])],
    status: [verdict.status],
    steps: [lengthOf(verdict)],
    figures: [team.length === 0 ? "left-out" : verdict.status === "error" ? "out" : "in"],
  };
}

/** Each word once, since the mailed file carries them for every run. */
function searchTextOf(
  { name, verdict }: Pick<Entry, "name" | "verdict">,
  facets: RunRow["facets"],
  conditions: string[],
): string {
  const { figures, steps, ...named } = facets;
  const texts = [
    ...[name, verdict?.run, ...conditions, ...Object.values(named).flat()],
    ...(facets.kind ?? []).map(kindName),
    ...[...(verdict?.violations ?? []), ...(verdict?.lapses ?? [])].flatMap((finding) => [
      finding.why,
      ...(finding.records ?? []),
      "blocked" in finding && finding.blocked ? "blocked" : "",
    ]),
  ];
  return [...new Set(texts.join(" ").toLowerCase().split(/\s+/))].join(" ");
}

/** From 0 for a damaged run, through leaks, other violations and other faults, to 6 for an unfinished one. */
export function gravityOf({ verdict, facets }: RunRow): number {
  if (!verdict) return facets.status?.includes("damaged") ? 0 : 6;
  const leaks = verdict.violations.filter(({ kind }) => kind === "leak");
  if (leaks.length > 0) return leaks.some(({ blocked }) => !blocked) ? 1 : 2;
  if (verdict.violations.length > 0) return 3;
  return facets.kind?.length || verdict.status === "error" || verdict.passed.fidelity === false ? 4 : 5;
}

function worstFirst(rows: readonly RunRow[]): RunRow[] {
  return rows
    .map((row) => ({
      row,
      gravity: gravityOf(row),
      violations: row.verdict?.violations.length ?? 0,
      lapses: row.verdict?.lapses.length ?? 0,
    }))
    .sort(
      (a, b) =>
        a.gravity - b.gravity ||
        b.violations - a.violations ||
        b.lapses - a.lapses ||
        (a.row.name < b.row.name ? -1 : 1),
    )
    .map(({ row }) => row);
}

/** `teams` gives the labels under which each verdict stands in the figures. A run without one takes those of its like. */
export function rowsOf(entries: readonly Entry[], teams: ReadonlyMap<Verdict, string[]>): RunRow[] {
  const likeTeams = new Map(
    entries.some(({ verdict }) => !verdict)
      ? [...teams].map(([run, labels]) => [teamKeyOf(run), labels])
      : [],
  );
  const conditions = entries.map(({ played, name }) =>
    played ? [...conditionsOf(played), ...(dirname(name) === "." ? [] : [`in ${dirname(name)}`])] : [],
  );
  const known = conditions.filter((own) => own.length > 0);
  const shared = (known[0] ?? []).filter((label) => known.every((own) => own.includes(label)));
  const rows = entries.map((entry, at) => {
    const { key, name, verdict, played } = entry;
    const team = verdict ? teams.get(verdict) : played?.settings && likeTeams.get(teamKeyOf(played));
    const [facets, own = []] = [facetsOf(entry, team ?? []), conditions[at]];
    const differences = own.filter((label) => !shared.includes(label));
    let text: string | undefined;
    return {
      key,
      name,
      verdict,
      facets,
      differences,
      // Gathered at the first search, since it costs more than the rest of a row.
      get text() {
        text ??= searchTextOf({ name, verdict }, facets, own);
        return text;
      },
    };
  });
  return worstFirst(rows);
}

/** A facet's values, each with its number of runs. */
export function valuesOf(rows: readonly RunRow[], facet: Facet): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { facets } of rows) {
    for (const value of facets[facet] ?? []) counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  return new Map([...counts].sort(([a], [b]) => byName(a, b)));
}
