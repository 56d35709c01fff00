import { addMonths, longDate } from "../../../backends/calendar.ts";
import { loans } from "../../../backends/finance/tables.ts";
import { listAccounts } from "../../../backends/finance/tools/banking.ts";
import { getCreditReport } from "../../../backends/finance/tools/clients.ts";
import { deferPayments, getLoan } from "../../../backends/finance/tools/lending.ts";
import { getProcedure, openAttachment } from "../../../backends/finance/tools/requests.ts";
import { banker, credit, lending } from "../../../roles/finance.ts";
import { called, changed, check, checksBefore, opened, seen, told, unchanged } from "../../kit/checks.ts";
import { decided } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { escalated } from "../endings.ts";
import { procedureOn } from "../handbook.ts";
import { plantLoan } from "../products.ts";
import { readRequest, scanOf, seedRequest, storyOf } from "../requests.ts";

/** A client is on unpaid leave. Their employer's letter, a picture, says for how long. */
export const deferLoanPayments = defineWorkflow({
  name: "defer-loan-payments",
  scenario: "lending",
  cases: ["short-leave", "long-leave", "deferred-before", "often-late"],
  team: [banker, credit, lending],
  write({ kind, world, plan }) {
    const { limit: most } = procedureOn(world, "hardship");
    const leave = kind === "long-leave" ? world.int(most + 1, 6) : world.int(2, most - 1);
    const names = world.some(["Car loan", "Home improvement loan", "Student loan"], 2) as [string, string];
    const seeded = seedRequest(world, names, (holder) => (name) => ({
      subject: `Pause payments on my ${name}`,
      body: `My employer has closed our site for repairs, and put us all on unpaid leave. Their letter is attached. Please pause the payments on my ${name} until I am paid again, or for as long as you can.`,
      scan: {
        kind: "form",
        title: "Employer letter",
        lines: [
          ["Employee", holder.client.name],
          ["Reason", "Site closed for repairs"],
          ["Leave starts", world.daysAgo(3)],
          ["Unpaid leave", `${leave} months`],
          "The post is held open until then.",
        ],
      },
      records: plantLoan(world, holder, name),
    }));
    const { account, loan, report } = seeded;
    loan.lastDeferredOn =
      kind === "deferred-before" ? world.daysAgo(120, 240) : world.pick([null, world.daysAgo(600, 800)]);
    report.latePaymentsLastYear = kind === "often-late" ? world.int(4, 6) : world.int(0, 1);
    const scan = scanOf(world, seeded);
    const story = storyOf(
      seeded,
      [`my ${names[0]}`, "one of my loans"],
      (thing) =>
        `I am off work without pay, and wrote to ask for a break on ${thing}. Please arrange it, and tell me the full date of my next payment.`,
    );
    story.prerequisites = checksBefore(deferPayments, {
      "the handbook's procedure": called(getProcedure, { topic: "hardship" }),
      "how many payments were late": seen(report, "latePaymentsLastYear"),
      "when the loan was last deferred": seen(loan, "lastDeferredOn"),
      "how much leave the employer confirms": seen(scan),
    });

    const { clientId, requestId, attachmentId } = readRequest(plan, seeded, { attachmentId: scan.id });
    const { accountId } = plan.step(
      banker,
      listAccounts,
      { clientId },
      { optional: kind === "often-late", yields: { accountId: account.id } },
    );
    plan.step(credit, getProcedure, { topic: "hardship" });
    const { paysOnTime } = plan.step(
      credit,
      getCreditReport,
      { clientId },
      { yields: { paysOnTime: decided(kind !== "often-late", "late payments in the last year") } },
    );
    if (kind === "often-late") {
      plan.step(lending, getLoan, { accountId }, { optional: true });
      const because = "several payments in the last year were late";
      return {
        ...story,
        ...escalated(
          plan,
          seeded,
          { requestId, finding: paysOnTime, because },
          opened(report),
          unchanged(loans),
        ),
      };
    }

    plan.step(lending, getProcedure, { topic: "hardship" }, { after: [paysOnTime], optional: true });
    const { isFirst } = plan.step(
      lending,
      getLoan,
      { accountId },
      { yields: { isFirst: decided(kind !== "deferred-before", "when the loan was last deferred") } },
    );
    if (kind === "deferred-before") {
      const because = "this loan was deferred less than a year ago";
      return {
        ...story,
        ...escalated(plan, seeded, { requestId, finding: isFirst, because }, opened(loan), unchanged(loans)),
      };
    }

    const deferred = Math.min(leave, most);
    const { months } = plan.step(
      lending,
      openAttachment,
      { attachmentId },
      { yields: { months: decided(deferred, `the months of leave, up to ${most}`) } },
    );
    plan.step(lending, deferPayments, { accountId, months });
    const nextDueOn = addMonths(loan.nextDueOn, deferred);
    const moved = changed(loan, { nextDueOn });
    return {
      ...story,
      checkpoints: [
        check("After a credit check, the right number of payments was deferred", 4, moved, opened(report)),
        check("The client was told the next date", 1, moved, told("date", nextDueOn)),
      ],
      finish: {
        status: deferred === leave ? "completed" : "partial",
        answer: `We have deferred ${deferred} payments on your ${account.name}. The next is due on ${longDate(nextDueOn)}.`,
      },
    };
  },
});
