import * as z from "zod";
import { matching } from "../../matching.ts";
import { idOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { houseId, openAccount, post } from "../ledger.ts";
import { funds, lots, trades } from "../tables.ts";
import { AboutAccount } from "./banking.ts";

const Order = AboutAccount.extend({ fundId: idOf(funds), shares: z.int().positive().max(1_000_000) });

export const searchFunds = defineTool({
  name: "search_funds",
  description: "Find funds by name, or by asset class (stock or bond).",
  input: z.object({ query: z.string() }),
  readOnly: true,
  run: ({ query }, store) => store.list(funds, matching(query, funds.id, funds.name, funds.assetClass)),
});

export const getFund = defineTool({
  name: "get_fund",
  description: "A fund's price today, its risk level from 1 to 5, and its factsheet.",
  input: z.object({ fundId: idOf(funds) }),
  readOnly: true,
  run: ({ fundId }, store) => store.open(funds, fundId),
});

export const getHoldings = defineTool({
  name: "get_holdings",
  description:
    "A brokerage account's mandate, cash and lots, each with its cost per share and its value today.",
  input: AboutAccount,
  readOnly: true,
  async run({ accountId }, store) {
    const { name, heldBy, terms, balanceCents: cashCents } = await openAccount(store, accountId, "brokerage");
    const held = [];
    for (const { accountId: _, ...lot } of await store.openAll(
      lots,
      { accountId },
      { orderBy: [lots.boughtOn] },
    )) {
      const { name: fund, assetClass, priceCents } = await store.peek(funds, lot.fundId);
      held.push({ ...lot, fund, assetClass, priceCents, valueCents: lot.shares * priceCents });
    }
    const investedCents = held.reduce((sum, { valueCents }) => sum + valueCents, 0);
    return { id: accountId, name, heldBy, terms, cashCents, investedCents, lots: held };
  },
});

export const buyShares = defineTool({
  name: "buy_shares",
  description:
    "Buy whole shares of a fund at today's price, with a brokerage account's cash. The new lot settles tomorrow.",
  input: Order,
  async run({ accountId, fundId, shares }, store) {
    await openAccount(store, accountId, "brokerage");
    const { name, priceCents } = await store.peek(funds, fundId);
    const cents = shares * priceCents;
    const creditId = await houseId(store, "Securities settlement");
    await post(store, {
      kind: "trade",
      debitId: accountId,
      creditId,
      cents,
      memo: `Bought ${shares} shares of ${name}`,
    });
    await store.insert(lots, { accountId, fundId, boughtOn: store.today, shares });
    return store.insert(trades, { accountId, fundId, side: "buy", shares, cents });
  },
});

export const sellShares = defineTool({
  name: "sell_shares",
  description:
    "Sell whole shares of a fund at today's price, from one lot or else from the oldest lots first. The cash can be used at once.",
  input: Order.extend({ lotId: idOf(lots).optional() }),
  async run({ accountId, fundId, shares, lotId }, store) {
    await openAccount(store, accountId, "brokerage");
    const { name, priceCents } = await store.peek(funds, fundId);
    const held = await store.peekAll(lots, { id: lotId, accountId, fundId }, { orderBy: [lots.boughtOn] });
    if (lotId && held.length === 0) refuse(`${lotId} is not a lot of that fund in that account.`);
    let [left, realisedGainCents] = [shares, 0];
    for (const lot of held) {
      const sold = Math.min(left, lot.shares);
      if (sold === 0 || lot.costPerShareCents === null) continue;
      await store.update(lots, lot.id, { shares: lot.shares - sold });
      realisedGainCents += sold * (priceCents - lot.costPerShareCents);
      left -= sold;
    }
    if (left > 0) refuse("That is more than the settled shares that are held.");
    const cents = shares * priceCents;
    const debitId = await houseId(store, "Securities settlement");
    await post(store, {
      kind: "trade",
      debitId,
      creditId: accountId,
      cents,
      memo: `Sold ${shares} shares of ${name}`,
    });
    return store.insert(trades, { accountId, fundId, side: "sell", shares, cents, realisedGainCents });
  },
});
