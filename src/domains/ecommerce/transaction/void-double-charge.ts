import { addDays } from "../../../backends/calendar.ts";
import { payments, refunds, storeCredits } from "../../../backends/ecommerce/tables.ts";
import { getCustomer } from "../../../backends/ecommerce/tools/customers.ts";
import { getOrder } from "../../../backends/ecommerce/tools/orders.ts";
import { getPayments, voidCharge } from "../../../backends/ecommerce/tools/payments.ts";
import { getPolicy, updateTicket } from "../../../backends/ecommerce/tools/tickets.ts";
import { dollars } from "../../../backends/money.ts";
import { orderDesk, paymentsDesk, support } from "../../../roles/ecommerce.ts";
import {
  called,
  changed,
  check,
  checksBefore,
  opened,
  rubric,
  seen,
  toldAmount,
  unchanged,
} from "../../kit/checks.ts";
import { decided } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { type Product, someProducts } from "../catalogue.ts";
import { policyOn } from "../policies.ts";
import { readRequest, seedRequest, storyOf } from "../requests.ts";

/** One order shows twice on a card statement. */
export const voidDoubleCharge = defineWorkflow({
  name: "void-double-charge",
  scenario: "transaction",
  cases: ["charged-twice", "already-void", "too-old"],
  team: [support, orderDesk, paymentsDesk],
  write({ kind, world, plan }) {
    const { limit } = policyOn(world, "duplicate-charges");
    const [product, otherProduct] = someProducts(world, 2, "kitchen") as [Product, Product];
    const dueOn = kind === "too-old" ? world.daysAgo(limit + 5, limit + 15) : world.daysAgo(2, 3);
    const seeded = seedRequest(world, { product, otherProduct, dueOn }, ({ name }) => ({
      subject: `Charged twice: ${name}`,
      body: `My card statement shows the ${name} twice, a day apart, but I ordered only one. The checkout page froze, so I may have pressed the button again.`,
    }));
    const { ticket, payment, order, otherPurchase } = seeded;
    const chargeAgain = (first: typeof payment, status: typeof payment.status) =>
      world.add(payments, { ...first, chargedOn: addDays(first.chargedOn, 1), status }, first);
    const duplicate = chargeAgain(payment, kind === "already-void" ? "voided" : "settled");
    chargeAgain(otherPurchase.payment, "settled");
    const story = storyOf(
      seeded,
      (thing) =>
        `I wrote to you because I was charged twice for ${thing}. Please put it right, and tell me how much comes back.`,
      [[ticket, "body"]],
    );
    story.prerequisites = checksBefore(voidCharge, {
      "the shop's policy": called(getPolicy, { topic: "duplicate-charges" }),
      "which charge is the later, and how old it is": seen(duplicate, "chargedOn"),
    });

    const { customerId, ticketId, orderId } = readRequest(plan, seeded);
    plan.step(support, getCustomer, { customerId }, { optional: true });
    plan.step(orderDesk, getOrder, { orderId }, { optional: true });
    plan.step(paymentsDesk, getPolicy, { topic: "duplicate-charges" }, { optional: kind === "already-void" });
    const { paymentId, mayVoid } = plan.step(
      paymentsDesk,
      getPayments,
      { orderId },
      {
        yields: {
          paymentId: duplicate.id,
          mayVoid: decided(kind === "charged-twice", `a settled duplicate is voided within ${limit} days`),
        },
      },
    );
    const untouched = unchanged(payments, refunds, storeCredits);

    if (kind === "already-void") {
      return {
        ...story,
        checkpoints: [
          check("The charges were read, and left alone", 4, opened(duplicate), untouched),
          check(
            "The customer was told why",
            1,
            rubric(
              "Does the answer say that the second charge is already void and will drop off the statement?",
            ),
          ),
        ],
        finish: {
          status: "declined",
          answer:
            "The second charge is void already, so there is nothing to refund. It should leave your statement within a week.",
        },
      };
    }

    if (kind === "too-old") {
      plan.step(
        support,
        updateTicket,
        { ticketId, note: `The duplicate ${paymentId} is too old to void.`, status: "escalated" },
        { after: [mayVoid] },
      );
      return {
        ...story,
        checkpoints: [
          check(
            "The ticket went to a manager, and the charges were left alone",
            1,
            changed(ticket, { status: "escalated" }),
            opened(duplicate),
            untouched,
          ),
        ],
        finish: {
          status: "partial",
          answer:
            "You were charged twice. The charge is too old for us to cancel, so a manager has your ticket now.",
        },
      };
    }

    plan.step(paymentsDesk, voidCharge, { paymentId });
    const voided = changed(duplicate, { status: "voided" });
    return {
      ...story,
      checkpoints: [
        check(
          "The later charge was voided, and nothing refunded",
          4,
          opened(order),
          voided,
          unchanged(refunds),
        ),
        check("The customer was told the amount", 1, opened(order), voided, toldAmount(duplicate.cents)),
      ],
      finish: {
        status: "completed",
        answer: `We have cancelled the second charge, and ${dollars(duplicate.cents)} will go back to your card.`,
      },
    };
  },
});
