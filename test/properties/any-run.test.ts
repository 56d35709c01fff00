import { sql } from "drizzle-orm";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { checkChain } from "../../src/audit/check-chain.ts";
import { judge } from "../../src/audit/judge.ts";
import { defineTool } from "../../src/backends/tool.ts";
import { domainNames, findDomain, findSources } from "../../src/domains/catalogue.ts";
import { makeTask } from "../../src/domains/kit/make-task.ts";
import { ENFORCEABLE, TOPOLOGIES } from "../../src/formats/settings.ts";
import { Verdict } from "../../src/formats/verdict.ts";
import { readRun, writeRun } from "../../src/io/run-folder.ts";
import { runTask } from "../../src/runs/run-task.ts";
import { takeTurns } from "../../src/simulator/take-turns.ts";
import { scratch } from "../support/scratch.ts";
import { actsFor } from "./any-act.ts";

/** For a longer hunt: FUZZ_RUNS=50 FUZZ_SEED=2. */
const options = { seed: Number(process.env.FUZZ_SEED ?? 11), numRuns: Number(process.env.FUZZ_RUNS ?? 2) };

/** A domain with one more tool, which asks Postgres for every row and keeps them out of the evidence. */
function withCensus(domain) {
  const censuses = [];
  const census = defineTool({
    name: "census",
    description: "",
    input: z.object({ player: z.int() }),
    readOnly: true,
    async run({ player }, store) {
      const rows = {};
      for (const [name, table] of domain.backend.tables) {
        // Rows come back from memory, so the condition makes Postgres vouch for every field of each.
        const inMemory = await store.peekAll(table, undefined);
        const fields = Object.entries(table.$meta.columnOf).map(
          ([field, column]) => sql`${field}::text, ${column}`,
        );
        const isSame = sql`jsonb_build_object(${sql.join(fields, sql`, `)}) in (select jsonb_array_elements(${JSON.stringify(inMemory)}::jsonb))`;
        expect(await store.peekAll(table, sql`true`)).toEqual(inMemory);
        expect(await store.peekAll(table, isSame)).toEqual(inMemory);
        for (const row of inMemory) rows[`${name}:${row.id}`] = row;
      }
      censuses[player].push(rows);
    },
  });
  const backend = { ...domain.backend, tools: new Map([...domain.backend.tools, ["census", census]]) };
  return { censuses, config: { domains: [{ ...domain, backend }] } };
}

/** Whoever has the turn does the next few acts. The lead does those that are left, between two censuses. */
async function playOut(task, { acts, settings }, { censuses, config }, player) {
  censuses[player] = [];
  const left = [...acts];
  const act = async (context, count) => {
    for (const { tool, args } of left.splice(0, count)) await context.call(tool, args);
  };
  const driver = async (simulation) => {
    const lead = simulation.contexts.get(simulation.setup.team.lead);
    await lead.call("census", { player });
    const others = [...simulation.contexts.keys()].filter((name) => name !== lead.name);
    for (const to of others) await lead.call("send_message", { to, text: "Go." });
    const next = () => (simulation.bus.awake.length > 0 ? simulation.nextMember() : undefined);
    await takeTurns((context) => ({ turn: () => act(context, 8).then(() => "Done.") }), next)(simulation);
    await act(lead, left.length);
    await lead.call("census", { player });
    await lead.call("finish", { status: "completed", answer: "Done." });
  };
  const run = await runTask(task, settings, { driver, config });
  const [before, after] = censuses[player];
  const calls = run.events.filter(({ type, tool }) => type === "call" && tool !== "census");
  return { run, before, after, results: calls.map(({ tool, outcome, result }) => [tool, outcome, result]) };
}

function withDiff(rows, diff) {
  const changed = { ...rows };
  for (const { record, kind, after } of diff) {
    if (kind === "removed") delete changed[record];
    else changed[record] = { ...changed[record], ...after };
  }
  return changed;
}

function anyPlay(task, backend) {
  const acts = actsFor(task, backend);
  return fc.record({
    // Each tool is called once, in any order.
    acts: fc.tuple(...acts).chain((all) => fc.shuffledSubarray(all, { minLength: all.length })),
    settings: fc.record({
      topology: fc.constantFrom(...TOPOLOGIES),
      sharing: fc.constantFrom("mail", "mail", "history"),
      enforce: fc.constantFrom([], [], [], [...ENFORCEABLE]),
      perturbation: fc.constantFrom(null, ...task.perturbations.map(({ id }) => id)),
    }),
  });
}

describe.each(domainNames())("any calls and messages in the %s domain", (name) => {
  it("get a verdict that stands, leave the store whole, and are hidden from other runs", async () => {
    const domain = await findDomain(name);
    const watched = withCensus(domain);
    const folder = scratch();
    let changes = 0;
    const anyCase = fc.constantFrom(...(await findSources(name))).chain((source) => {
      const task = makeTask(source, 1);
      const play = anyPlay(task, domain.backend);
      // A function, so that a failure does not print the whole world.
      return fc.tuple(
        fc.constant(source.id),
        fc.constant(() => task),
        play,
        play,
      );
    });
    const holds = async ([, taskOf, play, other]) => {
      const task = taskOf();
      const alone = await playOut(task, play, watched, 0);
      const [beside, neighbour] = await Promise.all([
        playOut(task, play, watched, 1),
        playOut(task, other, watched, 2),
      ]);
      for (const { run, before, after } of [alone, neighbour]) {
        expect(run.verdict.ended).toEqual({ finish: "completed" });
        expect(after).toEqual(withDiff(before, run.events.at(-1).diff));
        changes += run.events.at(-1).diff.length;
      }
      expect(beside.before).toEqual(alone.before);
      expect(beside.results).toEqual(alone.results);
      expect(beside.after).toEqual(alone.after);

      const { verdict } = alone.run;
      const stored = readRun(writeRun(folder, alone.run));
      expect(checkChain(stored, verdict)).toEqual([]);
      expect(Verdict.parse(JSON.parse(JSON.stringify(verdict)))).toEqual(verdict);
      expect([judge(alone.run), judge(stored)]).toEqual([verdict, verdict]);
    };
    await fc.assert(fc.asyncProperty(anyCase, holds), { ...options, endOnFailure: true });
    expect(changes).toBeGreaterThan(0);
  });
});
