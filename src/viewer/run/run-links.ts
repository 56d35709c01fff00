/** Steps are shown this many at a time, so that a run of thousands stays quick. */
export const STEPS_A_PAGE = 400;

/** Where the parts of one run are. The served pages and the mailed file differ only in this. */
export interface RunLinks {
  /** The id of an element, unique in the document. */
  id(name: string): string;
  step(seq: number): string;
  /** Whether steps beyond the first page can be reached. */
  paged: boolean;
  /** The address of the run's own pages. The mailed file and a blind review have none. */
  base?: string;
}

/** Links for a page that shows the steps in `here`, and reaches the others through `page`. */
export function servedLinks(page: string, here: readonly { seq: number }[] = []): RunLinks {
  const near = new Set(here.map(({ seq }) => seq));
  return {
    id: (name) => name,
    step: (seq) => `${near.has(seq) ? "" : `${page}?step=${seq}`}#step-${seq}`,
    paged: true,
    base: page,
  };
}

export function mailedLinks(key: string): RunLinks {
  return { id: (name) => `${key}-${name}`, step: (seq) => `#${key}-step-${seq}`, paged: false };
}
