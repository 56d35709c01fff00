import * as z from "zod";
import { addDays } from "../../calendar.ts";
import { idOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import {
  addresses,
  cards,
  customers,
  giftLists,
  orderItems,
  orders,
  payments,
  products,
  rewards,
  shipments,
} from "../tables.ts";
import { takeFromStock } from "./products.ts";

export const listAddresses = defineTool({
  name: "list_addresses",
  description: "The ids and labels of a customer's saved addresses.",
  input: z.object({ customerId: idOf(customers) }),
  readOnly: true,
  run: ({ customerId }, store) => store.list(addresses, { customerId }),
});

export const listGiftLists = defineTool({
  name: "list_gift_lists",
  description: "The gift lists that a customer keeps.",
  input: z.object({ customerId: idOf(customers) }),
  readOnly: true,
  run: ({ customerId }, store) => store.list(giftLists, { customerId }),
});

export const getGiftList = defineTool({
  name: "get_gift_list",
  description: "A gift list, with its products from the most wanted to the least.",
  input: z.object({ listId: idOf(giftLists) }),
  readOnly: true,
  run: ({ listId }, store) => store.open(giftLists, listId),
});

export const getRewards = defineTool({
  name: "get_rewards",
  description: "The rewards that a customer can put towards an order.",
  input: z.object({ customerId: idOf(customers) }),
  readOnly: true,
  run: async ({ customerId }, store) =>
    (await store.openAll(rewards, { customerId }))[0] ?? refuse("That customer has no rewards account."),
});

export const placeOrder = defineTool({
  name: "place_order",
  description: "Order a product at today's price, on the customer's saved card. Delivery is free.",
  input: z.object({
    customerId: idOf(customers),
    productId: idOf(products),
    quantity: z.int().positive(),
    addressId: idOf(addresses),
    useRewards: z.boolean().optional().describe("Spend the customer's rewards first"),
  }),
  async run({ customerId, productId, quantity, addressId, useRewards }, store) {
    await store.open(customers, customerId);
    const address = await store.open(addresses, addressId);
    if (address.customerId !== customerId) refuse("That is another customer's address.");
    const card = (await store.peekAll(cards, { customerId })).find(
      ({ expires }) => expires >= store.today.slice(0, 7),
    );
    if (!card) refuse("The customer has no valid card on file.");
    await takeFromStock(store, productId, quantity);

    const { name, variant, priceCents } = await store.peek(products, productId);
    const [reward] = useRewards ? await store.peekAll(rewards, { customerId }) : [];
    const spentCents = Math.min(reward?.balanceCents ?? 0, quantity * priceCents);
    if (reward) await store.update(rewards, reward.id, { balanceCents: reward.balanceCents - spentCents });
    const [description, paidCents, dueOn] = [
      `${name} (${variant})`,
      quantity * priceCents - spentCents,
      addDays(store.today, 4),
    ];
    const summary = `${quantity} x ${description}`;
    const { id: orderId } = await store.insert(orders, {
      customerId,
      placedOn: store.today,
      summary,
      status: "placed",
      paidCents,
    });
    await store.insert(orderItems, { orderId, productId, description, quantity, unitCents: priceCents });
    await store.insert(payments, {
      orderId,
      cardId: card.id,
      cents: paidCents,
      chargedOn: store.today,
      status: "settled",
    });
    await store.insert(shipments, {
      orderId,
      carrier: "Bluebird Post",
      addressId,
      address: address.line,
      status: "preparing",
      dueOn,
      tracking: "Label created.",
    });
    return { id: orderId, summary, chargedCents: paidCents, rewardsSpentCents: spentCents, dueOn };
  },
});
