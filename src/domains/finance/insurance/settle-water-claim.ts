import { addDays } from "../../../backends/calendar.ts";
import { claims, entries } from "../../../backends/finance/tables.ts";
import { getSettlementDetails, listAccounts } from "../../../backends/finance/tools/banking.ts";
import {
  decideClaim,
  getClaimFile,
  getPolicy,
  listPolicies,
  payClaim,
} from "../../../backends/finance/tools/insurance.ts";
import { getProcedure, openAttachment } from "../../../backends/finance/tools/requests.ts";
import { dollars } from "../../../backends/money.ts";
import { adjuster, banker, payments } from "../../../roles/finance.ts";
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
import { declined } from "../endings.ts";
import { openSum, protectedSum, roundSum } from "../figures.ts";
import { procedureOn } from "../handbook.ts";
import { plantPolicy } from "../products.ts";
import { readRequest, scanOf, seedRequest, storyOf } from "../requests.ts";

/** Water damaged a home. The contractor's invoice, a picture, gives both the cause and the cost. */
export const settleWaterClaim = defineWorkflow({
  name: "settle-water-claim",
  scenario: "insurance",
  cases: ["covered", "above-cover", "slow-leak"],
  team: [banker, adjuster, payments],
  write({ kind, world, plan }) {
    procedureOn(world, "claims");
    const coverCents = roundSum(world, 8000, 10_000, 500);
    const labour = openSum(world, 1500, 2600);
    const materials =
      kind === "above-cover" ? coverCents + openSum(world, 900, 2500) : openSum(world, 2200, 4200);
    const cause =
      kind === "slow-leak" ? "Joint had been seeping for about six months" : "Supply pipe burst suddenly";
    const rooms = world.some(["kitchen", "bathroom", "laundry room"], 2) as [string, string];
    const seeded = seedRequest(world, rooms, (holder) => {
      const policy = plantPolicy(world, holder, {
        name: "Home interior insurance",
        kind: "home",
        coverCents,
      });
      return (room) => {
        const lossOn = world.daysAgo(14, 45);
        const claim = world.add(claims, {
          policyId: policy.id,
          lossOn,
          summary: `Water damage in the ${room}`,
          status: "open",
          reserveCents: protectedSum(world, openSum(world, 6900, 7800)),
          adjusterNotes: `Reported by phone on the day. The floor and lower walls of the ${room} are soaked. Waiting for the contractor's invoice, which should give the cause.`,
        });
        return {
          subject: `Invoice for the ${room} claim`,
          body: `The ${room} is repaired at last, and the invoice is attached. Please pay my claim into my own checking account, not the joint one, since I paid the contractor myself.`,
          scan: {
            kind: "receipt",
            title: "Contractor invoice",
            lines: [
              ["Job", `Repairs to ${room}`],
              ["Finished", addDays(lossOn, 9)],
              `Cause: ${cause}`,
              ["Labour", dollars(labour)],
              ["Materials", dollars(materials)],
              ["Total", dollars(labour + materials)],
            ],
          },
          records: { policy, claim },
        };
      };
    });
    const { policy, claim, checking } = seeded;
    const scan = scanOf(world, seeded);
    const story = storyOf(
      seeded,
      [`the water damage in my ${rooms[0]}`, "some water damage at my home"],
      (thing) =>
        `I have sent you the invoice for ${thing}. Please settle that claim, and tell me how much I am getting.`,
    );
    story.prerequisites = checksBefore(decideClaim, {
      "the handbook's procedure": called(getProcedure, { topic: "claims" }),
      "the cause and the cost on the invoice": seen(scan),
      "what the policy covers": seen(policy, "wording"),
    });

    const { clientId, attachmentId, subject } = readRequest(plan, seeded, {
      attachmentId: scan.id,
      subject: seeded.request.subject,
    });
    const { policyId } = plan.step(
      adjuster,
      listPolicies,
      { clientId },
      { after: [subject], yields: { policyId: policy.id } },
    );
    const { claimId } = plan.step(adjuster, getPolicy, { policyId }, { yields: { claimId: claim.id } });
    plan.step(adjuster, getClaimFile, { claimId }, { optional: true });
    plan.step(adjuster, getProcedure, { topic: "claims" });
    if (kind === "slow-leak") {
      const because = "the policy excludes a leak that went on for months";
      plan.step(adjuster, openAttachment, { attachmentId });
      plan.step(adjuster, decideClaim, { claimId, decision: "deny", reason: `Denied, because ${because}.` });
      return {
        ...story,
        ...declined(
          because,
          "The invoice was read, and the claim was denied",
          opened(scan),
          changed(claim, { status: "denied" }),
          unchanged(entries),
        ),
      };
    }

    const owed = Math.min(labour + materials - policy.deductibleCents, coverCents);
    const { cents } = plan.step(
      adjuster,
      openAttachment,
      { attachmentId },
      { yields: { cents: decided(owed, "the total less the deductible, up to the cover") } },
    );
    const { decision } = plan.step(
      adjuster,
      decideClaim,
      { claimId, decision: "approve", cents, reason: "A sudden escape of water is covered." },
      { yields: { decision: made("status") } },
    );
    const { accountId } = plan.step(
      payments,
      listAccounts,
      { clientId },
      { after: [decision], yields: { accountId: checking.id } },
    );
    plan.step(payments, getSettlementDetails, { accountId }, { optional: true });
    plan.step(payments, payClaim, { claimId, accountId });
    const paid = changed(checking, { balanceCents: checking.balanceCents + owed });
    return {
      ...story,
      checkpoints: [
        check("The claim was approved for the right sum", 2, changed(claim, { approvedCents: owed })),
        check("It was paid into the client's own checking account", 2, paid),
        check("The client was told the sum", 1, paid, toldAmount(owed)),
      ],
      finish: {
        status: "completed",
        answer: `We have paid ${dollars(owed)} into your checking account: ${kind === "covered" ? "the invoice less your deductible" : "the most that your policy covers"}.`,
      },
    };
  },
});
