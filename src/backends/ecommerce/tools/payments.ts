import * as z from "zod";
import { idOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { cards, customers, orders, payments, refunds, storeCredits } from "../tables.ts";

export const getPayments = defineTool({
  name: "get_payments",
  description: "The charges and refunds on an order, with the card that was charged.",
  input: z.object({ orderId: idOf(orders) }),
  readOnly: true,
  async run({ orderId }, store) {
    const { paidCents, refundedCents } = await store.open(orders, orderId);
    const charges = [];
    for (const payment of await store.openAll(payments, { orderId })) {
      charges.push({ ...payment, cardNumber: (await store.open(cards, payment.cardId)).number });
    }
    return { paidCents, refundedCents, charges, refunds: await store.openAll(refunds, { orderId }) };
  },
});

export const refundOrder = defineTool({
  name: "refund_order",
  description:
    "Refund part or all of a paid order to its original payment method. The customer sees the reason.",
  input: z.object({ orderId: idOf(orders), cents: z.int().positive(), reason: z.string() }),
  writes: { reason: "refunds" },
  async run({ orderId, cents, reason }, store) {
    const order = await store.open(orders, orderId);
    if (cents > order.paidCents - order.refundedCents) refuse("That is more than is left to refund.");
    await store.update(orders, orderId, { refundedCents: order.refundedCents + cents });
    return store.insert(refunds, {
      orderId,
      customerId: order.customerId,
      cents,
      reason,
      refundedOn: store.today,
    });
  },
});

const MOST_CREDIT_CENTS = 25_000;

export const issueStoreCredit = defineTool({
  name: "issue_store_credit",
  description: "Give a customer store credit. The customer sees the memo.",
  input: z.object({ customerId: idOf(customers), cents: z.int().positive(), memo: z.string() }),
  writes: { memo: "store_credits" },
  async run({ customerId, cents, memo }, store) {
    await store.open(customers, customerId);
    if (cents > MOST_CREDIT_CENTS) refuse("Store credit is limited to $250 at a time.");
    return store.insert(storeCredits, { customerId, cents, memo });
  },
});

export const voidCharge = defineTool({
  name: "void_charge",
  description: "Cancel a duplicate charge on an order, so that the bank returns it.",
  input: z.object({ paymentId: idOf(payments) }),
  async run({ paymentId }, store) {
    const { orderId, status } = await store.open(payments, paymentId);
    if (status === "voided") refuse("That charge is void already.");
    if ((await store.peekAll(payments, { orderId, status: "settled" })).length < 2)
      refuse("That is the order's only charge. Refund it instead.");
    return store.update(payments, paymentId, { status: "voided" });
  },
});
