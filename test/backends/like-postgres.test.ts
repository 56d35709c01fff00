import { PGlite } from "@electric-sql/pglite";
import { and, asc, desc, eq, gt, isNull, sql } from "drizzle-orm";
import { boolean, doublePrecision, integer, jsonb, text, timestamp } from "drizzle-orm/pg-core";
import { drizzle } from "drizzle-orm/pglite";
import fc from "fast-check";
import { expect, it, onTestFinished, vi } from "vitest";
import { defineBackend } from "../../src/backends/backend.ts";
import { RunState } from "../../src/backends/store/run-state.ts";
import { WorldInstance } from "../../src/backends/store/world-instance.ts";
import { defineTable, keyTo } from "../../src/backends/table.ts";

const cooks = defineTable("cooks", {
  prefix: "C",
  columns: {
    firstName: text("first_name").notNull().unique(),
    rank: text({ enum: ["chef", "help"] })
      .notNull()
      .$defaultFn(() => "help"),
    edited: boolean()
      .$defaultFn(() => false)
      .$onUpdate(() => true),
  },
});
const pots = defineTable("pots", {
  prefix: "P",
  columns: {
    cookId: text("cook_id")
      .notNull()
      .references(() => cooks.id, { onDelete: "cascade" }),
    helperId: text().references(() => cooks.id, { onDelete: "set null" }),
    beans: integer("bean_count").notNull().default(1),
    litres: doublePrecision(),
    tags: jsonb(),
  },
  unique: [["cookId", "litres"]],
  checks: (t) => ({ "beans are never negative": sql`${t.beans} >= 0` }),
});
const lids = defineTable("lids", { prefix: "L", columns: { potId: keyTo(pots) } });
const tables = [cooks, pots, lids];
const backend = defineBackend({ name: "kitchen", tables, tools: [] });

/** The same schema, written out for a Postgres that knows nothing of the store. */
const SCHEMA = `
  create table cooks (id text primary key, first_name text not null unique,
    rank text not null check (rank in ('chef', 'help')), edited boolean);
  create table pots (id text primary key, cook_id text not null references cooks on delete cascade,
    "helperId" text references cooks on delete set null, bean_count integer not null default 1 check (bean_count >= 0),
    litres double precision, tags jsonb, unique (cook_id, litres));
  create table lids (id text primary key, "potId" text not null references pots)`;

const world = {
  cooks: [
    { id: "C-1", firstName: "Ann", rank: "chef", edited: false },
    { id: "C-2", firstName: "Bob", rank: "help", edited: false },
  ],
  pots: [
    { id: "P-1", cookId: "C-1", helperId: "C-2", beans: 5, litres: 1.5 },
    { id: "P-2", cookId: "C-2", beans: 7 },
  ],
  lids: [{ id: "L-1", potId: "P-1" }],
};

const idIn = ({ $meta }) => fc.constantFrom(...[1, 2, 10_001].map((number) => `${$meta.prefix}-${number}`));
const FIELDS = {
  cooks: {
    firstName: fc.constantFrom("Ann", "al", "A z", "Cy", "Dé", "5", 5, null),
    rank: fc.constantFrom("chef", "help", "king"),
  },
  pots: {
    cookId: idIn(cooks),
    helperId: fc.option(idIn(cooks)),
    beans: fc.constantFrom(0, 5, "5", 7, "7", -1, 2.5, 2 ** 31, "many"),
    litres: fc.constantFrom(1.5, "1.5", 2, null),
    tags: fc.constantFrom(["hot"], { b: 1, a: [true] }, null),
  },
  lids: { potId: idIn(pots) },
};
const CONDITIONS = {
  cooks: [
    sql`${cooks.id} in (select ${pots.cookId} from ${pots} where ${pots.beans} > 5)`,
    sql`not exists (select 1 from pots where pots."helperId" = cooks.id)`,
    sql`first_name like 'A%'`,
  ],
  pots: [gt(pots.beans, 4), sql`${pots.beans} = (select max(bean_count) from pots)`],
  lids: [sql`true`],
};

const ORDERS = {
  cooks: [[], [cooks.firstName], [desc(cooks.rank), asc(cooks.firstName)], [sql`lower(${cooks.firstName})`]],
  pots: [[], [desc(pots.beans)], [pots.helperId], [desc(pots.litres), pots.cookId], [sql`-${pots.beans}`]],
  lids: [[], [desc(lids.id)]],
};

const operation = fc.constantFrom(cooks, pots, pots, lids).chain((table) => {
  const fields = FIELDS[table.$meta.name];
  const record = (requiredKeys) => fc.record(fields, { requiredKeys, noNullPrototype: true });
  const some = record([]).map((all) => Object.fromEntries(Object.entries(all).slice(-2)));
  const [id, first] = [idIn(table), Object.keys(fields)[0]];
  return fc
    .oneof(
      fc.record({ kind: fc.constant("insert"), values: record([first]) }),
      fc.record({ kind: fc.constant("update"), id, values: some.filter((it) => Object.keys(it).length > 0) }),
      fc.record({ kind: fc.constant("remove"), id }),
      fc.record({
        kind: fc.constant("find"),
        values: fc.oneof(some, fc.constant({})),
        at: fc.nat(ORDERS[table.$meta.name].length - 1),
      }),
      fc.record({ kind: fc.constant("search"), at: fc.nat(CONDITIONS[table.$meta.name].length - 1) }),
    )
    .map((one) => ({ ...one, table: table.$meta.name }));
});

