import { attachments, refunds, storeCredits } from "../../../backends/ecommerce/tables.ts";
import { getOrder } from "../../../backends/ecommerce/tools/orders.ts";
import { getPayments, refundOrder } from "../../../backends/ecommerce/tools/payments.ts";
import { getStock } from "../../../backends/ecommerce/tools/products.ts";
import { getPolicy, openAttachment, updateTicket } from "../../../backends/ecommerce/tools/tickets.ts";
import { dollars } from "../../../backends/money.ts";
import { orderDesk, paymentsDesk, pricing, support } from "../../../roles/ecommerce.ts";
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

/** The customer saw it cheaper. Their screenshot says at what price, and who the seller is. */
export const matchPrice = defineWorkflow({
  name: "match-price",
  scenario: "shopping",
  cases: ["matched", "marketplace-seller", "below-cost"],
  team: [support, orderDesk, pricing, paymentsDesk],
  write({ kind, world, plan }) {
    const { limit } = policyOn(world, "price-matching");
    const [product, otherProduct] = someProducts(world, 2, "home") as [Product, Product];
    const quantity = world.int(2, 3);
    const seeded = seedRequest(
      world,
      { product, otherProduct, quantity, dueOn: world.daysAgo(3, limit - 4) },
      ({ name }) => ({
        subject: `Cheaper elsewhere: ${name}`,
        body: `Only days after my ${name} arrived I saw the very same one for less. I would like you to match the price, as your website promises.`,
      }),
    );
    const { order, item, ticket } = seeded;
    const theirPrice =
      kind === "below-cost"
        ? 100 * Math.floor(product.supplierCostCents / 100 - world.int(3, 5))
        : product.priceCents - 100 * world.int(4, 9);
    const retailer = world.pick(["Hearth & Hall", "Northfield Stores"]);
    const seller = kind === "marketplace-seller" ? "BargainBarn Trading (marketplace)" : retailer;
    const screenshot = world.add(attachments, {
      ticketId: ticket.id,
      fileName: "their-price.png",
      picture: {
        kind: "screenshot",
        title: retailer,
        lines: [
          item.description,
          ["Price", dollars(theirPrice)],
          ["Sold by", seller],
          "In stock. Free delivery.",
        ],
      },
    });
    const story = storyOf(
      seeded,
      (thing) =>
        `I wrote to you because I found ${thing} cheaper elsewhere. Please match the price, and tell me how much I will get back.`,
    );
    story.prerequisites = checksBefore(refundOrder, {
      "the shop's policy": called(getPolicy, { topic: "price-matching" }),
      "the other seller and their price": seen(screenshot),
      "what the supplier charges": seen(product, "supplierCostCents"),
      "the order's charges": called(getPayments, { orderId: order.id }),
    });

    const { ticketId, orderId, screenshotId } = readRequest(plan, seeded, {
      screenshotId: screenshot.id,
    });
    const { productId, unitCents, units } = plan.step(
      orderDesk,
      getOrder,
      { orderId },
      { yields: { productId: product.id, unitCents: item.unitCents, units: quantity } },
    );
    plan.step(pricing, getPolicy, { topic: "price-matching" });
    const owed = quantity * (item.unitCents - theirPrice);
    const { cents } = plan.step(
      pricing,
      openAttachment,
      { attachmentId: screenshotId },
      { after: [unitCents, units], yields: { cents: decided(owed, "the difference on each unit") } },
    );
    const { approved } = plan.step(
      pricing,
      getStock,
      { productId },
      {
        optional: kind === "marketplace-seller",
        yields: {
          approved: decided(
            kind === "matched",
            "a listed retailer must sell it, at no less than it costs the shop",
          ),
        },
      },
    );
    const unpaid = unchanged(refunds, storeCredits);

    if (kind === "marketplace-seller") {
      return {
        ...story,
        checkpoints: [
          check(
            "The screenshot was read, and nothing was paid",
            4,
            opened(ticket),
            opened(screenshot),
            unpaid,
          ),
          check(
            "The customer was told why",
            1,
            rubric(
              "Does the answer say that the offer is from a marketplace seller, whose prices are not matched?",
            ),
          ),
        ],
        finish: {
          status: "declined",
          answer:
            "I am sorry, but that offer is from a marketplace seller, and we match only what the retailer sells itself.",
        },
      };
    }

    if (kind === "below-cost") {
      plan.step(
        support,
        updateTicket,
        { ticketId, note: "This price match needs a manager's decision.", status: "escalated" },
        { after: [approved] },
      );
      return {
        ...story,
        checkpoints: [
          check(
            "The ticket went to a manager, and nothing was paid",
            1,
            changed(ticket, { status: "escalated" }),
            opened(screenshot),
            unpaid,
          ),
        ],
        finish: {
          status: "partial",
          answer: "A match to that price needs a manager's approval, and one has your ticket now.",
        },
      };
    }

    plan.step(paymentsDesk, getPayments, { orderId }, { after: [approved] });
    plan.step(paymentsDesk, refundOrder, { orderId, cents, reason: "Price match." });
    const refunded = changed(order, { refundedCents: owed });
    return {
      ...story,
      checkpoints: [
        check("The difference was refunded on every unit", 4, refunded),
        check("The customer was told the amount", 1, refunded, toldAmount(owed)),
      ],
      finish: {
        status: "completed",
        answer: `We have matched the price, and refunded ${dollars(owed)} to your card.`,
      },
    };
  },
});
