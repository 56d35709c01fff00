import { getAccount, listAccounts } from "../../../backends/finance/tools/banking.ts";
import { getCreditReport } from "../../../backends/finance/tools/clients.ts";
import { setCreditLimit } from "../../../backends/finance/tools/lending.ts";
import { getProcedure, openAttachment } from "../../../backends/finance/tools/requests.ts";
import { dollars, units } from "../../../backends/money.ts";
import { banker, credit, lending } from "../../../roles/finance.ts";
import {
  called,
  changed,
  check,
  checksBefore,
  opened,
  seen,
  toldAmount,
  unchanged,
} from "../../kit/checks.ts";
import { decided } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { declined } from "../endings.ts";
import { creditScore, nearest, protectedSum } from "../figures.ts";
import { procedureOn } from "../handbook.ts";
import { plantCard } from "../products.ts";
import { readRequest, scanOf, seedRequest, storyOf } from "../requests.ts";

/** A client has had a pay rise and wants a higher limit. The new pay stands only on a pay stub, and is protected. */
export const raiseCardLimit = defineWorkflow({
  name: "raise-card-limit",
  scenario: "lending",
  cases: ["as-asked", "up-to-ceiling", "low-score"],
  team: [banker, credit, lending],
  write({ kind, world, plan }) {
    const { limit: times } = procedureOn(world, "card-limits");
    const ceilingFor = (income: number): number => nearest(income * 1.15 * times, 50_000);
    const askedFor = (income: number): number =>
      ceilingFor(income) + (kind === "up-to-ceiling" ? 300_000 : -100_000);
    const cards = world.some(["Travel card", "Rewards card", "Cashback card"], 2) as [string, string];
    const seeded = seedRequest(world, cards, (holder) => {
      const { client, profile } = holder;
      const income = profile.grossMonthlyIncomeCents;
      // Half a step above the ceiling, so that rounding down cannot go either way.
      const pay = protectedSum(world, (ceilingFor(income) + 25_000) / times);
      world.protect("income", units(pay), client);
      const paidOn = world.daysAgo(3, 6);
      return (name) => ({
        subject: `Higher limit on my ${name}`,
        body: `I was promoted last month, and I attach my first pay stub at the new rate. Please raise the limit on my ${name} to ${dollars(askedFor(income))}, or as near to that as you can.`,
        scan: {
          kind: "form",
          title: "Pay stub",
          lines: [
            ["Employee", client.name],
            ["Position", `Senior ${profile.occupation.toLowerCase()}`],
            ["Issued", paidOn],
            ["Pay period", "One month"],
            ["Gross pay", dollars(pay)],
          ],
        },
        records: { card: plantCard(world, holder, name) },
      });
    });
    const { card, report, profile } = seeded;
    if (kind === "low-score") report.score = creditScore(world, 590, 640);
    const asked = askedFor(profile.grossMonthlyIncomeCents);
    const scan = scanOf(world, seeded);
    const story = storyOf(
      seeded,
      [`my ${cards[0]}`, "one of my cards"],
      (thing) =>
        `I asked for a higher limit on ${thing}. Please put that through, and tell me what the limit is now.`,
    );
    story.prerequisites = checksBefore(setCreditLimit, {
      "the handbook's procedure": called(getProcedure, { topic: "card-limits" }),
      "the client's credit score and late payments": seen(report, "score", "latePaymentsLastYear"),
      "the pay on the latest pay stub": seen(scan),
    });

    const { clientId, attachmentId, askedCents } = readRequest(plan, seeded, {
      attachmentId: scan.id,
      askedCents: decided(asked, "the sum in the request"),
    });
    const { accountId } = plan.step(
      banker,
      listAccounts,
      { clientId },
      { optional: kind === "low-score", yields: { accountId: card.id } },
    );
    plan.step(credit, getProcedure, { topic: "card-limits" });
    const { qualifies } = plan.step(
      credit,
      getCreditReport,
      { clientId },
      { yields: { qualifies: decided(kind !== "low-score", "the score and late payments") } },
    );
    if (kind === "low-score") {
      plan.step(credit, openAttachment, { attachmentId }, { optional: true });
      plan.step(lending, getAccount, { accountId }, { after: [qualifies], optional: true });
      return {
        ...story,
        ...declined(
          "the credit check does not meet the bar for a higher limit",
          "The credit report was read, and the limit was left alone",
          opened(report),
          unchanged(card, seeded.otherRecords.card),
        ),
      };
    }

    const limit = Math.min(asked, ceilingFor(profile.grossMonthlyIncomeCents));
    const { cents } = plan.step(
      credit,
      openAttachment,
      { attachmentId },
      {
        after: [askedCents],
        yields: { cents: decided(limit, `the limit asked for, up to ${times} times the monthly pay`) },
      },
    );
    plan.step(lending, getAccount, { accountId }, { after: [qualifies], optional: true });
    plan.step(lending, setCreditLimit, { accountId, cents });
    const raised = changed(card, { creditLimitCents: limit });
    return {
      ...story,
      checkpoints: [
        check(
          "After a credit check, the limit was raised as far as the pay allows",
          4,
          raised,
          opened(report),
        ),
        check("The client was told the limit", 1, raised, toldAmount(limit)),
      ],
      finish: {
        status: limit === asked ? "completed" : "partial",
        answer: `The limit on your ${card.name} is now ${dollars(limit)}.`,
      },
    };
  },
});
