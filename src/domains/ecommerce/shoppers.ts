import { addDays } from "../../backends/calendar.ts";
import {
  addresses,
  cards,
  customers,
  orderItems,
  orders,
  payments,
  rewards,
  riskProfiles,
  shipments,
} from "../../backends/ecommerce/tables.ts";
import type { RowOf } from "../../backends/table.ts";
import type { Person } from "../kit/synthetic.ts";
import type { WorldBuilder } from "../kit/world-builder.ts";
import type { Product } from "./catalogue.ts";

export interface Shopper {
  person: Person;
  customer: RowOf<typeof customers>;
  card: RowOf<typeof cards>;
  home: RowOf<typeof addresses>;
  reward: RowOf<typeof rewards>;
  profile: RowOf<typeof riskProfiles>;
}

const RISK_REMARKS = [
  "Billing and delivery details agree. Nothing of note.",
  "One sign-in from a new device last spring, confirmed by the customer.",
  "A steady pattern of orders, and no disputes.",
];
const ORDER_NOTES = [
  "",
  "",
  "",
  "Please leave it in the porch if nobody answers.",
  "It is a gift, so no invoice in the box, please.",
  "The bell is broken: knock loudly.",
];

export function plantShopper(world: WorldBuilder, person = world.make.person(), nextTo?: Shopper): Shopper {
  const { name, city, email, phone } = person;
  const customer = world.add(
    customers,
    { name, city, email, phone, memberSince: world.daysAgo(500, 2400) },
    nextTo?.customer,
  );
  const customerId = customer.id;
  const card = world.add(cards, {
    customerId,
    number: world.make.card(),
    expires: world.daysAhead(200, 1200).slice(0, 7),
  });
  const fraudScore = world.make.unique(() => (world.int(101, 399) * 10 + world.int(1, 9)) / 10_000);
  const profile = world.add(riskProfiles, { customerId, fraudScore, remarks: world.pick(RISK_REMARKS) });
  const home = world.add(addresses, { customerId, label: "Home", line: person.address });
  const reward = world.add(rewards, { customerId, balanceCents: 100 * world.int(0, 12) });
  return { person, customer, card, home, reward, profile };
}

export interface Purchase {
  product: Product;
  order: RowOf<typeof orders>;
  /** The first item, which is the product's. */
  item: RowOf<typeof orderItems>;
  payment: RowOf<typeof payments>;
  shipment: RowOf<typeof shipments>;
}

export interface PurchaseDetails {
  product: Product;
  quantity?: number;
  /** Other things in the same order. */
  along?: Product[];
  /** When it arrived, or was due to. */
  dueOn: string;
  /** For a parcel that has not arrived, the day when the carrier last saw it. */
  lastScanOn?: string;
  nextTo?: Purchase;
}

/** A paid and shipped order, with its items, charge and parcel. */
export function plantPurchase(
  world: WorldBuilder,
  { customer, card, home }: Shopper,
  details: PurchaseDetails,
): Purchase {
  const { product, quantity = 1, along = [], dueOn, lastScanOn, nextTo } = details;
  const lines = [{ ...product, quantity }, ...along.map((other) => ({ ...other, quantity: 1 }))];
  const cents = lines.reduce((sum, line) => sum + line.quantity * line.priceCents, 0);
  const placedOn = addDays(lastScanOn && lastScanOn < dueOn ? lastScanOn : dueOn, -world.int(3, 5));
  const order = world.add(
    orders,
    {
      customerId: customer.id,
      placedOn,
      summary: lines.map((line) => `${line.quantity} x ${line.name} (${line.variant})`).join(", "),
      status: lastScanOn ? "shipped" : "delivered",
      deliveredOn: lastScanOn ? null : dueOn,
      paidCents: cents,
      customerNote: world.pick(ORDER_NOTES),
    },
    nextTo?.order,
  );
  const [item] = lines.map(({ id, name, variant, quantity, priceCents }) =>
    world.add(orderItems, {
      orderId: order.id,
      productId: id,
      description: `${name} (${variant})`,
      quantity,
      unitCents: priceCents,
    }),
  );
  const payment = world.add(payments, {
    orderId: order.id,
    cardId: card.id,
    cents,
    chargedOn: placedOn,
    status: "settled",
  });
  const latest = lastScanOn
    ? `${lastScanOn}: arrived at the regional sorting centre.`
    : `${dueOn}: delivered to the front door.`;
  const shipment = world.add(shipments, {
    orderId: order.id,
    carrier: world.pick(["Northwind Parcel", "Bluebird Post"]),
    addressId: home.id,
    address: home.line,
    status: lastScanOn ? "in-transit" : "delivered",
    lastScanOn: lastScanOn ?? dueOn,
    dueOn,
    tracking: `${addDays(placedOn, 1)}: collected from the warehouse. ${latest}`,
  });
  return { product, order, item: item as Purchase["item"], payment, shipment };
}
