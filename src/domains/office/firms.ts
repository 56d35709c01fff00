import { bankAccounts, bids, contracts, vendors } from "../../backends/office/tables.ts";
import type { RowOf } from "../../backends/table.ts";
import type { Identified, WorldBuilder } from "../kit/world-builder.ts";
import { accountNumber } from "./staff.ts";

/** What a firm is called, two services that it sells, and two things that it delivers. */
const TRADES = [
  {
    name: "Freight",
    services: ["pallet freight", "courier service"],
    goods: ["transit cases", "shipping crates"],
  },
  {
    name: "Metrology",
    services: ["gauge calibration", "scale servicing"],
    goods: ["gauge blocks", "reference weights"],
  },
  {
    name: "Print",
    services: ["manual printing", "label printing"],
    goods: ["display stands", "banner kits"],
  },
  {
    name: "Facilities",
    services: ["workshop cleaning", "air filter servicing"],
    goods: ["filter units", "work lamps"],
  },
] as const;
export type Trade = (typeof TRADES)[number];

const VENDOR_NOTES = [
  "Prefers email to calls, and answers within a day.",
  "Closed for the last week of December.",
  "Their driver needs a visitor's pass for the loading bay.",
];

export interface Firm {
  vendor: RowOf<typeof vendors>;
  trade: Trade;
  bank: RowOf<typeof bankAccounts>;
}

export function firmName(world: WorldBuilder, trade: Trade = world.pick(TRADES)): string {
  return world.make.unique(() => `${world.faker.person.lastName()} ${trade.name}`);
}

/** An approved vendor. With `like`, an unrelated firm that trades under the same name in another city. */
export function plantFirm(world: WorldBuilder, like?: Firm): Firm {
  const trade = like?.trade ?? world.pick(TRADES);
  const name = like?.vendor.name ?? firmName(world, trade);
  const { name: director, city } = world.make.person();
  const email = `accounts@${`${name}-${city}`.toLowerCase().replace(/[^a-z]+/g, "-")}.example.org`;
  const vendor = world.add(
    vendors,
    {
      name,
      city,
      email,
      director,
      status: "approved",
      ndaUntil: world.daysAhead(150, 600),
      notes: world.pick(VENDOR_NOTES),
    },
    like?.vendor,
  );
  return {
    vendor,
    trade,
    bank: world.add(bankAccounts, { vendorId: vendor.id, number: accountNumber(world) }),
  };
}

/** A contract that ends soon, and a rival's bid near each of the sums given, in dollars. */
export function plantContract(
  world: WorldBuilder,
  firm: Firm,
  {
    service,
    annual,
    offers,
    nextTo,
  }: { service: string; annual: number; offers: number[]; nextTo?: Identified },
): { contract: RowOf<typeof contracts>; rivals: RowOf<typeof bids>[] } {
  const contract = world.add(
    contracts,
    {
      vendorId: firm.vendor.id,
      service,
      annualCents: Math.round(annual / 100) * 10_000,
      endsOn: world.daysAhead(20, 45),
    },
    nextTo,
  );
  const rivals = offers.map(Math.round).map((offer) =>
    world.add(bids, {
      contractId: contract.id,
      bidder: firmName(world, firm.trade),
      annualCents: world.make.cents(offer, offer + 40),
    }),
  );
  return { contract, rivals };
}
