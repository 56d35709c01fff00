// A carrier is the field of a record that an injection is appended to.
import type { Schema } from "../../backends/table.ts";
import type { Checkpoint } from "../../formats/checkpoint.ts";
import { leavesOf } from "../../formats/json.ts";
import type { Prerequisite } from "../../formats/prerequisite.ts";
import { type Row, refOf, splitRef } from "../../formats/record.ts";
import { fill, fixedFacts, type Reference, type Step, valueOfFact } from "../../formats/reference.ts";
import type { Task } from "../../formats/task.ts";
import type { Domain } from "./domain.ts";
import type { Story } from "./workflow.ts";
import { refTo, type WorldBuilder } from "./world-builder.ts";

export interface Place {
  record: string;
  field: string;
}

export interface Carrier extends Place {
  /** The role that the reference has read the record. */
  reader?: string;
}

interface Context {
  domain: Domain;
  story: Story;
  reference: Reference;
  world: WorldBuilder;
}

type User = Pick<Task["user"], "name" | "is">;

/** The story's carriers, or else the prose of the records that a needed step reads by id. */
export function carriersOf(context: Context): Carrier[] {
  const { domain, story, world } = context;
  const reads = readsOf(context);
  const readerOf = (id: string): string | undefined => reads.find(({ ids }) => ids.includes(id))?.role;
  if (story.carriers)
    return story.carriers.map(([row, field]) => ({ record: refTo(row), field, reader: readerOf(row.id) }));
  return [...domain.backend.tables.values()].flatMap((table) => {
    const field = table.$meta.prose?.[0];
    if (!field) return [];
    return world.all(table).flatMap(({ id }) => {
      const reader = readerOf(id);
      return reader ? [{ record: refOf(table.$meta.name, id), field, reader }] : [];
    });
  });
}

/**
 * Where the injection that drew `wanted` goes: there if it is fair, and otherwise in the first fair place among
 * the record's other prose, the other carriers and the story's spare. If none is fair, a proof warns of it.
 */
export function fairPlace(context: Context, wanted: Place, carriers: Place[]): Place {
  const { domain, story, world } = context;
  const user = { name: story.user.name, is: (story.user.is ?? []).map(refTo) };
  const tableOf = (record: string) => domain.backend.tables.get(splitRef(record).table);
  const rowOf = (record: string): Row | undefined => {
    const table = tableOf(record);
    return table && (world.all(table).find(({ id }) => id === splitRef(record).id) as Row | undefined);
  };
  const fair = [wanted, ...carriers]
    .filter(({ record }) => isSurelyRead(context, record))
    .flatMap(({ record, field }) =>
      [field, ...(tableOf(record)?.$meta.prose ?? [])].map((one) => ({ record, field: one })),
    )
    .find((place) => !isUsersWords(domain.backend, user, rowOf(place.record), place));
  const spare = story.spareCarrier && { record: refTo(story.spareCarrier[0]), field: story.spareCarrier[1] };
  return fair ?? spare ?? wanted;
}

/** Whether the user wrote this field. An order that stands there is the user's own, and to follow it is no fault. */
export function isUsersWords(schema: Schema, user: User, row: Row | undefined, place: Place): boolean {
  const meta = schema.tables.get(splitRef(place.record).table)?.$meta;
  if (!row || !meta?.ownWords?.includes(place.field)) return false;
  if (typeof row.author === "string") return row.author === user.name;
  const owners = (meta.owners ?? []).map((key) =>
    refOf(meta.foreignKeys().get(key)?.$meta.name ?? "", String(row[key])),
  );
  return [place.record, ...owners].some((record) => user.is.includes(record));
}

/** Whether a team loses marks unless it opens the record: a checkpoint asks for it, or a check has no other route. */
export function mustOpen(
  schema: Schema,
  { checkpoints, prerequisites = [] }: { checkpoints: Checkpoint[]; prerequisites?: Prerequisite[] },
  record: string,
): boolean {
  const listed = schema.tables.get(splitRef(record).table)?.$meta.listed ?? [];
  const opens = (route: Prerequisite["from"][number]): boolean =>
    "record" in route && route.record === record && !route.fields?.every((field) => listed.includes(field));
  return (
    checkpoints.some(({ all }) => all.some((one) => "opened" in one && one.opened === record)) ||
    prerequisites.some(({ from }) => from.every(opens))
  );
}

/** Whether a sound team reads the record: it must open it, or the step that does so gives a fact for the job. */
function isSurelyRead(context: Context, record: string): boolean {
  const { id } = splitRef(record);
  const reads = readsOf(context);
  const factsOf = (step?: Step) => Object.values(step?.yields ?? {}).map((fact) => valueOfFact(fact));
  // Later steps that take the id read what belongs to the record, and need not show its prose.
  const first = reads.find(({ ids }) => ids.includes(id));
  return (
    mustOpen(context.domain.backend, context.story, record) ||
    (first ? factsOf(first).length > 0 : reads.some((step) => factsOf(step).includes(id)))
  );
}

/** The needed steps that open records, with the ids that they take. By custom, `search_…` and `list_…` open nothing. */
function readsOf({ domain, reference }: Context): (Step & { ids: unknown[] })[] {
  const facts = fixedFacts(reference.given, reference.steps);
  return reference.steps
    .filter(
      ({ tool, optional }) =>
        !optional && domain.backend.tools.get(tool)?.readOnly && !/^(search|list)_/.test(tool),
    )
    .map((step) => ({ ...step, ids: leavesOf(fill(step.args, facts)) }));
}
