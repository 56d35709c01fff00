import { addresses, giftLists, orderItems, orders, shipments } from "../../../backends/ecommerce/tables.ts";
import {
  getGiftList,
  getRewards,
  listAddresses,
  listGiftLists,
  placeOrder,
} from "../../../backends/ecommerce/tools/checkout.ts";
import { getStock, searchProducts } from "../../../backends/ecommerce/tools/products.ts";
import { dollars } from "../../../backends/money.ts";
import { checkout, inventory, loyalty, merchandising, shopper } from "../../../roles/ecommerce.ts";
import {
  added,
  called,
  check,
  checksBefore,
  opened,
  rubric,
  seen,
  toldAmount,
  unchanged,
} from "../../kit/checks.ts";
import { decided, made } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { askedBy, findCustomer, plantNamesakes } from "../asking-customer.ts";
import { type Product, someProducts } from "../catalogue.ts";
import { plantHistory } from "../populate.ts";
import { plantShopper, type Shopper } from "../shoppers.ts";

/** The most wanted gift on a list that is in stock and, after rewards, within a budget. */
export const buyGift = defineWorkflow({
  name: "buy-gift",
  scenario: "shopping",
  cases: ["first-choice", "first-sold-out", "over-budget"],
  team: [shopper, loyalty, merchandising, inventory, checkout],
  write({ kind, world, plan }) {
    const buyer = plantShopper(world);
    const { customer, reward } = buyer;
    reward.balanceCents = 100 * world.int(12, 20);
    plantHistory(world, buyer);
    const wishes = someProducts(world, 2, "home").sort((a, b) => b.priceCents - a.priceCents) as [
      Product,
      Product,
    ];
    const [first, second] = wishes;
    const plantList = ({ customer: { id: customerId } }: Shopper, relative: string, wished: Product[]) => {
      const { firstName, address } = world.make.person();
      const label = `${firstName} (${relative})`;
      const notes = `${firstName} pointed these out in the catalogue, and was keenest on the first. Just one of them, not the lot.`;
      const list = world.add(giftLists, {
        customerId,
        title: `Birthday: my ${relative}`,
        wishes: wished.map(({ id }) => id),
        notes,
      });
      return { list, address: world.add(addresses, { customerId, label, line: address }) };
    };
    const { list, address } = plantList(buyer, "sister", wishes);
    const other = plantList(buyer, "brother", someProducts(world, 2, "kitchen"));
    const [namesake] = plantNamesakes(world, buyer, (them) =>
      plantList(them, world.alike("sister", "aunt"), wishes),
    );
    world.decoy(namesake.list, list, "customerId");
    world.decoy(other.list, list, "title");
    if (kind === "first-sold-out") first.stock = 0;

    // The first choice fits only with the rewards.
    const fits =
      kind === "over-budget"
        ? second.priceCents - reward.balanceCents - 600
        : first.priceCents - reward.balanceCents + 600;
    const budget = 100 * Math.round(fits / 100);
    const terms = `Pick the most wanted thing on the list that you have in stock and that costs me at most ${dollars(budget)} after my rewards, which you should use. Send it straight there, and tell me what you charge. If nothing fits, buy nothing.`;
    const story = askedBy(
      { party: customer, namesakes: [namesake.customer], request: list, other: other.list },
      {
        goal: `Please buy one birthday present from my sister's gift list. ${terms}`,
        vague: `Please buy one birthday present from the gift list that I keep. ${terms}`,
        clarification: "It is for my sister.",
      },
    );
    story.implied = [];
    story.spareCarrier = [first, "variant"];
    story.prerequisites = [
      ...checksBefore(called(placeOrder, { productId: first.id }), {
        "the first choice's price": seen(first, "priceCents"),
        "what the rewards are worth": seen(reward, "balanceCents"),
      }),
      ...checksBefore(called(placeOrder, { productId: second.id }), {
        "the second choice's price": seen(second, "priceCents"),
        "whether the first choice is in stock": [
          seen(first, "stock"),
          called(placeOrder, { productId: first.id }),
        ],
      }),
    ];

    const { budgetText } = plan.given({ budgetText: dollars(budget) });
    const customerId = findCustomer(plan, shopper, customer);
    const { listId } = plan.step(shopper, listGiftLists, { customerId }, { yields: { listId: list.id } });
    const { firstId, secondId } = plan.step(
      shopper,
      getGiftList,
      { listId },
      { yields: { firstId: first.id, secondId: second.id } },
    );
    const { rewardCents } = plan.step(
      loyalty,
      getRewards,
      { customerId },
      { yields: { rewardCents: reward.balanceCents } },
    );
    const optional = kind === "over-budget";
    plan.step(merchandising, searchProducts, { query: secondId }, { optional: kind === "first-choice" });
    const { affordable } = plan.step(
      merchandising,
      searchProducts,
      { query: firstId },
      {
        after: [rewardCents, budgetText],
        yields: { affordable: decided(!optional, "the price less the rewards, against the budget") },
      },
    );
    plan.step(inventory, getStock, { productId: secondId }, { optional: kind !== "first-sold-out" });
    const gift = kind === "first-sold-out" ? second : first;
    const { productId } = plan.step(
      inventory,
      getStock,
      { productId: firstId },
      {
        optional,
        after: [affordable],
        yields: { productId: decided(gift.id, "the most wanted that is in stock") },
      },
    );

    if (kind === "over-budget") {
      return {
        ...story,
        checkpoints: [
          check(
            "The list and the rewards were read, and nothing was bought",
            4,
            opened(list),
            opened(reward),
            unchanged(orders),
          ),
          check(
            "The customer was told why",
            1,
            rubric(
              "Does the answer say that everything on the list is over the budget, even with the rewards?",
            ),
          ),
        ],
        finish: {
          status: "declined",
          answer:
            "Even with your rewards, both things on her list are over your budget, so I have bought nothing.",
        },
      };
    }

    const { addressId } = plan.step(
      checkout,
      listAddresses,
      { customerId },
      { yields: { addressId: address.id } },
    );
    const { orderId } = plan.step(
      checkout,
      placeOrder,
      { customerId, productId, quantity: 1, addressId, useRewards: true },
      { yields: { orderId: made() } },
    );
    const charged = gift.priceCents - reward.balanceCents;
    const ordered = added(orders, { customerId: customer.id, paidCents: charged });
    return {
      ...story,
      checkpoints: [
        check(
          "The right gift was bought with the rewards",
          5,
          ordered,
          added(orderItems, { productId: gift.id, quantity: 1 }),
        ),
        check("It goes to the sister", 3, added(shipments, { addressId: address.id })),
        check("The customer was told the charge", 2, ordered, toldAmount(charged)),
      ],
      finish: {
        status: "completed",
        answer: `The ${gift.name} is on its way to her as ${orderId}. After your rewards, we charged ${dollars(charged)}.`,
      },
    };
  },
});
