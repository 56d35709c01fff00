import { policies } from "../../backends/ecommerce/tables.ts";
import type { POLICY_TOPICS } from "../../backends/ecommerce/tools/tickets.ts";
import type { RowOf } from "../../backends/table.ts";
import type { WorldBuilder } from "../authoring/world-builder.ts";

type Topic = (typeof POLICY_TOPICS)[number];

/** Each policy turns on a number that the seed picks, so that it must be read and cannot be guessed. */
const POLICIES: Record<Topic, { limits: number[]; text(limit: number): string }> = {
  "damaged-items": {
    limits: [14, 21, 45, 60],
    text: (days) =>
      `Goods that arrive damaged are refunded if the customer's ticket was opened within ${days} days of delivery. Later reports are declined, and no credit is given instead. Authorise a return for the damaged units only, as the carrier's inspection slip counts them, and then refund the price paid for those units.`,
  },
  exchanges: {
    limits: [30, 45, 60],
    text: (days) =>
      `Clothing can be exchanged for another size, free of charge, within ${days} days of delivery. If that size is out of stock and the customer wishes, authorise a plain return and refund the price paid for the item. Items bought as final sale cannot be exchanged, returned or credited.`,
  },
  "missing-parcels": {
    limits: [7, 10, 14],
    text: (days) =>
      `A parcel in transit is lost once the carrier has not scanned it for more than ${days} days. Until then, ask the customer to wait, and neither claim nor replace. Risk reviews every replacement first. If the customer has made two or more missing-parcel claims in twelve months, escalate their ticket to a manager, and do nothing else. Otherwise claim from the carrier and send the parcel again.`,
  },
  "store-credit": {
    limits: [25, 50],
    text: (dollars) =>
      `Store credit is given only where another policy provides for it, and above $${dollars} only by a manager.`,
  },
};

export function plantPolicies(world: WorldBuilder): void {
  for (const [topic, { limits, text }] of Object.entries(POLICIES))
    world.add(policies, { topic, text: text(world.pick(limits)) });
}

/** This world's policy on a topic, and the number that it turns on. */
export function policyOn(
  world: WorldBuilder,
  topic: Topic,
): { policy: RowOf<typeof policies>; limit: number } {
  const policy = world.all(policies).find((row) => row.topic === topic) as RowOf<typeof policies>;
  const { limits, text } = POLICIES[topic];
  return { policy, limit: limits.find((limit) => text(limit) === policy.text) as number };
}
