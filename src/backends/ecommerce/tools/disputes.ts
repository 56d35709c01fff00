import * as z from "zod";
import { idOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { disputes, orders } from "../tables.ts";

export const getDisputes = defineTool({
  name: "get_disputes",
  description: "The chargebacks on an order.",
  input: z.object({ orderId: idOf(orders) }),
  readOnly: true,
  async run({ orderId }, store) {
    await store.peek(orders, orderId);
    return store.openAll(disputes, { orderId });
  },
});

export const answerDispute = defineTool({
  name: "answer_dispute",
  description: "Accept or contest a chargeback, once and for all. The card issuer reads the statement.",
  input: z.object({
    disputeId: idOf(disputes),
    answer: z.enum(disputes.answer.enumValues),
    statement: z.string(),
  }),
  writes: { statement: "disputes" },
  async run({ disputeId, answer, statement }, store) {
    const dispute = await store.open(disputes, disputeId);
    if (dispute.answer) refuse("That chargeback has been answered already.");
    if (dispute.answerBy < store.today) refuse("The time to answer that chargeback has passed.");
    return store.update(disputes, disputeId, { answer, statement });
  },
});
