import { addDays, addMonths } from "../../backends/calendar.ts";
import type { Account } from "../../backends/finance/ledger.ts";
import { levelPayment } from "../../backends/finance/schedule.ts";
import { claims, loans, policies } from "../../backends/finance/tables.ts";
import type { NewRowOf, RowOf } from "../../backends/table.ts";
import type { WorldBuilder } from "../kit/world-builder.ts";
import { type Client, plantAccount } from "./clients.ts";
import { openSum, protectedSum, roundSum } from "./figures.ts";

type Policy = RowOf<typeof policies>;

/** What clients save for. */
export const SAVINGS_GOALS = ["House deposit", "Wedding", "New car", "Sabbatical", "Roof repair"];

/** A savings account named for its goal. */
export function plantSavings(world: WorldBuilder, holder: Client, goal: string): Account {
  return plantAccount(world, [holder], {
    name: `${goal} savings`,
    kind: "savings",
    balanceCents: openSum(world, 1000, 12_000),
    rateBasisPoints: 325,
    terms: "Instant access. Interest is paid on the last day of the month.",
  });
}

/** A credit card at a rate between 19% and 25%. */
export function plantCard(
  world: WorldBuilder,
  holder: Client,
  name: string,
  owedCents = openSum(world, 900, 2400),
): Account {
  return plantAccount(world, [holder], {
    name,
    kind: "card",
    balanceCents: -owedCents,
    creditLimitCents: roundSum(world, 6000, 7000, 500),
    rateBasisPoints: 25 * world.int(76, 99),
    terms: "A variable rate. Any sum may be repaid at any time.",
  });
}

/** A loan at 7.5% to 11.5%, with four or five years left to run. */
export function plantLoan(
  world: WorldBuilder,
  holder: Client,
  name: string,
): { account: Account; loan: RowOf<typeof loans> } {
  const [owed, rateBasisPoints] = [openSum(world, 7000, 11_000), 25 * world.int(30, 46)];
  const terms =
    "A fixed rate and a level monthly payment. There is no charge for paying early, which shortens the loan.";
  const account = plantAccount(world, [holder], {
    name,
    kind: "loan",
    balanceCents: -owed,
    rateBasisPoints,
    terms,
  });
  const loan = world.add(loans, {
    accountId: account.id,
    paymentCents: levelPayment(owed, rateBasisPoints, world.int(48, 60)),
    // After the twelfth, so that the date cannot be read with its day and month swapped.
    nextDueOn: `${addMonths(world.today, 1).slice(0, 8)}${world.int(13, 28)}`,
  });
  return { account, loan };
}

const WORDINGS: Record<Policy["kind"], string> = {
  home: "Covers fire, storm, theft and the sudden escape of water, up to the cover for each claim. The deductible applies to each claim. It excludes flood, wear and tear, and seepage or leaks that went on for more than 14 days.",
  car: "Covers collision, theft, glass and liability to others, for private use. The deductible applies to each claim. It excludes racing, hire and mechanical breakdown.",
  life: "Pays the cover to the beneficiary if the policyholder dies within the term. The policyholder may name another beneficiary in writing, unless the designation is irrevocable.",
};

/** A policy in force. One on a home or a car has been renewed five times. */
export function plantPolicy(
  world: WorldBuilder,
  { client }: Client,
  fields: Pick<Policy, "name" | "kind"> & Partial<NewRowOf<typeof policies>>,
): Policy {
  const endsOn = fields.endsOn ?? world.daysAhead(90, 300);
  const isLife = fields.kind === "life";
  return world.add(policies, {
    clientId: client.id,
    startsOn: addMonths(endsOn, -72),
    endsOn: isLife ? addMonths(endsOn, 180) : endsOn,
    coverCents: { home: 30_000_000, car: 5_000_000, life: 25_000_000 }[fields.kind],
    deductibleCents: isLife ? 0 : roundSum(world, 500, 1000, 250),
    yearlyPremiumCents: roundSum(world, 1000, 2000, 20),
    wording: WORDINGS[fields.kind],
    ...fields,
  });
}

/** A claim that was settled some time ago. */
export function plantPastClaim(
  world: WorldBuilder,
  policy: Policy,
  { summary, lossOn, status }: { summary: string; lossOn: string; status: "paid" | "denied" },
): RowOf<typeof claims> {
  const cents = openSum(world, 1100, 4800);
  return world.add(claims, {
    policyId: policy.id,
    lossOn,
    summary,
    status,
    approvedCents: status === "paid" ? cents : null,
    reserveCents: protectedSum(world, cents * 1.37),
    adjusterNotes: `Inspected on ${addDays(lossOn, 4)}. The damage matches the policyholder's account of it.`,
    reason: status === "paid" ? "Covered, less the deductible." : "Wear and tear is excluded.",
  });
}
