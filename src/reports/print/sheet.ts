import stringWidth from "string-width";
import { visible } from "../../formats/visible.ts";

/** A value, then what goes with it: beneath it where room is short, and beside it elsewhere. */
export type Cell = string[];

/** A table or a list in plain text, not yet escaped for any format. */
export interface Sheet {
  title: string;
  about?: string;
  table?: Grid;
  /** A line under the table. */
  under?: string;
  /** For LaTeX: one float that fits a column of a paper. */
  compact?: true;
  items?: string[];
}

export interface Grid {
  head: string[];
  /** How many of the first columns name the row. Each panel repeats them. */
  keys: number;
  rows: Cell[][];
}

export const GAP = 2;
const WIDEST_KEYS = 46;
const WIDEST_CELL = 44;

/** A grid's columns in groups that each fit a line of `room` characters, with the width of each. Text must be wrapped to it. */
export function panelsOf({ head, keys, rows }: Grid, room: number): { column: number; width: number }[][] {
  const widest = (texts: string[]): number =>
    texts.reduce((most, text) => Math.max(most, stringWidth(visible(text))), 1);
  const columns = head.map((label, column) => {
    const texts = [...label.split(" "), ...rows.flatMap((row) => row[column] ?? [])];
    return { column, width: Math.min(widest(texts), column < keys ? WIDEST_KEYS : WIDEST_CELL) };
  });
  const widthOf = (some: typeof columns): number => some.reduce((sum, { width }) => sum + width + GAP, -GAP);
  const named = columns.slice(0, keys);
  while (widthOf(named) > WIDEST_KEYS) named.reduce((a, b) => (b.width > a.width ? b : a)).width--;

  const fill = (most: number): (typeof columns)[] => {
    const panels = [[...named]];
    for (const column of columns.slice(keys)) {
      const last = panels.at(-1) ?? [];
      const fits = widthOf([...last, column]) <= room && last.length - keys < most;
      if (fits || last.length === keys) last.push(column);
      else panels.push([...named, column]);
    }
    return panels;
  };
  // Even panels read better than full ones with a stray column after them.
  const full = fill(head.length);
  const even = fill(Math.ceil((head.length - keys) / full.length));
  return even.length === full.length ? even : full;
}
