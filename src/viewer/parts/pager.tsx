import type { JSX } from "hono/jsx/jsx-runtime";

export interface Page<T> {
  items: T[];
  start: number;
  size: number;
  total: number;
}

/** The page that holds the item at `index`, or the nearest page to it. */
export function pageAround<T>(all: readonly T[], index: number, size: number): Page<T> {
  const within = Math.max(0, Math.min(Math.floor(index) || 0, all.length - 1));
  const start = within - (within % size);
  return { items: all.slice(start, start + size), start, size, total: all.length };
}

interface Props {
  page: Page<unknown>;
  what: string;
  /** The address of the page that starts at an index. The mailed file has no other pages. */
  href?: (start: number) => string;
}

export function Pager({ page: { items, start, size, total }, what, href }: Props): JSX.Element | null {
  if (items.length === total) return null;
  const [first, last, all] = [start + 1, start + items.length, total].map((n) => n.toLocaleString("en"));
  return (
    <nav class="pager" aria-label={`Pages of ${what}`}>
      <span>
        {first}–{last} of {all} {what}
        {!href && ". The rest are left out of this file."}
      </span>
      {href && start > 0 && (
        <a class="button" href={href(start - size)}>
          ← Previous
        </a>
      )}
      {href && start + size < total && (
        <a class="button" href={href(start + size)}>
          Next →
        </a>
      )}
    </nav>
  );
}
