import { and, eq, gte } from "drizzle-orm";
import * as z from "zod";
import { matching } from "../../matching.ts";
import { idOf } from "../../table.ts";
import { defineTool } from "../../tool.ts";
import { termsOf } from "../booking-rules.ts";
import { merchants, slots } from "../tables.ts";

export const searchMerchants = defineTool({
  name: "search_merchants",
  description: "Find merchants by name or trade.",
  input: z.object({ query: z.string() }),
  readOnly: true,
  run: ({ query }, store) => store.list(merchants, matching(query, merchants.name, merchants.trade)),
});

export const getMerchant = defineTool({
  name: "get_merchant",
  description: "Read a merchant's page: what it offers, what it asks of customers, and its fees.",
  input: z.object({ merchantId: idOf(merchants) }),
  readOnly: true,
  async run({ merchantId }, store) {
    const merchant = await store.open(merchants, merchantId);
    const { id, name, trade, about } = merchant;
    return { id, name, trade, about, terms: termsOf(merchant) };
  },
});

export const listSlots = defineTool({
  name: "list_slots",
  description:
    "List a merchant's coming sittings, visits, flights, stays or classes, with prices and free places.",
  input: z.object({ merchantId: idOf(merchants) }),
  readOnly: true,
  async run({ merchantId }, store) {
    const { id } = await store.peek(merchants, merchantId);
    const coming = and(eq(slots.merchantId, id), gte(slots.date, store.today));
    return store.list(slots, coming, { orderBy: [slots.date, slots.starts] });
  },
});
