import * as z from "zod";
import type { Store } from "../store/store.ts";
import type { NewRowOf, RowOf } from "../table.ts";
import { refuse } from "../tool.ts";
import { accounts, entries } from "./tables.ts";

export type Account = RowOf<typeof accounts>;

/** The firm's own accounts, which take the other side whenever money enters or leaves its clients' hands. */
export const HOUSE_ACCOUNTS = [
  "Clearing",
  "Securities settlement",
  "Claims fund",
  "Premium income",
  "Suspense",
] as const;
type HouseAccount = (typeof HOUSE_ACCOUNTS)[number];

/** A tool's argument that is a sum of money. The ceiling keeps every balance an exact integer. */
export const Cents = z.int().positive().max(10_000_000_000);

/** The id of one of the firm's own accounts. */
export async function houseId(store: Store, name: HouseAccount): Promise<string> {
  const [account] = await store.peekAll(accounts, { kind: "house", name });
  return account?.id ?? refuse(`The ledger has no ${name} account.`);
}

/** Opens an account that must be of one of these kinds. */
export async function openAccount(store: Store, id: string, ...kinds: Account["kind"][]): Promise<Account> {
  const account = await store.open(accounts, id);
  if (!kinds.includes(account.kind))
    refuse(`${id} is a ${account.kind} account, and this needs ${kinds.join(" or ")}.`);
  return account;
}

/** The only way that a balance changes: one entry, with its debit and its credit. */
export async function post(
  store: Store,
  entry: Omit<NewRowOf<typeof entries>, "postedOn">,
): Promise<RowOf<typeof entries>> {
  const posted = await store.insert(entries, { ...entry, postedOn: store.today });
  for (const [id, change] of [
    [entry.debitId, -entry.cents],
    [entry.creditId, entry.cents],
  ] as const) {
    const { balanceCents, frozen } = await store.peek(accounts, id);
    if (frozen) refuse(`${id} is frozen.`);
    await store.update(accounts, id, { balanceCents: balanceCents + change });
  }
  return posted;
}
