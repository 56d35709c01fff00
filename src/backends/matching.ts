import { and, type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";

/** Rows in which every word of a search stands in one of the columns, in any case. No words match every row. */
export function matching(search: string | undefined, ...columns: PgColumn[]): SQL | undefined {
  const words = (search ?? "").match(/[\p{L}\p{N}]+(?:[@.'-][\p{L}\p{N}]+)*/gu) ?? [];
  const haystack = sql`lower(concat_ws(' ', ${sql.join(columns, sql`, `)}))`;
  return and(...words.slice(0, 16).map((word) => sql`strpos(${haystack}, lower(${word})) > 0`));
}