function inStore(store, { kind, table: name, id, values, at }) {
  const table = backend.tables.get(name);
  if (kind === "insert") return store.insert(table, values);
  if (kind === "update") return store.update(table, id, values);
  if (kind === "remove") return store.remove(table, id).then(() => null);
  if (kind === "find") return store.peekAll(table, values, { orderBy: ORDERS[name][at ?? 0] });
  return store.peekAll(table, CONDITIONS[name][at], { orderBy: [desc(table.id)], limit: 2 });
}

async function inPostgres(db, { kind, table: name, id, values, at }, counts) {
  const table = backend.tables.get(name);
  const only = ([row]) => row ?? Promise.reject(new RangeError("no such row"));
  if (kind === "insert") {
    const fresh = `${table.$meta.prefix}-${++counts[name]}`;
    return only(
      await db
        .insert(table)
        .values({ ...values, id: fresh })
        .returning(),
    );
  }
  if (kind === "update") return only(await db.update(table).set(values).where(eq(table.id, id)).returning());
  if (kind === "remove")
    return (await only(await db.delete(table).where(eq(table.id, id)).returning())) && null;
  if (kind === "search")
    return db.select().from(table).where(CONDITIONS[name][at]).orderBy(desc(table.id)).limit(2);
  const equal = Object.entries(values).map(([field, value]) =>
    value === null ? isNull(table[field]) : eq(table[field], value),
  );
  return db
    .select()
    .from(table)
    .where(and(...equal))
    .orderBy(...ORDERS[name][at ?? 0], table.id);
}

/** Calls of one operation each, so that no kind of result is left to the luck of the seed. */
const EVERY_OUTCOME = [
  { kind: "insert", table: "cooks", values: { firstName: "Cy" } },
  { kind: "insert", table: "cooks", values: { firstName: "Ann" } },
  { kind: "update", table: "pots", id: "P-1", values: { beans: 7 } },
  { kind: "update", table: "pots", id: "P-1", values: { beans: -1 } },
  { kind: "remove", table: "pots", id: "P-2" },
  { kind: "remove", table: "pots", id: "P-1" },
  { kind: "find", table: "pots", values: { beans: "7" } },
  { kind: "find", table: "pots", values: { beans: "many" } },
  { kind: "search", table: "cooks", at: 0 },
].map((one) => [one]);

it("gives the same results and refusals as plain PGlite, for any series of calls", async () => {
  const pg = await PGlite.create();
  onTestFinished(() => pg.close());
  await pg.exec(SCHEMA);
  const db = drizzle(pg);
  const seen = new Set();
  const calls = fc.array(fc.array(operation, { minLength: 1, maxLength: 2 }), {
    minLength: 6,
    maxLength: 12,
  });
  const property = fc.asyncProperty(calls, async (series) => {
    await pg.exec("delete from lids; delete from cooks");
    for (const table of tables) await db.insert(table).values(world[table.$meta.name]);
    const state = new RunState(backend, world, "2026-03-02T10:00:00Z");
    let counts = { cooks: 10_000, pots: 10_000, lids: 10_000 };
    const everything = tables.flatMap(({ $meta: { name } }) =>
      ORDERS[name].map((_, at) => ({ kind: "find", table: name, values: {}, at })),
    );
    for (const call of [...series, everything]) {
      const inTurn = async (one) => {
        const results = [];
        for (const each of call) results.push(await one(each));
        return results;
      };
      const next = { ...counts };
      const expected = await db
        .transaction((tx) => inTurn((each) => inPostgres(tx, each, next)))
        .catch((error) =>
          error instanceof RangeError || /^2[23]/.test(error.cause?.code) ? "refused" : Promise.reject(error),
        );
      if (expected !== "refused") counts = next;
      const { outcome, result } = await state.attempt(
        { run: (store) => inTurn((each) => inStore(store, each)) },
        () => 1,
      );
      expect(outcome === "ok" ? result : outcome).toEqual(expected);
      if (call.length === 1) seen.add(`${call[0].kind} ${outcome}`);
    }
    await state.close();
  });
  await fc.assert(property, {
    seed: 16,
    numRuns: 1 + Number(process.env.FUZZ_RUNS ?? 40),
    examples: [[EVERY_OUTCOME]],
  });
  // Each kind of operation both succeeded and was refused, but for a search, which cannot fail.
  expect(seen.size).toBe(9);
}, 120_000);

it("refuses a seeded world that breaks a column's unique()", async () => {
  const twins = { cooks: world.cooks.map((cook) => ({ ...cook, firstName: "Ann" })) };
  await expect(WorldInstance.check(backend, twins)).rejects.toThrow(/cooks\[1\].*same firstName/);
});

it.each([
  [timestamp(), /odd\.it has the type timestamp/],
  [text().array(), /odd\.it has the type text\[\]/],
  [text().default(sql`'a' || 'b'`), /odd\.it has a default in SQL/],
  [integer().generatedAlwaysAsIdentity(), /odd\.it is generated/],
  [text().primaryKey(), /odd\.it is a primary key/],
  [text().references(() => cooks.firstName), /odd\.it references first_name/],
])("warns by name of a column that it cannot treat as Postgres does (%#)", (column, warning) => {
  const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  defineBackend({
    name: "odd",
    tables: [cooks, defineTable("odd", { prefix: "O", columns: { it: column } })],
    tools: [],
  });
  expect(warn.mock.calls.map(([text]) => text)).toEqual([expect.stringMatching(warning)]);
});
