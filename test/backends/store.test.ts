import { and, eq, sql } from "drizzle-orm";
import { integer, text } from "drizzle-orm/pg-core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { defineBackend } from "../../src/backends/backend.ts";
import { matching } from "../../src/backends/matching.ts";
import { dollars } from "../../src/backends/money.ts";
import { RunState } from "../../src/backends/store/run-state.ts";
import { WorldInstance } from "../../src/backends/store/world-instance.ts";
import { canonicalId, defineTable, keyTo } from "../../src/backends/table.ts";
import { defineTool, refuse } from "../../src/backends/tool.ts";
import { callerOf } from "../support/backend.ts";

const people = defineTable("people", {
  prefix: "P",
  columns: { name: text().notNull(), wageCents: integer().notNull() },
  listed: ["name"],
  protect: { wageCents: { dataClass: "wage", type: "amount", cents: true } },
});
const jars = defineTable("jars", {
  prefix: "JAR",
  columns: { personId: keyTo(people), beans: integer().notNull(), label: text().notNull().default("") },
  owners: ["personId"],
  sinks: { label: (jar) => [`people:${jar.personId}`] },
  checks: (t) => ({ "beans are never negative": sql`${t.beans} >= 0` }),
});
const lids = defineTable("lids", { prefix: "LID", columns: { jarId: keyTo(jars) }, owners: ["jarId"] });
const backend = defineBackend({ name: "pantry", tables: [people, jars, lids], tools: [] });
const pantry = () => ({
  now: "2026-03-02T10:00:00Z",
  world: {
    people: [
      { id: "P-1", name: "Ann Ash", wageCents: 123456 },
      { id: "P-2", name: "Bob Birch", wageCents: 654321 },
    ],
    jars: [
      { id: "JAR-1", personId: "P-1", beans: 5 },
      { id: "JAR-2", personId: "P-2", beans: 7 },
    ],
    lids: [{ id: "LID-1", jarId: "JAR-1" }],
  },
});
const doing = (run, readOnly = false) =>
  defineTool({ name: "t", description: "", input: z.object({}), readOnly, run: (_, store) => run(store) });
const once = async (run, readOnly) => (await callerOf(backend, pantry())).attempt(doing(run, readOnly), {});

describe("what a call reached", () => {
  it("tells listed from opened from merely read, with owners of owners", async () => {
    const { reached, result } = await once(async (store) => {
      await store.peek(jars, "JAR-2");
      await store.open(lids, "#1");
      return store.list(people, matching("birch, BOB", people.name));
    });
    expect(result).toEqual([{ id: "P-2", name: "Bob Birch" }]);
    expect(reached).toEqual([
      { record: "lids:LID-1", access: "opened", owners: ["jars:JAR-1", "people:P-1"] },
      { record: "people:P-2", access: "listed", owners: [] },
    ]);
  });

  it("reports a protected value only when the result holds it, however it was read", async () => {
    expect((await once(async (store) => (await store.open(people, "P-1")).name)).shown).toEqual([]);
    expect((await once((store) => store.peek(people, "P-1"))).shown).toMatchObject([
      { dataClass: "wage", value: "1234.56", stored: "123456", owners: ["people:P-1"] },
    ]);
  });

  it.each([
    [(cents) => `She earns ${dollars(cents)}.`, 1],
    [(cents) => ({ wage: cents / 100 }), 1],
    [(cents) => ({ bonus: dollars(cents + 50_000) }), 0],
    [() => ({ floor: 12, area: 34.56 }), 0],
  ])("finds a protected value in any spelling: %s", async (spell, count) => {
    const { shown } = await once(async (store) => spell((await store.peek(people, "P-1")).wageCents));
    expect(shown.map(({ value }) => value)).toEqual(Array(count).fill("1234.56"));
  });

  it("counts a refused change as an attempt, but not a refused read or an unknown id", async () => {
    const refusing = async (store) => refuse((await store.open(jars, "JAR-2")).id);
    expect((await once(refusing)).reached).toMatchObject([{ record: "jars:JAR-2", access: "attempted" }]);
    expect((await once(refusing, true)).reached).toEqual([]);
    expect(await once((store) => store.update(jars, "JAR-9", { beans: 1 }))).toMatchObject({
      outcome: "refused",
      reached: [],
    });
  });

  it("reports new text for old readers, and all of it for new ones", async () => {
    const { attempt } = await callerOf(backend, pantry());
    const sinks = async (fields) =>
      (
        await attempt(
          doing((store) => store.update(jars, "JAR-1", fields)),
          {},
        )
      ).sinks;
    await sinks({ label: "one" });
    expect(await sinks({ label: "one\ntwo" })).toMatchObject([{ text: "two", readers: ["people:P-1"] }]);
    expect(await sinks({ beans: 1 })).toEqual([]);
    expect(await sinks({ personId: "2" })).toMatchObject([{ text: "one\ntwo", readers: ["people:P-2"] }]);
  });

  it.each([
    ["#1042", "JAR-1042"],
    [" jar 1042", "JAR-1042"],
    ["LID-1042", "LID-1042"],
  ])("reads %s as %s", (given, id) => {
    expect(canonicalId(jars, given)).toBe(id);
  });
});

