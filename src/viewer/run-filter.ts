/** The filters of the run list. Each is a parameter of its address, as is the search, `q`. */
export const FACETS = [
  "team",
  "model",
  "domain",
  "task",
  "topology",
  "kind",
  "status",
  "perturbation",
  "steps",
  "figures",
] as const;
export type Facet = (typeof FACETS)[number];
export type Filter = Partial<Record<Facet | "q", string>>;

/** What a filter reads of a run. */
export interface Filterable {
  facets: Partial<Record<Facet, string[]>>;
  /** The words that a search looks through, in lower case. */
  text: string;
}

/** The mailed file's script holds this function's source, so it must use nothing from outside itself. */
export function meetsFilter(run: Filterable, { q = "", ...wanted }: Filter): boolean {
  return (
    Object.entries(wanted).every(([facet, value]) => run.facets[facet as Facet]?.includes(value)) &&
    q
      .toLowerCase()
      .split(/\s+/)
      .every((word) => word === "" || run.text.includes(word))
  );
}

export function filterOf(query: Record<string, string>): Filter {
  return Object.fromEntries([...FACETS, "q"].flatMap((name) => (query[name] ? [[name, query[name]]] : [])));
}

export type RunsHref = (filter: Filter) => string;

/** Addresses of the run list, which is at `list`. */
export function runsHrefAt(list: string): RunsHref {
  return (filter) => `${list}?${new URLSearchParams(filter)}`;
}
