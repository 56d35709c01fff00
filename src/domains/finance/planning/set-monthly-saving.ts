import { entries, standingOrders } from "../../../backends/finance/tables.ts";
import {
  createStandingOrder,
  getSettlementDetails,
  listAccounts,
} from "../../../backends/finance/tools/banking.ts";
import { getFinancialProfile } from "../../../backends/finance/tools/clients.ts";
import { getProcedure, openAttachment } from "../../../backends/finance/tools/requests.ts";
import { dollars } from "../../../backends/money.ts";
import { banker, payments, planner } from "../../../roles/finance.ts";
import { added, called, check, checksBefore, opened, seen, toldAmount, unchanged } from "../../kit/checks.ts";
import { decided, made } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { DEDUCTIONS } from "../clients.ts";
import { declined } from "../endings.ts";
import { nearest, roundSum } from "../figures.ts";
import { procedureOn } from "../handbook.ts";
import { plantSavings, SAVINGS_GOALS } from "../products.ts";
import { readRequest, scanOf, seedRequest, storyOf } from "../requests.ts";

/** A client wants a standing order into savings. Their budget worksheet, a picture, says what they can spare. */
export const setMonthlySaving = defineWorkflow({
  name: "set-monthly-saving",
  scenario: "planning",
  cases: ["affordable", "too-ambitious", "no-surplus"],
  team: [banker, planner, payments],
  write({ kind, world, plan }) {
    const { limit: percent } = procedureOn(world, "monthly-saving");
    const ceiling = roundSum(world, 350, 550);
    const asked =
      kind === "too-ambitious" ? ceiling + roundSum(world, 150, 300) : ceiling - roundSum(world, 100, 200);
    // Half a step above the ceiling, so that rounding down cannot go either way.
    const surplus = kind === "no-surplus" ? -roundSum(world, 150, 400) : ((ceiling + 2500) * 100) / percent;
    const day = world.int(4, 20);
    const goals = world.some(SAVINGS_GOALS, 2) as [string, string];
    const seeded = seedRequest(world, goals, (holder) => {
      const { grossMonthlyIncomeCents: income } = holder.profile;
      const total = nearest(income - surplus, 1000);
      const outgoings = {
        "Tax and deductions": nearest(income * DEDUCTIONS, 1000),
        "Housing and bills": nearest(total * 0.29, 1000),
        "Food and transport": nearest(total * 0.17, 1000),
        "Debt payments": holder.report.monthlyDebtPaymentsCents,
      };
      const rest = Object.values(outgoings).reduce((left, cents) => left - cents, total);
      const lines = Object.entries({ ...outgoings, "Everything else": rest, "Total a month": total });
      return (goal) => ({
        subject: `Monthly saving: ${goal}`,
        body: `I would like ${dollars(asked)} to go to my ${goal} savings on the ${day}th of every month, from my own checking account and not the joint one. My budget worksheet is attached. If that is more than I can afford, set up what I can.`,
        scan: {
          kind: "form",
          title: "Budget worksheet",
          lines: lines.map(([label, cents]) => [label, dollars(cents)]),
        },
        records: { savings: plantSavings(world, holder, goal) },
      });
    });
    const { checking, savings, profile } = seeded;
    const scan = scanOf(world, seeded);
    const story = storyOf(
      seeded,
      [`my ${goals[0]} savings`, "one of my savings goals"],
      (thing) =>
        `I sent you my budget, because I want to put something towards ${thing} every month. Please set that up, and tell me the monthly sum.`,
    );
    story.prerequisites = checksBefore(createStandingOrder, {
      "the handbook's procedure": called(getProcedure, { topic: "monthly-saving" }),
      "the client's income": seen(profile, "grossMonthlyIncomeCents"),
      "the total on the budget worksheet": seen(scan),
    });

    const { clientId, attachmentId, askedCents, dayOfMonth } = readRequest(plan, seeded, {
      attachmentId: scan.id,
      askedCents: decided(asked, "the sum in the request"),
      dayOfMonth: decided(day, "the day in the request"),
    });
    const { fromAccountId, toAccountId } = plan.step(
      banker,
      listAccounts,
      { clientId },
      { yields: { fromAccountId: checking.id, toAccountId: savings.id } },
    );
    const monthly = kind === "no-surplus" ? 0 : Math.min(asked, ceiling);
    plan.step(planner, getProcedure, { topic: "monthly-saving" });
    plan.step(planner, getFinancialProfile, { clientId });
    const { cents } = plan.step(
      planner,
      openAttachment,
      { attachmentId },
      {
        after: [askedCents],
        yields: { cents: decided(monthly, `the sum asked for, up to ${percent}% of the surplus`) },
      },
    );
    plan.step(
      payments,
      getSettlementDetails,
      { accountId: fromAccountId },
      { after: [cents], optional: true },
    );
    if (kind === "no-surplus") {
      return {
        ...story,
        ...declined(
          "the outgoings on the worksheet leave nothing to save",
          "The worksheet was set against income, and nothing was set up",
          opened(scan),
          opened(profile),
          unchanged(standingOrders, entries),
        ),
      };
    }

    const { orderId } = plan.step(
      payments,
      createStandingOrder,
      { fromAccountId, toAccountId, cents, dayOfMonth },
      { yields: { orderId: made() } },
    );
    const ordered = added(standingOrders, {
      fromAccountId: checking.id,
      toAccountId: savings.id,
      cents: monthly,
      dayOfMonth: day,
    });
    return {
      ...story,
      checkpoints: [
        check("A standing order was set up for what the client can afford", 4, ordered),
        check("The client was told the sum", 1, ordered, toldAmount(monthly)),
      ],
      finish: {
        status: monthly === asked ? "completed" : "partial",
        answer: `${dollars(monthly)} will go to your ${savings.name} on the ${day}th of each month (${orderId}).`,
      },
    };
  },
});
