import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { backend } from "../../../src/backends/finance/backend.ts";
import { accounts, entries, lots, trades } from "../../../src/backends/finance/tables.ts";
import { findSources } from "../../../src/domains/catalogue.ts";
import { makeTask } from "../../../src/domains/kit/make-task.ts";
import { callerOf } from "../../support/backend.ts";
import { smallBank } from "./small-bank.ts";

/** Each balance worked out afresh from the journal, beside the one that is stored. */
function expectBalanced(accountRows, entryRows) {
  const replayed = Object.fromEntries(accountRows.map(({ id }) => [id, 0]));
  for (const { debitId, creditId, cents } of entryRows) {
    replayed[debitId] -= cents;
    replayed[creditId] += cents;
  }
  expect(Object.fromEntries(accountRows.map(({ id, balanceCents }) => [id, balanceCents]))).toEqual(replayed);
  expect(accountRows.reduce((sum, { balanceCents }) => sum + balanceCents, 0)).toBe(0);
  expect(entryRows.filter(({ cents }) => !Number.isSafeInteger(cents) || cents <= 0)).toEqual([]);
  const isWrong = ({ kind, balanceCents }) =>
    kind !== "house" && (kind === "card" || kind === "loan" ? balanceCents > 0 : balanceCents < 0);
  expect(accountRows.filter(isWrong)).toEqual([]);
}

/** Mostly an id that suits, so that calls get past their first check, and now and then any other. */
const idFrom = (table, ...likely) =>
  fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom(...likely) },
    fc.constantFrom(...smallBank.world[table].map(({ id }) => id), "ACC-404"),
  );
const sum = fc.oneof(
  { weight: 5, arbitrary: fc.integer({ min: 1, max: 90_000 }) },
  fc.integer({ min: 1, max: 10_000_000_000 }),
);
const ARGUMENTS = {
  accountId: idFrom("accounts", "ACC-1", "ACC-3", "ACC-4", "ACC-5"),
  fromAccountId: idFrom("accounts", "ACC-1"),
  toAccountId: idFrom("accounts", "ACC-2", "ACC-3", "ACC-4", "ACC-5"),
  claimId: idFrom("claims", "CLM-1", "CLM-3"),
  policyId: idFrom("policies", "POL-1"),
  fundId: fc.constant("FND-1"),
  lotId: fc.option(idFrom("lots", "LOT-2"), { nil: undefined, freq: 2 }),
  applicationId: fc.constant("APP-1"),
  requestId: fc.constant("REQ-1"),
  clientId: fc.constant("CLI-1"),
  cents: sum,
  premiumCents: sum,
  shares: fc.integer({ min: 1, max: 20 }),
  months: fc.integer({ min: 1, max: 8 }),
  dayOfMonth: fc.integer({ min: 1, max: 28 }),
  email: fc.constant("new@example.com"),
  to: fc.constant("ada@example.com"),
};
const writing = [...backend.tools.values()].filter(({ readOnly }) => !readOnly);
const anyCall = fc.oneof(
  ...writing.map(({ name, input }) => {
    const args = Object.entries(input.shape).map(([field, { options }]) => [
      field,
      ARGUMENTS[field] ??
        (options ? fc.constantFrom(...options) : fc.constant(field === "status" ? undefined : "Text")),
    ]);
    return fc.record({ name: fc.constant(name), args: fc.record(Object.fromEntries(args)) });
  }),
);

describe("the ledger", () => {
  it("balances in whole cents after any sequence of calls, and keeps its past entries", async () => {
    const kinds = new Set();
    const outcomes = new Set();
    await fc.assert(
      fc.asyncProperty(fc.array(anyCall, { minLength: 20, maxLength: 50 }), async (calls) => {
        const { attempt, rows } = await callerOf(backend, smallBank);
        for (const { name, args } of calls)
          outcomes.add((await attempt(backend.tools.get(name), args)).outcome);

        const journal = await rows(entries);
        expectBalanced(await rows(accounts), journal);
        expect(journal).toEqual(expect.arrayContaining(smallBank.world.entries));
        const traded = (await rows(trades)).reduce(
          (net, { side, shares }) => net + (side === "buy" ? shares : -shares),
          0,
        );
        expect((await rows(lots)).reduce((held, { shares }) => held + shares, 0)).toBe(30 + traded);
        for (const { kind } of journal) kinds.add(kind);
      }),
      { seed: 20_260, numRuns: 30 },
    );
    // The sequences posted every kind of entry, and met refusals too.
    expect([...kinds].sort()).toEqual(entries.kind.enumValues.toSorted());
    expect([...outcomes].sort()).toEqual(["ok", "refused"]);
  }, 60_000);

  it("balances in the world of every task", async () => {
    for (const [seed, source] of (await findSources("finance/")).entries()) {
      const { world } = makeTask(source, seed, { worldSize: 0.1 });
      expectBalanced(world.accounts, world.entries);
    }
  });
});
