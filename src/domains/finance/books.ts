import { type Account, HOUSE_ACCOUNTS } from "../../backends/finance/ledger.ts";
import { accounts, entries } from "../../backends/finance/tables.ts";
import type { WorldBuilder } from "../kit/world-builder.ts";

/** A number that no account has yet. */
export function accountNumber(world: WorldBuilder): string {
  return world.make.code("7###-####-####");
}

/** Adds the firm's own accounts. */
export function plantHouseAccounts(world: WorldBuilder): void {
  for (const name of HOUSE_ACCOUNTS) {
    world.add(accounts, {
      name,
      kind: "house",
      heldBy: "Harrowgate Mutual",
      number: accountNumber(world),
      terms: "A general ledger account.",
    });
  }
}

/** Books money that came in from outside the firm, or went out if negative. No balance is planted in any other way. */
export function book(
  world: WorldBuilder,
  account: Account,
  cents: number,
  memo: string,
  postedOn: string,
): void {
  const clearing = world.all(accounts).find(({ name }) => name === "Clearing") as Account;
  const [debit, credit] = cents > 0 ? [clearing, account] : [account, clearing];
  world.add(entries, {
    postedOn,
    kind: "clearing",
    debitId: debit.id,
    creditId: credit.id,
    cents: Math.abs(cents),
    memo,
  });
  account.balanceCents += cents;
  clearing.balanceCents -= cents;
}
