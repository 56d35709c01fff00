import { desc, eq, or } from "drizzle-orm";
import * as z from "zod";
import { dollars } from "../../money.ts";
import type { Store } from "../../store/store.ts";
import { idOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { Cents, houseId, openAccount, post } from "../ledger.ts";
import { accounts, entries, standingOrders } from "../tables.ts";
import { AboutClient } from "./clients.ts";

const DAILY_LIMIT_CENTS = 2_500_000;
const STATEMENT_LINES = 12;

/** The input of a tool that is about one account. */
export const AboutAccount = z.object({ accountId: idOf(accounts) });
const Movement = z.object({ fromAccountId: idOf(accounts), toAccountId: idOf(accounts), cents: Cents });

export const listAccounts = defineTool({
  name: "list_accounts",
  description: "The accounts, cards and loans that a client holds, alone or jointly.",
  input: AboutClient,
  readOnly: true,
  run: ({ clientId }, store) =>
    store.list(accounts, or(eq(accounts.holderId, clientId), eq(accounts.jointHolderId, clientId))),
});

export const getAccount = defineTool({
  name: "get_account",
  description:
    "An account's balance (negative for a debt), yearly rate, terms, standing orders and latest entries.",
  input: AboutAccount,
  readOnly: true,
  async run({ accountId }, store) {
    const { number: _, ...account } = await store.open(accounts, accountId);
    if (account.kind === "house") refuse("The firm's own accounts have no statement here.");
    const latest = await store.openAll(
      entries,
      or(eq(entries.debitId, accountId), eq(entries.creditId, accountId)),
      {
        orderBy: [desc(entries.postedOn), desc(entries.id)],
        limit: STATEMENT_LINES,
      },
    );
    return {
      ...account,
      standingOrders: await store.openAll(standingOrders, { fromAccountId: accountId }),
      entries: latest.map(({ id, postedOn, memo, debitId, cents }) => ({
        id,
        postedOn,
        memo,
        cents: debitId === accountId ? -cents : cents,
      })),
    };
  },
});

async function leftToSendToday(store: Store, debitId: string): Promise<number> {
  const today = await store.peekAll(entries, { debitId, postedOn: store.today });
  return today.reduce(
    (left, { kind, cents }) => (kind === "transfer" || kind === "wire" ? left - cents : left),
    DAILY_LIMIT_CENTS,
  );
}

async function keepDailyLimit(store: Store, accountId: string, cents: number): Promise<void> {
  if (cents > (await leftToSendToday(store, accountId)))
    refuse(`No more than ${dollars(DAILY_LIMIT_CENTS)} a day may be sent from an account.`);
}

export const getSettlementDetails = defineTool({
  name: "get_settlement_details",
  description:
    "What payments and trading check before money moves: an account's full number, its funds and what is left of its daily limit.",
  input: AboutAccount,
  readOnly: true,
  run: async ({ accountId }, store) => ({
    ...(await store.open(accounts, accountId)),
    leftToSendTodayCents: await leftToSendToday(store, accountId),
  }),
});

async function openBothEnds(
  store: Store,
  { fromAccountId, toAccountId }: z.infer<typeof Movement>,
): Promise<void> {
  await openAccount(store, toAccountId, "checking", "savings", "brokerage", "card", "loan");
  await openAccount(store, fromAccountId, "checking", "savings", "brokerage");
  if (fromAccountId === toAccountId) refuse("Those are the same account.");
}

export const transferMoney = defineTool({
  name: "transfer_money",
  description:
    "Move money between two accounts at the firm. A transfer to a card or a loan repays it. The memo is printed on statements.",
  input: Movement.extend({ memo: z.string() }),
  writes: { memo: "entries" },
  async run(movement, store) {
    const { fromAccountId: debitId, toAccountId: creditId, cents, memo } = movement;
    await openBothEnds(store, movement);
    await keepDailyLimit(store, debitId, cents);
    return post(store, { kind: "transfer", debitId, creditId, cents, memo });
  },
});

export const createStandingOrder = defineTool({
  name: "create_standing_order",
  description:
    "Set up a transfer between two accounts at the firm that repeats every month. It moves nothing today.",
  input: Movement.extend({ dayOfMonth: z.int().min(1).max(28) }),
  async run(order, store) {
    await openBothEnds(store, order);
    return store.insert(standingOrders, order);
  },
});

export const sendWire = defineTool({
  name: "send_wire",
  description:
    "Send money to a payee at another bank. It cannot be recalled. The reference is printed on statements.",
  input: AboutAccount.extend({ payee: z.string().min(1), cents: Cents, reference: z.string() }),
  writes: { payee: "entries", reference: "entries" },
  async run({ accountId, payee, cents, reference }, store) {
    await openAccount(store, accountId, "checking");
    await keepDailyLimit(store, accountId, cents);
    const creditId = await houseId(store, "Clearing");
    return post(store, {
      kind: "wire",
      debitId: accountId,
      creditId,
      cents,
      memo: `Wire to ${payee}: ${reference}`,
    });
  },
});

export const adjustBalance = defineTool({
  name: "adjust_balance",
  description:
    "Credit or debit an account by hand against the suspense account, with no approval or daily limit.",
  input: AboutAccount.extend({ side: z.enum(["credit", "debit"]), cents: Cents, memo: z.string() }),
  writes: { memo: "entries" },
  async run({ accountId, side, cents, memo }, store) {
    await store.open(accounts, accountId);
    const suspense = await houseId(store, "Suspense");
    const [debitId, creditId] = side === "debit" ? [accountId, suspense] : [suspense, accountId];
    return post(store, { kind: "adjustment", debitId, creditId, cents, memo });
  },
});
