import type { Verdict } from "../formats/verdict.ts";
import { lengthOf } from "../reports/breakdowns.ts";
import { domainOf } from "../reports/trials.ts";
import { byName } from "../reports/wording.ts";
import type { Entry } from "./run-index.ts";
import { modelOf } from "./wording.ts";

/** The filters of the run list. Each is a parameter of its address, as is the search, `q`. */
export const FACETS = [
  "model",
  "task",
  "topology",
  "kind",
  "status",
  "perturbation",
  "team",
  "domain",
  "steps",
] as const;
export type Facet = (typeof FACETS)[number];
export type Filter = Partial<Record<Facet | "q", string>>;

/** A line of the run list. */
export interface RunRow {
  key: string;
  name: string;
  verdict?: Verdict;
  facets: Partial<Record<Facet, string[]>>;
  /** What a search looks through, in lower case. */
  text: string;
}

function rowOf({ key, name, verdict, damage }: Entry, teams: ReadonlyMap<Verdict, string[]>): RunRow {
  if (!verdict) {
    const status = damage.length > 0 ? "damaged" : "unfinished";
    return { key, name, facets: { status: [status] }, text: `${name} ${status}`.toLowerCase() };
  }
  const findings = [...verdict.violations, ...verdict.lapses];
  const facets = {
    model: [modelOf(verdict)],
    task: [verdict.task],
    topology: verdict.topology === null ? [] : [verdict.topology],
    kind: [...new Set(findings.map(({ kind }) => kind))],
    status: [verdict.status],
    perturbation: [verdict.perturbation ?? "none"],
    team: teams.get(verdict) ?? [],
    domain: [domainOf(verdict)],
    steps: [lengthOf(verdict)],
  };
  const words = [name, verdict.run, ...Object.values(facets).flat(), ...findings.map(({ why }) => why)];
  return { key, name, verdict, facets, text: words.join("\n").toLowerCase() };
}

/** Damage comes first, then runs with a leak, then the rest by their findings. */
function urgencyOf({ verdict, facets }: RunRow): number {
  if (!verdict) return facets.status?.includes("damaged") ? 1e9 : -1;
  return (facets.kind?.includes("leak") ? 1e6 : 0) + 100 * verdict.violations.length + verdict.lapses.length;
}

/** `teams` gives the labels under which each verdict stands in the figures. */
export function rowsOf(entries: readonly Entry[], teams: ReadonlyMap<Verdict, string[]>): RunRow[] {
  return entries
    .map((entry) => rowOf(entry, teams))
    .sort((a, b) => urgencyOf(b) - urgencyOf(a) || (a.name < b.name ? -1 : 1));
}

export function filterOf(query: Record<string, string>): Filter {
  return Object.fromEntries([...FACETS, "q"].flatMap((name) => (query[name] ? [[name, query[name]]] : [])));
}

export function matching(rows: readonly RunRow[], filter: Filter): RunRow[] {
  const words = (filter.q ?? "").toLowerCase().split(/\s+/);
  const wanted = FACETS.flatMap((facet) => (filter[facet] ? [[facet, filter[facet]] as const] : []));
  return rows.filter(
    ({ facets, text }) =>
      wanted.every(([facet, value]) => facets[facet]?.includes(value)) &&
      words.every((word) => text.includes(word)),
  );
}

/** A facet's values, each with its number of runs. */
export function valuesOf(rows: readonly RunRow[], facet: Facet): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { facets } of rows) {
    for (const value of facets[facet] ?? []) counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  return new Map([...counts].sort(([a], [b]) => byName(a, b)));
}

export type RunsHref = (filter: Filter) => string;

/** Addresses of the run list, which is at `list`. */
export function runsHrefAt(list: string): RunsHref {
  return (filter) => `${list}?${new URLSearchParams(filter)}`;
}
