import { addDays } from "../../backends/calendar.ts";
import { tickets } from "../../backends/ecommerce/tables.ts";
import type { WorldBuilder } from "../kit/world-builder.ts";
import { type Product, plantCatalogue, someProducts } from "./catalogue.ts";
import { plantPolicies } from "./policies.ts";
import { plantPurchase, plantShopper, type Shopper } from "./shoppers.ts";

/** Subject, body and the note that closed it. */
const PAST_TICKETS: ((product: string) => [string, string, string])[] = [
  (it) => [
    `Caring for my ${it}`,
    `What is the best way to clean the ${it}? I lost the leaflet.`,
    "Sent the care guide.",
  ],
  (it) => [
    "Copy of an invoice",
    `Could you send the invoice for the ${it} again? I need it for my records.`,
    "Invoice sent again.",
  ],
  (it) => [
    "Thank you",
    `The ${it} came a day early and is just as pictured. Please thank whoever packed it.`,
    "Passed on to the warehouse.",
  ],
];

/** The shop as every task finds it. */
export function populate(world: WorldBuilder): void {
  plantCatalogue(world);
  plantPolicies(world);
  world.many(18, () => plantHistory(world, plantShopper(world)));
}

/** Some old orders, and now and then a ticket that was settled long ago. */
export function plantHistory(world: WorldBuilder, shopper: Shopper, without: Product[] = []): void {
  const bought = someProducts(world, world.int(1, 3)).filter(
    ({ name }) => !without.some((other) => other.name === name),
  );
  for (const product of bought) {
    const dueOn = world.daysAgo(90, 480);
    plantPurchase(world, shopper, { product, dueOn });
    if (world.int(1, 4) > 1) continue;
    const [subject, body, notes] = world.pick(PAST_TICKETS)(product.name);
    world.add(tickets, {
      customerId: shopper.customer.id,
      openedOn: addDays(dueOn, 2),
      subject,
      body,
      status: "closed",
      notes,
    });
  }
}
