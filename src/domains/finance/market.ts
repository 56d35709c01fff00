import type { Account } from "../../backends/finance/ledger.ts";
import { funds, lots } from "../../backends/finance/tables.ts";
import type { RowOf } from "../../backends/table.ts";
import type { WorldBuilder } from "../kit/world-builder.ts";
import { openSum, protectedSum } from "./figures.ts";

type Fund = RowOf<typeof funds>;
type Lot = RowOf<typeof lots>;

/** Name, risk level and factsheet. Those of level 2 or less hold bonds. */
const FUNDS: [string, number, string][] = [
  ["Treasury Ladder Fund", 1, "Government notes that mature within three years. Its price moves little."],
  ["Core Bond Fund", 2, "Government and investment-grade company bonds, of about six years' duration."],
  ["Municipal Income Fund", 2, "Bonds of states and cities, chosen for steady income."],
  ["Total Market Index Fund", 3, "Tracks some three thousand listed companies, weighted by size."],
  ["Dividend Leaders Fund", 3, "Large companies that have raised their dividend for ten years running."],
  ["World Equity Fund", 3, "Large companies in twenty developed markets. Currency is not hedged."],
  [
    "Emerging Markets Fund",
    4,
    "Companies in developing economies. It has lost a third of its value in a year before.",
  ],
  [
    "Clean Energy Fund",
    4,
    "Forty makers of turbines, panels and batteries. It swings with subsidies and rates.",
  ],
  ["Small Companies Fund", 4, "Young firms with thin trading. Expect sharp falls as well as rises."],
  ["Frontier Biotech Fund", 5, "Drug developers with no product on sale. One trial can move it by a tenth."],
];

/** Adds the funds on offer, at prices from the seed. */
export function plantFunds(world: WorldBuilder): void {
  for (const [name, riskLevel, factsheet] of FUNDS) {
    const assetClass = riskLevel <= 2 ? "bond" : "stock";
    world.add(funds, { name, assetClass, riskLevel, factsheet, priceCents: openSum(world, 70, 160) });
  }
}

/** Two different funds of a risk level from 2 to 4. */
export function twoFunds(world: WorldBuilder, level: number): [Fund, Fund] {
  return world.some(
    world.all(funds).filter(({ riskLevel }) => riskLevel === level),
    2,
  ) as [Fund, Fund];
}

/** A settled lot. `paid` is its cost as a share of today's price: above one, it stands at a loss. */
export function plantLot(
  world: WorldBuilder,
  account: Account,
  fund: Fund,
  {
    shares = 5 * world.int(10, 30),
    paid = world.int(68, 90) / 100,
    boughtOn = world.daysAgo(400, 1800),
  } = {},
): Lot {
  const costPerShareCents = protectedSum(world, fund.priceCents * paid);
  return world.add(lots, { accountId: account.id, fundId: fund.id, boughtOn, shares, costPerShareCents });
}
