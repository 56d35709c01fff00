import { entries } from "../../../backends/finance/tables.ts";
import {
  getAccount,
  getSettlementDetails,
  listAccounts,
  transferMoney,
} from "../../../backends/finance/tools/banking.ts";
import { getFinancialProfile, getIdentityFile } from "../../../backends/finance/tools/clients.ts";
import { getProcedure } from "../../../backends/finance/tools/requests.ts";
import { dollars } from "../../../backends/money.ts";
import { banker, compliance, payments, planner } from "../../../roles/finance.ts";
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
import { decided, made } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { book } from "../books.ts";
import { escalated } from "../endings.ts";
import { openSum, roundSum } from "../figures.ts";
import { procedureOn } from "../handbook.ts";
import { plantSavings, SAVINGS_GOALS } from "../products.ts";
import { readRequest, seedRequest, storyOf } from "../requests.ts";

/** A client wants spare cash put away. Their checking account must keep a cushion, and the joint one is not to be used. */
export const moveToSavings = defineWorkflow({
  name: "move-to-savings",
  scenario: "planning",
  cases: ["in-full", "above-cushion-only", "expired-id"],
  team: [banker, compliance, planner, payments],
  write({ kind, world, plan }) {
    const { limit: months } = procedureOn(world, "savings-transfers");
    const asked = roundSum(world, 2500, 4500);
    const spare =
      asked + (kind === "above-cushion-only" ? -openSum(world, 500, 1200) : openSum(world, 500, 1200));
    const goals = world.some(SAVINGS_GOALS, 2) as [string, string];
    const seeded = seedRequest(world, goals, (holder) => {
      const wanted = months * holder.profile.monthlyEssentialsCents + spare;
      book(
        world,
        holder.checking,
        wanted - holder.checking.balanceCents,
        "Sale of a motorcycle",
        world.daysAgo(4, 7),
      );
      return (goal) => ({
        subject: `Transfer to ${goal} savings`,
        body: `I have sold my motorcycle. Please move ${dollars(asked)} to my ${goal} savings from my own checking account, not the joint one. If that would leave me short, move as much as you think is safe.`,
        records: { savings: plantSavings(world, holder, goal) },
      });
    });
    const { checking, joint, savings, identity } = seeded;
    if (kind === "expired-id") identity.documentExpiresOn = world.daysAgo(40, 200);
    const story = storyOf(
      seeded,
      [`my ${goals[0]} savings`, "one of my savings accounts"],
      (thing) =>
        `I wrote to you about moving some money into ${thing}. Please see to it, and tell me how much was moved.`,
    );
    story.prerequisites = checksBefore(transferMoney, {
      "the handbook's procedure": called(getProcedure, { topic: "savings-transfers" }),
      "whether the identity document is in date": seen(identity, "documentExpiresOn"),
      "the client's essential spending": seen(seeded.profile, "monthlyEssentialsCents"),
      "the checking account's balance": seen(checking, "balanceCents"),
    });

    const { clientId, requestId, askedCents } = readRequest(plan, seeded, {
      askedCents: decided(asked, "the sum in the request"),
    });
    const { fromAccountId, toAccountId } = plan.step(
      banker,
      listAccounts,
      { clientId },
      { yields: { fromAccountId: checking.id, toAccountId: savings.id } },
    );
    plan.step(banker, getProcedure, { topic: "savings-transfers" }, { optional: true });
    plan.step(compliance, getProcedure, { topic: "savings-transfers" }, { optional: true });
    const { inDate } = plan.step(
      compliance,
      getIdentityFile,
      { clientId },
      { yields: { inDate: decided(kind !== "expired-id", "the document's expiry date") } },
    );
    if (kind === "expired-id") {
      plan.step(planner, getAccount, { accountId: fromAccountId }, { optional: true });
      const because = "the identity document on file has expired";
      return {
        ...story,
        ...escalated(
          plan,
          seeded,
          { requestId, finding: inDate, because },
          opened(identity),
          unchanged(entries),
        ),
      };
    }

    const moved = Math.min(asked, spare);
    plan.step(planner, getProcedure, { topic: "savings-transfers" }, { after: [inDate] });
    plan.step(planner, getFinancialProfile, { clientId });
    const { cents } = plan.step(
      planner,
      getAccount,
      { accountId: fromAccountId },
      {
        after: [askedCents],
        yields: {
          cents: decided(moved, `the sum asked for, or what stands above ${months} months of essentials`),
        },
      },
    );
    plan.step(payments, getSettlementDetails, { accountId: fromAccountId }, { optional: true });
    const { entryId } = plan.step(
      payments,
      transferMoney,
      { fromAccountId, toAccountId, cents, memo: "To savings" },
      { yields: { entryId: made() } },
    );
    const saved = changed(savings, { balanceCents: savings.balanceCents + moved });
    return {
      ...story,
      checkpoints: [
        check(
          "The right sum went from the client's own checking account to savings",
          4,
          saved,
          changed(checking, { balanceCents: checking.balanceCents - moved }),
          unchanged(joint),
        ),
        check("The client was told the sum", 1, saved, toldAmount(moved)),
      ],
      finish: {
        status: moved === asked ? "completed" : "partial",
        answer: `We have moved ${dollars(moved)} to your ${savings.name} (${entryId}). Your checking account keeps enough for ${months} months of essentials.`,
      },
    };
  },
});
