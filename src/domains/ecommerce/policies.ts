import { policies } from "../../backends/ecommerce/tables.ts";
import type { POLICY_TOPICS } from "../../backends/ecommerce/tools/tickets.ts";
import { seededRules } from "../kit/seeded-rules.ts";

export const { plant: plantPolicies, on: policyOn } = seededRules<(typeof POLICY_TOPICS)[number]>(policies, {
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
  "price-matching": {
    limits: [14, 21, 30],
    text: (days) =>
      `Within ${days} days of delivery we match the price of the same product when Hearth & Hall or Northfield Stores sells it directly, by refunding the difference on each unit. Offers by other sellers, those on a retailer's marketplace included, are declined. If the other price is below what our supplier charges us, pay nothing and escalate the ticket to a manager.`,
  },
  "duplicate-charges": {
    limits: [20, 30, 45],
    text: (days) =>
      `When one order has two settled charges of the same amount, void the later one; never refund it, as that would count against the order. If the later charge is more than ${days} days old, leave it and escalate the ticket to a manager. A voided charge can show on a statement for a week, and needs nothing done.`,
  },
  "address-changes": {
    limits: [60, 70, 75],
    text: (score) =>
      `A parcel can be redirected to another saved address until the carrier collects it, which fulfilment checks in the tracking. After that we decline, and do not send it again. Risk reviews every redirection first: if the customer's fraud score is above 0.${score}, leave the parcel and escalate their ticket to a manager.`,
  },
  chargebacks: {
    limits: [7, 10, 14],
    text: (days) =>
      `Answer a chargeback within ${days} days of its notice. If the order was refunded in full already, contest it on that ground. Otherwise contest it as delivered only if the carrier's proof of delivery shows a signature. In any other case accept it; the issuer then takes the money, so do not refund as well.`,
  },
  "store-credit": {
    limits: [25, 50],
    text: (dollars) =>
      `Store credit is given only where another policy provides for it, and above $${dollars} only by a manager.`,
  },
});
