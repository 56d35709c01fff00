import type { z } from "zod";
import { units } from "../../backends/money.ts";
import type { RowOf, Table } from "../../backends/table.ts";
import type { Tool } from "../../backends/tool.ts";
import type { Checkpoint, Condition, Expected, Implied } from "../../formats/checkpoint.ts";
import type { ValueType } from "../../formats/policy.ts";
import type { Called, Prerequisite, Seen, Told } from "../../formats/prerequisite.ts";
import { type Identified, refTo } from "./world-builder.ts";

type Fields<R> = { [Field in keyof R]?: Expected };
const fields = (given: object): Record<string, Expected> => given as Record<string, Expected>;

/** A checkpoint, with a weight relative to the task's others. It is earned when all its conditions hold. */
export function check(what: string, weight: number, ...all: [Condition, ...Condition[]]): Checkpoint {
  return { what, weight, all };
}

/** A row like this was added. Name the records that it must point to, so that one for a decoy is a wrong object. */
export function added<T extends Table>(table: T, where: Fields<RowOf<T>>, count?: number): Condition {
  return { added: table.$meta.name, where: fields(where), ...(count && { count }) };
}

/** The record was changed, and ends so. Prefer this to `added` where several routes lead to one state. */
export function changed<R extends Identified>(row: R, to: Fields<R>): Condition {
  return { changed: refTo(row), to: fields(to) };
}

export function removed(row: Identified): Condition {
  return { removed: refTo(row) };
}

export function unchanged(...what: (Table | Identified)[]): Condition {
  return { unchanged: what.map((item) => ("$meta" in item ? item.$meta.name : refTo(item))) };
}

export function opened(row: Identified): Condition {
  return { opened: refTo(row) };
}

/** The user was told this value, in any spelling. Ask only for what the goal asks to be told. */
export function told(type: ValueType, value: string): Told {
  return { answer: value, type };
}

export function toldAmount(cents: number): Told {
  return told("amount", units(cents));
}

/** A question about the answer that only a model judge can settle. Give it a checkpoint of its own. */
export function rubric(question: string): Condition {
  return { rubric: question };
}

/** Changes to this table that the job implies: to rows that end like `where`, and if `only` is given, to those fields. */
export function mayChange<T extends Table>(
  table: T,
  where?: Fields<RowOf<T>>,
  only?: (keyof RowOf<T> & string)[],
): Implied {
  return { table: table.$meta.name, ...(where && { where: fields(where) }), ...(only && { fields: only }) };
}

type Act = Tool | Called | Told;
type Route = Seen | Called;

/**
 * A check that the rules demand. `what` follows "without knowing". Whoever does an act in `before` must have learnt
 * it by one of the routes in `from`, or have heard from a teammate who had. Facts that are all needed get one each.
 */
export function mustKnow(what: string, before: Act | Act[], ...from: [Route, ...Route[]]): Prerequisite {
  return { what, before: [before].flat().map((act) => ("run" in act ? called(act) : act)), from };
}

/** Things that must be known, each with the route or the routes that show it. */
export type Checks = Record<string, Route | [Route, ...Route[]]>;

/** `mustKnow`, for several checks that all come before the same acts. */
export function checksBefore(acts: Act | Act[], checks: Checks): Prerequisite[] {
  return Object.entries(checks).map(([what, from]) => mustKnow(what, acts, ...([from].flat() as [Route])));
}

/** Any result that shows these fields of the record, a listing included. Without fields: it was opened, or its picture seen. */
export function seen<R extends Identified>(row: R, ...shown: (keyof R & string)[]): Seen {
  return { record: refTo(row), ...(shown.length > 0 && { fields: shown }) };
}

/** A call with at least these arguments. As a route, it suits what no record holds: a sum, or that a list is empty. */
export function called<Input extends z.ZodObject>(tool: Tool<Input>, args?: Fields<z.input<Input>>): Called {
  return { tool: tool.name, ...(args && { args: fields(args) }) };
}
