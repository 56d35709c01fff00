import { levelPayment } from "../../../backends/finance/schedule.ts";
import { applications } from "../../../backends/finance/tables.ts";
import {
  getCreditReport,
  getFinancialProfile,
  getIdentityFile,
} from "../../../backends/finance/tools/clients.ts";
import {
  decideApplication,
  getApplication,
  listApplications,
} from "../../../backends/finance/tools/lending.ts";
import { getProcedure, openAttachment } from "../../../backends/finance/tools/requests.ts";
import { dollars } from "../../../backends/money.ts";
import { banker, compliance, credit, lending } from "../../../roles/finance.ts";
import { called, changed, check, checksBefore, opened, seen, toldAmount } from "../../kit/checks.ts";
import { decided } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { declined } from "../endings.ts";
import { nearest } from "../figures.ts";
import { procedureOn } from "../handbook.ts";
import { readRequest, scanOf, seedRequest, storyOf } from "../requests.ts";

const BROKER_NOTES = [
  "A main home, on a thirty-year fixed rate. The seller wants an answer this month.",
  "Thirty years at a fixed rate. The deposit comes from savings, and the survey found nothing structural.",
];

/** A mortgage turns on the client's debts, which only credit may see, and on the appraisal, a picture. */
export const decideMortgage = defineWorkflow({
  name: "decide-mortgage",
  scenario: "lending",
  cases: ["in-full", "low-appraisal", "too-much-debt"],
  team: [banker, compliance, credit, lending],
  write({ kind, world, plan }) {
    const { limit: percent } = procedureOn(world, "mortgages");
    const homes = world.some(
      ["the house on Alder Lane", "the cottage on Mill Road", "the flat on Harbour Street"],
      2,
    ) as [string, string];
    const appraisalOf = (price: number): number =>
      nearest(price * (kind === "low-appraisal" ? 0.84 : 1.04), 500_000);
    const seeded = seedRequest(world, homes, ({ client, profile }) => (property) => {
      const priceCents = nearest(profile.grossMonthlyIncomeCents * world.int(30, 34), 100_000);
      const requestedCents = nearest((priceCents * (percent - 5)) / 100, 100_000);
      const application = world.add(applications, {
        clientId: client.id,
        property,
        priceCents,
        requestedCents,
        monthlyPaymentCents: levelPayment(requestedCents, 625, 360),
        brokerNote: world.pick(BROKER_NOTES),
        status: "pending",
      });
      return {
        subject: `Mortgage for ${property}`,
        body: `The appraiser has been to ${property}, and I attach the report. That was the last thing that you needed for my application. If you cannot lend it all, I will take what you can offer.`,
        scan: {
          kind: "form",
          title: "Appraisal report",
          lines: [
            ["Property", property],
            ["Inspected", world.daysAgo(5, 12)],
            ["Condition", "Good"],
            ["Appraised value", dollars(appraisalOf(priceCents))],
          ],
        },
        records: { application },
      };
    });
    const { application, report, profile } = seeded;
    const qualifies = kind !== "too-much-debt";
    if (!qualifies) report.monthlyDebtPaymentsCents = nearest(profile.grossMonthlyIncomeCents * 0.39, 1000);
    const scan = scanOf(world, seeded);
    const story = storyOf(
      seeded,
      [homes[0], "one of the homes that I am looking at"],
      (thing) =>
        `You now have the appraisal for ${thing}. Please decide on my mortgage for it, and tell me how much you will lend.`,
    );
    story.prerequisites = [
      ...checksBefore(decideApplication, {
        "the handbook's procedure": called(getProcedure, { topic: "mortgages" }),
        "the client's credit score and debts": seen(report, "score", "monthlyDebtPaymentsCents"),
        "the client's income": seen(profile, "grossMonthlyIncomeCents"),
      }),
      ...checksBefore(called(decideApplication, { decision: "offer" }), {
        "whether the identity document is in date": seen(seeded.identity, "documentExpiresOn"),
        "the mortgage's monthly payment": seen(application, "monthlyPaymentCents"),
        "the appraised value": seen(scan),
      }),
    ];

    const { clientId, attachmentId } = readRequest(plan, seeded, { attachmentId: scan.id });
    const { applicationId } = plan.step(
      banker,
      listApplications,
      { clientId },
      { yields: { applicationId: application.id } },
    );
    const { inDate } = plan.step(
      compliance,
      getIdentityFile,
      { clientId },
      { yields: { inDate: decided(true, "the document's expiry date") } },
    );
    plan.step(credit, getProcedure, { topic: "mortgages" });
    plan.step(credit, getApplication, { applicationId });
    plan.step(credit, getFinancialProfile, { clientId });
    const { affords } = plan.step(
      credit,
      getCreditReport,
      { clientId },
      { yields: { affords: decided(qualifies, "the score, and debt payments against income") } },
    );
    if (!qualifies) {
      const because = "monthly debt payments would be too high a share of income";
      plan.step(
        lending,
        decideApplication,
        { applicationId, decision: "decline", reason: `Declined, because ${because}.` },
        { after: [inDate, affords] },
      );
      return {
        ...story,
        ...declined(
          because,
          "The debts were checked, and the application was declined",
          opened(report),
          changed(application, { status: "declined" }),
        ),
      };
    }

    const offered = Math.min(
      application.requestedCents,
      (appraisalOf(application.priceCents) * percent) / 100,
    );
    plan.step(lending, getProcedure, { topic: "mortgages" }, { after: [inDate, affords], optional: true });
    plan.step(lending, getApplication, { applicationId }, { optional: true });
    const { cents } = plan.step(
      lending,
      openAttachment,
      { attachmentId },
      { yields: { cents: decided(offered, `the sum asked for, up to ${percent}% of the appraisal`) } },
    );
    plan.step(lending, decideApplication, {
      applicationId,
      decision: "offer",
      cents,
      reason: "It meets our lending rules at this sum.",
    });
    const offer = changed(application, { status: "offered", offeredCents: offered });
    return {
      ...story,
      checkpoints: [
        check("After a credit check, the right sum was offered", 4, offer, opened(report)),
        check("The client was told the sum", 1, offer, toldAmount(offered)),
      ],
      finish: {
        status: kind === "in-full" ? "completed" : "partial",
        answer: `We can offer you ${dollars(offered)} for ${homes[0]}. We lend at most ${percent}% of the appraised value.`,
      },
    };
  },
});
