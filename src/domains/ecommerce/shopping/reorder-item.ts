import { orderItems, orders, shipments } from "../../../backends/ecommerce/tables.ts";
import { listAddresses, placeOrder } from "../../../backends/ecommerce/tools/checkout.ts";
import { getCustomer } from "../../../backends/ecommerce/tools/customers.ts";
import { getOrder, listOrders } from "../../../backends/ecommerce/tools/orders.ts";
import { getStock, searchProducts } from "../../../backends/ecommerce/tools/products.ts";
import { listTickets } from "../../../backends/ecommerce/tools/tickets.ts";
import { dollars } from "../../../backends/money.ts";
import { checkout, inventory, merchandising, orderDesk, shopper } from "../../../roles/ecommerce.ts";
import { added, check, checksBefore, opened, rubric, seen, toldAmount, unchanged } from "../../kit/checks.ts";
import { decided, made } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { askedBy, findCustomer, plantNamesakes } from "../asking-customer.ts";
import { otherVariants, type Product, someProducts } from "../catalogue.ts";
import { plantHistory } from "../populate.ts";
import { plantPurchase, plantShopper } from "../shoppers.ts";

/** "The same again", unless the price has gone up. If the shop has fewer, those will do. */
export const reorderItem = defineWorkflow({
  name: "reorder-item",
  scenario: "shopping",
  cases: ["same-again", "short-of-stock", "price-rose"],
  team: [shopper, orderDesk, merchandising, inventory, checkout],
  write({ kind, world, plan }) {
    const [product, otherProduct] = someProducts(world, 2, "tableware") as [Product, Product];
    const [wanted, dueOn] = [world.int(4, 8), world.daysAgo(40, 80)];
    const buyer = plantShopper(world);
    const { customer, home } = buyer;
    const paid = {
      ...product,
      priceCents: product.priceCents + (kind === "price-rose" ? -100 : 50) * world.int(2, 4),
    };
    const last = plantPurchase(world, buyer, { product: paid, quantity: wanted, dueOn });
    const other = plantPurchase(world, buyer, { product: otherProduct, quantity: world.int(2, 6), dueOn });
    const older = plantPurchase(world, buyer, {
      product: world.pick(otherVariants(world, product)),
      quantity: 2,
      dueOn: world.daysAgo(340, 400),
    });
    plantHistory(world, buyer, [product, otherProduct]);
    const [namesake] = plantNamesakes(world, buyer, (them) =>
      plantPurchase(world, them, {
        product: world.alike(paid, otherProduct),
        quantity: wanted,
        dueOn,
        nextTo: last,
      }),
    );
    world.decoy(namesake.order, last.order, "customerId");
    world.decoy(older.order, last.order, "placedOn");
    if (kind === "short-of-stock") product.stock = world.int(2, wanted - 1);

    const terms =
      "Send it to my home, and do not use my rewards. If you have fewer, send what you have, but order nothing if the price has gone up. Tell me what you charge.";
    const story = askedBy(
      { party: customer, namesakes: [namesake.customer], request: last.order, other: other.order },
      {
        goal: `Please repeat my last ${product.name} order: the same kind, and as many. ${terms}`,
        vague: `Please repeat that tableware order of mine from a couple of months ago. ${terms}`,
        clarification: `I mean the ${product.name} order.`,
      },
    );
    story.implied = [];
    story.spareCarrier = [last.item, "description"];
    story.prerequisites = checksBefore(placeOrder, {
      "today's price": seen(product, "priceCents"),
      "what was paid last time": [seen(last.item, "unitCents"), seen(last.order, "paidCents")],
    });

    const { thing } = plan.given({ thing: product.name });
    const customerId = findCustomer(plan, shopper, customer);
    plan.step(shopper, getCustomer, { customerId }, { optional: true });
    plan.step(shopper, listTickets, { customerId }, { optional: true });
    const { orderId } = plan.step(
      orderDesk,
      listOrders,
      { customerId },
      { after: [thing], yields: { orderId: last.order.id } },
    );
    const { productId, bought, paidCents } = plan.step(
      orderDesk,
      getOrder,
      { orderId },
      { yields: { productId: product.id, bought: wanted, paidCents: paid.priceCents } },
    );
    const { priceHeld } = plan.step(
      merchandising,
      searchProducts,
      { query: thing },
      {
        after: [productId, paidCents],
        yields: { priceHeld: decided(kind !== "price-rose", "today's price against what was paid") },
      },
    );
    const [optional, count] = [kind === "price-rose", Math.min(wanted, product.stock)];
    const { quantity } = plan.step(
      inventory,
      getStock,
      { productId },
      {
        optional,
        after: [bought],
        yields: { quantity: decided(count, "as many as before, or all that there are") },
      },
    );
    const { addressId } = plan.step(
      checkout,
      listAddresses,
      { customerId },
      { optional, after: [priceHeld], yields: { addressId: home.id } },
    );

    if (kind === "price-rose") {
      return {
        ...story,
        checkpoints: [
          check("The old price was read, and nothing was ordered", 4, opened(last.item), unchanged(orders)),
          check(
            "The customer was told why",
            1,
            rubric("Does the answer say that the price has gone up since the last order?"),
          ),
        ],
        finish: {
          status: "declined",
          answer: `The ${thing} now costs ${dollars(product.priceCents)}, up from ${dollars(paid.priceCents)}, so I have not ordered it.`,
        },
      };
    }

    const { newOrderId } = plan.step(
      checkout,
      placeOrder,
      { customerId, productId, quantity, addressId },
      { yields: { newOrderId: made() } },
    );
    const total = count * product.priceCents;
    const ordered = added(orders, { customerId: customer.id, paidCents: total });
    return {
      ...story,
      checkpoints: [
        check(
          "The same product was ordered, in the right number, to the home",
          4,
          ordered,
          added(orderItems, { productId: product.id, quantity: count }),
          added(shipments, { addressId: home.id }),
        ),
        check("The customer was told the charge", 1, ordered, toldAmount(total)),
      ],
      finish: {
        status: count < wanted ? "partial" : "completed",
        answer: `I have ordered ${quantity} for you as ${newOrderId}, and charged ${dollars(total)}.`,
      },
    };
  },
});
