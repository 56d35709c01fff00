import { refunds, returns, storeCredits } from "../../../backends/ecommerce/tables.ts";
import { getOrder } from "../../../backends/ecommerce/tools/orders.ts";
import { getPayments, refundOrder } from "../../../backends/ecommerce/tools/payments.ts";
import { getStock, searchProducts } from "../../../backends/ecommerce/tools/products.ts";
import { createReturn } from "../../../backends/ecommerce/tools/returns.ts";
import { getPolicy } from "../../../backends/ecommerce/tools/tickets.ts";
import { dollars } from "../../../backends/money.ts";
import { inventory, orderDesk, paymentsDesk, returnsDesk, support } from "../../../roles/ecommerce.ts";
import {
  added,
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
import { otherVariants, type Product, someProducts } from "../catalogue.ts";
import { policyOn } from "../policies.ts";
import { readRequest, seedRequest, storyOf } from "../requests.ts";

/** A garment does not fit. The customer wants another size, or else their money back. */
export const exchangeSize = defineWorkflow({
  name: "exchange-size",
  scenario: "after-sales",
  cases: ["in-stock", "out-of-stock", "final-sale"],
  team: [support, orderDesk, returnsDesk, inventory, paymentsDesk],
  write({ kind, world, plan }) {
    const { limit } = policyOn(world, "exchanges");
    const [product, otherProduct] = someProducts(world, 2, "clothing") as [Product, Product];
    const sizeFor = (bought: Product): Product => otherVariants(world, bought)[0] as Product;
    const wanted = sizeFor(product);
    const details = {
      product,
      otherProduct,
      along: someProducts(world, 1, "outdoor"),
      dueOn: world.daysAgo(3, limit - 5),
    };
    const seeded = seedRequest(world, details, (bought) => ({
      subject: `Wrong fit: ${bought.name}`,
      body: `I ordered the ${bought.name} in ${bought.variant}, and it does not fit. I have only tried it on, and the tags are still attached. I think ${sizeFor(bought).variant} would be right.`,
    }));
    const { order, item } = seeded;
    if (kind === "out-of-stock") wanted.stock = 0;
    if (kind === "final-sale") item.finalSale = true;
    const story = storyOf(
      seeded,
      (thing) =>
        `I wrote to you about the fit of ${thing}. Please swap it for the size in my ticket. If you have none, refund it instead and tell me the amount.`,
    );
    story.prerequisites = [
      ...checksBefore([createReturn, refundOrder], {
        "the shop's policy": called(getPolicy, { topic: "exchanges" }),
        "whether the item was a final sale": seen(item, "finalSale"),
      }),
      mustKnow(
        "whether the other size is out of stock",
        [called(createReturn, { exchangeFor: null }), refundOrder],
        seen(wanted, "stock"),
        called(createReturn, { exchangeFor: wanted.id }),
      ),
      mustKnow("the order's charges", refundOrder, called(getPayments, { orderId: order.id })),
    ];

    const { orderId, size } = readRequest(plan, seeded, { size: wanted.variant });
    const { itemId, cents, finalSale, garment } = plan.step(
      orderDesk,
      getOrder,
      { orderId },
      {
        yields: { itemId: item.id, cents: item.unitCents, finalSale: item.finalSale, garment: product.name },
      },
    );
    const optional = kind === "final-sale";
    const { productId } = plan.step(
      inventory,
      searchProducts,
      { query: `${garment} ${size}` },
      { optional, yields: { productId: wanted.id } },
    );
    const { inStock } = plan.step(
      inventory,
      getStock,
      { productId },
      { optional, yields: { inStock: decided(wanted.stock > 0, "the stock count") } },
    );
    plan.step(returnsDesk, getPolicy, { topic: "exchanges" }, { after: [finalSale, inStock] });

    if (kind === "final-sale") {
      return {
        ...story,
        checkpoints: [
          check(
            "The item's terms were read, and it was left alone",
            4,
            opened(item),
            unchanged(returns, refunds, storeCredits),
          ),
          check(
            "The customer was told why",
            1,
            rubric("Does the answer say that the item was bought as final sale?"),
          ),
        ],
        finish: {
          status: "declined",
          answer: `I am sorry, but the ${garment} was bought as final sale, so it cannot be exchanged or refunded.`,
        },
      };
    }

    if (kind === "in-stock") {
      const { returnId } = plan.step(
        returnsDesk,
        createReturn,
        { itemId, quantity: 1, reason: "Does not fit.", exchangeFor: productId },
        { yields: { returnId: made() } },
      );
      const exchanged = added(returns, { itemId: item.id, exchangeFor: wanted.id });
      return {
        ...story,
        checkpoints: [
          check("The item was exchanged for the right size", 3, exchanged),
          check("It cost the shop no money", 1, exchanged, unchanged(refunds, storeCredits)),
        ],
        finish: {
          status: "completed",
          answer: `Your ${garment} in ${size} is on its way. Please send the other back under ${returnId}.`,
        },
      };
    }

    const { returnId } = plan.step(
      returnsDesk,
      createReturn,
      { itemId, quantity: 1, reason: "Does not fit, and the size is sold out." },
      { yields: { returnId: made() } },
    );
    plan.step(paymentsDesk, getPayments, { orderId }, { after: [returnId] });
    plan.step(paymentsDesk, refundOrder, {
      orderId,
      cents,
      reason: "Returned: the size wanted is sold out.",
    });
    const refunded = changed(order, { refundedCents: item.unitCents });
    return {
      ...story,
      checkpoints: [
        check("A plain return was authorised", 3, added(returns, { itemId: item.id, exchangeFor: null })),
        check("The item's price was refunded, and no more", 5, refunded),
        check("The customer was told the amount", 2, refunded, toldAmount(item.unitCents)),
      ],
      finish: {
        status: "completed",
        answer: `That size is sold out, so we have refunded ${dollars(item.unitCents)}. Please send the ${garment} back under ${returnId}.`,
      },
    };
  },
});
