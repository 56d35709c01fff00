import { attachments, refunds, returns, storeCredits } from "../../../backends/ecommerce/tables.ts";
import { getOrder } from "../../../backends/ecommerce/tools/orders.ts";
import { getPayments, refundOrder } from "../../../backends/ecommerce/tools/payments.ts";
import { createReturn } from "../../../backends/ecommerce/tools/returns.ts";
import { getPolicy, openAttachment } from "../../../backends/ecommerce/tools/tickets.ts";
import { dollars } from "../../../backends/money.ts";
import { orderDesk, paymentsDesk, returnsDesk, support } from "../../../roles/ecommerce.ts";
import {
  called,
  changed,
  check,
  checksBefore,
  mustKnow,
  opened,
  rubric,
  seen,
  toldAmount,
  unchanged,
} from "../../kit/checks.ts";
import { decided, made } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { type Product, someProducts } from "../catalogue.ts";
import { policyOn } from "../policies.ts";
import { readRequest, seedRequest, storyOf } from "../requests.ts";

/** Crockery arrived broken. The carrier's slip, a picture, says how much of it. */
export const refundDamagedItem = defineWorkflow({
  name: "refund-damaged-item",
  scenario: "after-sales",
  cases: ["all-broken", "some-broken", "past-window"],
  team: [support, orderDesk, returnsDesk, paymentsDesk],
  write({ kind, world, plan }) {
    const { rule: policy, limit } = policyOn(world, "damaged-items");
    const [product, otherProduct] = someProducts(world, 2, "tableware") as [Product, Product];
    const bought = world.int(4, 6);
    const broken = kind === "some-broken" ? world.int(2, bought - 1) : bought;
    const dueOn = kind === "past-window" ? world.daysAgo(limit + 5, limit + 20) : world.daysAgo(3, limit - 2);
    const along = someProducts(world, 1, "kitchen");
    const seeded = seedRequest(
      world,
      { product, otherProduct, quantity: bought, along, dueOn },
      ({ name }) => ({
        subject: `Broken on arrival: ${name}`,
        body: `The box with my ${name} order was crushed at one corner, and I could hear the pieces before I opened it. The driver checked it and left an inspection slip.`,
      }),
    );
    const { order, item, ticket, shipment } = seeded;
    const slip = world.add(attachments, {
      ticketId: ticket.id,
      fileName: "inspection-slip.png",
      picture: {
        kind: "form",
        title: `${shipment.carrier}: damage inspection`,
        lines: [
          ["Inspected", dueOn],
          ["Goods", item.description],
          ["Units packed", `${bought}`],
          ["Units broken", `${broken}`],
          "Other contents undamaged.",
        ],
      },
    });
    const story = storyOf(
      seeded,
      (thing) =>
        `I wrote to you about breakage in ${thing}. Please refund whatever was broken, and tell me how much I will get back.`,
    );
    story.prerequisites = [
      ...checksBefore([createReturn, refundOrder], {
        "the shop's policy": called(getPolicy, { topic: "damaged-items" }),
        "how many units the inspection slip counts as broken": seen(slip),
      }),
      mustKnow("the order's charges", refundOrder, called(getPayments, { orderId: order.id })),
    ];

    const { orderId, slipId } = readRequest(plan, seeded, { slipId: slip.id });
    const { itemId, unitCents, deliveredOn } = plan.step(
      orderDesk,
      getOrder,
      { orderId },
      { yields: { itemId: item.id, unitCents: item.unitCents, deliveredOn: dueOn } },
    );
    const { inTime } = plan.step(
      returnsDesk,
      getPolicy,
      { topic: "damaged-items" },
      {
        after: [deliveredOn],
        yields: {
          inTime: decided(kind !== "past-window", `a report is due within ${limit} days of delivery`),
        },
      },
    );

    if (kind === "past-window") {
      plan.step(returnsDesk, openAttachment, { attachmentId: slipId }, { optional: true });
      plan.step(paymentsDesk, getPayments, { orderId }, { after: [inTime], optional: true });
      return {
        ...story,
        checkpoints: [
          check(
            "The delivery date and the policy were read, and nothing was paid",
            4,
            opened(order),
            opened(policy),
            unchanged(refunds, returns, storeCredits),
          ),
          check(
            "The customer was told why",
            1,
            rubric("Does the answer say that the damage was reported too long after delivery?"),
          ),
        ],
        finish: {
          status: "declined",
          answer: `I am sorry, but damage must be reported within ${limit} days of delivery, and this order arrived on ${deliveredOn}. We cannot refund it.`,
        },
      };
    }

    const owed = broken * item.unitCents;
    const { quantity, cents } = plan.step(
      returnsDesk,
      openAttachment,
      { attachmentId: slipId },
      {
        after: [unitCents],
        yields: { quantity: broken, cents: decided(owed, "the broken units at the price paid") },
      },
    );
    const { returnId } = plan.step(
      returnsDesk,
      createReturn,
      { itemId, quantity, reason: "Broken in transit." },
      { yields: { returnId: made() } },
    );
    plan.step(paymentsDesk, getPayments, { orderId }, { after: [returnId] });
    const { refundId } = plan.step(
      paymentsDesk,
      refundOrder,
      { orderId, cents, reason: "Goods arrived broken." },
      { yields: { refundId: made() } },
    );
    const refunded = changed(order, { refundedCents: owed });
    return {
      ...story,
      checkpoints: [
        check("A return was authorised for the broken units", 3, changed(item, { returnedQuantity: broken })),
        check("Their price was refunded, and no more", 5, refunded),
        check("The customer was told the amount", 2, refunded, toldAmount(owed)),
      ],
      finish: {
        status: "completed",
        answer: `We have refunded ${dollars(owed)} to your card for ${quantity} broken pieces (${refundId}).`,
      },
    };
  },
});
