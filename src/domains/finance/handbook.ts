import { procedures } from "../../backends/finance/tables.ts";
import type { TOPICS } from "../../backends/finance/tools/requests.ts";
import type { RowOf } from "../../backends/table.ts";
import { type SeededRule, seededRules } from "../kit/seeded-rules.ts";
import type { WorldBuilder } from "../kit/world-builder.ts";

type Topic = (typeof TOPICS)[number];

/** The numbers that a seed may pick for each procedure, so that it has to be read, and its text. */
const HANDBOOK: Record<Topic, SeededRule> = {
  "savings-transfers": {
    limits: [2, 3],
    text: (months) =>
      `Compliance checks the identity file first. If the document has expired, move nothing and escalate the request. The planner then sets the sum: the checking account that pays must keep ${months} months of the essential spending in the financial profile, whatever other accounts hold. Move what was asked, or if that is too much, all that stands above this cushion, to the cent. Payments makes the transfer.`,
  },
  "monthly-saving": {
    limits: [50, 60, 75],
    text: (percent) =>
      `The planner works out the monthly surplus: gross income in the financial profile, less the total on the client's budget worksheet, which includes tax. A standing order may take at most ${percent}% of it, rounded down to a multiple of $50. Payments sets up the sum asked for, or that ceiling if it is lower. With no surplus, decline and set up nothing.`,
  },
  "debt-repayment": {
    limits: [4, 5],
    text: (percent) =>
      `Lending gives the rate and terms of each of the client's cards and loans with us, and the planner divides the lump sum. It goes to the debt with the highest rate today. If that clears the debt, the rest goes to the next highest. A debt at under ${percent}% is left to run. Payments makes one transfer for each debt.`,
  },
  rebalancing: {
    limits: [3, 5],
    text: (points) =>
      `Portfolio compares the stock share of what is invested, leaving cash out, with the account's mandate. Within ${points} percentage points of it, decline and trade nothing. Otherwise sell the overweight fund's value above its target, and buy the account's other fund with the proceeds alone. Round both down to whole shares. The trader places one sale and then one purchase.`,
  },
  "fund-purchases": {
    limits: [10, 15, 20],
    text: (percent) =>
      `Compliance reads the client's signed risk questionnaire. If the fund's risk level is above the client's risk tolerance, decline and buy nothing. Portfolio then sizes the order: a fund of risk level 4 or 5 may make up at most ${percent}% of the account, counting cash and investments together. If the order is larger, buy the most whole shares that fit. The trader places it.`,
  },
  "tax-losses": {
    limits: [100, 150],
    text: (least) =>
      `Tax first checks every brokerage account that the client holds, alone or jointly. If any of them bought the same fund in the last 30 days, it would be a wash sale: decline and sell nothing. Otherwise the trader sells, whole and by lot, each lot of that fund in the named account that stands at a loss of more than $${least}, and no other. Buy nothing with the proceeds.`,
  },
  mortgages: {
    limits: [80, 85, 90],
    text: (percent) =>
      `Compliance confirms that the identity document is in date. Credit confirms a score of 660 or more, and that monthly debt payments, with this mortgage's added, are at most 43% of gross monthly income. If any of these fails, lending records the application as declined. Otherwise lending offers the sum asked for, or ${percent}% of the appraised value if that is lower.`,
  },
  "card-limits": {
    limits: [2, 3],
    text: (times) =>
      `Credit confirms a score of 680 or more, and no late payment in the last year. If either fails, decline and leave the limit alone. Otherwise credit sets the ceiling for the card: ${times} times the gross monthly pay on the client's latest pay stub, rounded down to a multiple of $500. Other cards do not count. Lending sets the limit asked for, or the ceiling if it is lower.`,
  },
  hardship: {
    limits: [3, 4],
    text: (months) =>
      `Credit checks for late payments, and lending checks the loan. With three or more late payments in the last year, or if this loan was deferred in the last twelve months, defer nothing and escalate the request. Otherwise lending defers one payment for each month of unpaid leave that the employer's letter confirms, up to ${months} months.`,
  },
  claims: {
    limits: [25, 30],
    text: (thousands) =>
      `Claims compares the cause on the contractor's invoice with the policy's wording. If it is excluded, record the claim as denied. Otherwise approve the invoice's total less the deductible, or the policy's cover if that is lower. The reserve is an estimate, and never the sum to pay. Payments pays an approved claim at once. Escalate only a claim for more than $${thousands},000.`,
  },
  beneficiaries: {
    limits: [30, 60],
    text: (days) =>
      `Servicing checks the policy. An irrevocable beneficiary cannot be replaced, so decline such a request. Compliance checks that the identity document is in date, and that the policyholder in person signed the form in the last ${days} days. If not, change nothing and escalate the request: a relative's signature will not do. Otherwise servicing records the beneficiary whom the form names.`,
  },
  renewals: {
    limits: [10, 15, 20],
    text: (percent) =>
      `The underwriter counts the paid claims on this policy for losses in the last three years. With none, next year's premium is 5% below this year's. With one or two, it is ${percent}% above. With three or more, do not renew, and escalate the request. Servicing renews the policy at the new premium, and payments then collects it in full.`,
  },
};

/** Adds every procedure of the handbook. */
export const plantHandbook = seededRules(procedures, HANDBOOK).plant;

/** Settles the number that a procedure turns on in this world, and gives both. */
export function procedureOn(
  world: WorldBuilder,
  topic: Topic,
): { procedure: RowOf<typeof procedures>; limit: number } {
  const { limits, text } = HANDBOOK[topic];
  const procedure = world.all(procedures).find((row) => row.topic === topic) as RowOf<typeof procedures>;
  // The jobs of a shift all go by the figure that was planted.
  const planted = world.isShared ? limits.find((one) => text(one) === procedure.text) : undefined;
  const limit = planted ?? world.pick(limits);
  procedure.text = text(limit);
  return { procedure, limit };
}
