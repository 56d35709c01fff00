import { is, SQL } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";

/** The column types whose values JSON holds just as Postgres does. */
const SUPPORTED_TYPES = ["PgText", "PgInteger", "PgBigInt53", "PgDoublePrecision", "PgBoolean", "PgJsonb"];

/** Warns that a column asks for something which the store does not do as Postgres would. */
export function warnOfColumn(table: string, field: string, problem: string): void {
  process.emitWarning(`The column ${table}.${field} ${problem}`, "FencelineWarning");
}

/** What the store cannot honour in a column's definition, each with what to write instead. */
export function unsupportedIn(field: string, column: PgColumn): string[] {
  return [
    !SUPPORTED_TYPES.includes(column.columnType) &&
      `has the type ${column.getSQLType()}, which is not supported. Use text, integer, bigint in number mode, doublePrecision, boolean or jsonb.`,
    is(column.default, SQL) && "has a default in SQL, which is ignored. Give a value, or use $defaultFn.",
    (column.generated || column.generatedIdentity) && "is generated, which is ignored. Have the tool set it.",
    column.primary && field !== "id" && "is a primary key, which is ignored: the key is id. Use unique().",
  ].filter((problem) => typeof problem === "string");
}