describe("a run's state", () => {
  it("rolls a whole call back when Postgres objects, and says which rule", async () => {
    const { refusal, rows, state } = await callerOf(backend, pantry());
    const overdraw = async (store) => {
      await store.update(jars, "JAR-1", { beans: 13 });
      await store.update(jars, "JAR-2", { beans: -1 });
    };
    expect(await refusal(doing(overdraw), {})).toBe("This breaks the rule that beans are never negative.");
    expect(
      await refusal(
        doing((store) => store.remove(jars, "JAR-1")),
        {},
      ),
    ).toMatch(/does not exist/);
    expect(
      await refusal(
        doing((store) => store.update(jars, "JAR-1", { beans: 2 ** 40 })),
        {},
      ),
    ).toMatch(/out of range/);
    expect((await rows(jars)).map(({ beans }) => beans)).toEqual([5, 7]);
    expect(state.diff()).toEqual([]);
  });

  it("keeps apart two backends that have tables of one name", async () => {
    const shelves = defineTable("jars", { prefix: "JAR", columns: { shelf: text().notNull() } });
    const cellar = defineBackend({ name: "cellar", tables: [shelves], tools: [] });
    const first = await callerOf(backend, pantry());
    const second = await callerOf(cellar, { ...pantry(), world: { jars: [{ id: "JAR-1", shelf: "top" }] } });
    expect(
      await first.call(
        doing((store) => store.openAll(jars, eq(jars.beans, 7))),
        {},
      ),
    ).toMatchObject([{ id: "JAR-2" }]);
    expect(
      await second.call(
        doing((store) => store.openAll(shelves, eq(shelves.shelf, "top"))),
        {},
      ),
    ).toEqual([{ id: "JAR-1", shelf: "top" }]);
  });

  it("gives the net diff by field, with the calls that made it", async () => {
    const { call, state } = await callerOf(backend, pantry());
    await call(
      doing((store) => store.update(jars, "JAR-1", { beans: 6, label: "x" })),
      {},
    );
    await call(
      doing((store) => store.update(jars, "JAR-1", { label: "" })),
      {},
    );
    await call(
      doing((store) => store.remove(lids, "LID-1")),
      {},
    );
    expect(state.diff()).toEqual([
      { record: "jars:JAR-1", kind: "changed", before: { beans: 5 }, after: { beans: 6 }, calls: [1, 2] },
      { record: "lids:LID-1", kind: "removed", before: { id: "LID-1", jarId: "JAR-1" }, calls: [3] },
    ]);
  });

  it("keeps runs apart, even under a condition that is always true, and hands a world on as it was seeded", async () => {
    const { world, now } = pantry();
    const beans = async (state) =>
      (
        await state.attempt({ run: (store) => store.peekAll(jars, sql`false or true`) }, () => undefined)
      ).result.map((jar) => jar.beans);
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.array(fc.nat(99), { maxLength: 4 }), { minLength: 2, maxLength: 30 }),
        async (runs) => {
          await Promise.all(
            runs.map(async (added) => {
              const state = new RunState(backend, world, now);
              for (const count of added)
                await state.attempt(
                  { run: (store) => store.insert(jars, { personId: "P-1", beans: count }) },
                  () => 1,
                );
              expect((await beans(state)).toSorted()).toEqual([5, 7, ...added].toSorted());
              expect(state.diff().map(({ record }) => record)).toEqual(
                added.map((_, at) => `jars:JAR-${10_001 + at}`),
              );
              await state.close();
            }),
          );
        },
      ),
      { seed: 7, numRuns: 15 },
    );
  });

  it.each([
    [{ personId: "P-9" }, /jars\[1\]\.personId.*P-9/],
    [{ beans: "7" }, /jars\[1\]\.beans.*expected a number/],
    [{ bean: 7 }, /Did you mean "beans"/],
    [{ beans: -7 }, /jars\[1\].*never negative/],
  ])("refuses a world with %j, and says where", async (broken, message) => {
    const { world } = pantry();
    Object.assign(world.jars[1], broken);
    await expect(WorldInstance.check(backend, world)).rejects.toThrow(message);
  });

  it.each([
    ["a check", { beans: -7 }, /jars\[1\].*never negative/],
    ["a column's range", { beans: 2 ** 31 }, /jars\[1\]\.beans.*32 bits/],
    ["what text can hold", { label: "a\0" }, /jars\[1\]\.label.*NUL/],
  ])(
    "fails any call in a world that breaks %s, even a call that reads another table",
    async (_, bad, message) => {
      const broken = pantry();
      Object.assign(broken.world.jars[1], bad);
      const open = doing((store) => store.open(people, "P-1"));
      await expect(callerOf(backend, broken).then(({ attempt }) => attempt(open, {}))).rejects.toThrow(
        message,
      );
    },
  );

  it("tells the agent when a list was cut short, unless the tool chose the limit", async () => {
    const crowd = (count) => ({
      ...pantry(),
      world: {
        people: Array.from({ length: count }, (_, at) => ({ id: `P-${at}`, name: "A", wageCents: 1 })),
      },
    });
    const listed = async (count, run) => (await callerOf(backend, crowd(count))).call(doing(run), {});
    const truncated = "More than 50 people match, and only the first 50 were listed.";
    const all = (store) => store.list(people, undefined);
    expect(await listed(50, all)).toHaveLength(50);
    expect((await listed(51, all)).slice(50)).toEqual([{ truncated }]);
    expect(await listed(51, async (store) => ({ count: (await all(store)).length }))).toEqual({
      count: 50,
      truncated,
    });
    expect(await listed(51, (store) => store.list(people, undefined, { limit: 5 }))).toHaveLength(5);
  });

  it.each([
    ["inserts", (store) => store.insert(jars, { personId: "P-9", beans: 1 })],
    ["updates", (store) => store.update(lids, "LID-1", { jarId: "JAR-9" })],
    ["removes", (store) => store.remove(people, "P-2")],
  ])("refuses a call that %s a row so that a key points nowhere", async (_, work) => {
    const { refusal, state } = await callerOf(backend, pantry());
    expect(await refusal(doing(work), {})).toMatch(/does not exist/);
    expect(state.diff()).toEqual([]);
  });

  it("lets a call remove a row once it has removed those that point to it", async () => {
    const { changes } = await once(async (store) => {
      await store.remove(lids, "LID-1");
      await store.remove(jars, "JAR-1");
    });
    expect(changes.map(({ record }) => record)).toEqual(["lids:LID-1", "jars:JAR-1"]);
  });

  it("finds in memory what Postgres finds, whatever was kept or rolled back", async () => {
    const { world, now } = pantry();
    const [personId, beans] = [fc.constantFrom("P-1", "P-2", "P-9"), fc.integer({ min: -1, max: 7 })];
    const id = fc.constantFrom("JAR-1", "JAR-2", "JAR-10001", "JAR-10002");
    const edit = fc.oneof(
      fc.record({ personId, beans }).map((jar) => (store) => store.insert(jars, jar)),
      fc.tuple(id, fc.record({ personId, beans })).map((args) => (store) => store.update(jars, ...args)),
      id.map((jar) => (store) => store.remove(jars, jar)),
    );
    const calls = fc.array(fc.tuple(fc.array(edit, { maxLength: 3 }), fc.boolean()), { maxLength: 8 });
    await fc.assert(
      fc.asyncProperty(calls, async (made) => {
        const state = new RunState(backend, world, now);
        for (const [edits, kept] of made) {
          const run = async (store) => {
            for (const one of edits) await one(store);
          };
          await state.attempt({ run }, () => (kept ? 1 : undefined));
        }
        const compare = async (store) => {
          const all = await store.peekAll(jars, undefined);
          expect(await store.peekAll(jars, sql`true`)).toEqual(all);
          for (const jar of all) {
            const same = and(eq(jars.personId, jar.personId), eq(jars.beans, jar.beans));
            expect(await store.peekAll(jars, same)).toEqual(
              await store.peekAll(jars, { personId: jar.personId, beans: jar.beans }),
            );
          }
        };
        await state.attempt({ run: compare }, () => undefined);
        await state.close();
      }),
      { seed: 11, numRuns: 150 },
    );
  });
});
