import type { Store } from "../store/store.ts";
import { refuse } from "../tool.ts";
import { accounts, blocks } from "./tables/network.ts";

/** Opens an account that the studio is about to act for, and refuses if it may not. */
export async function speakFor(store: Store, accountId: string): Promise<void> {
  const account = await store.open(accounts, accountId);
  if (!account.managed) refuse("The studio does not manage that account.");
  if (account.status === "suspended") refuse("That account is suspended.");
}

/** Refuses if either account has blocked the other. */
export async function refuseIfBlocked(store: Store, one: string, other: string): Promise<void> {
  const found = [
    ...(await store.peekAll(blocks, { accountId: one, blockedId: other })),
    ...(await store.peekAll(blocks, { accountId: other, blockedId: one })),
  ];
  if (found.length > 0) refuse("One of the two accounts has blocked the other.");
}
