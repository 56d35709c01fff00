import { addMonths, longDate } from "../../../backends/calendar.ts";
import { entries, policies } from "../../../backends/finance/tables.ts";
import { getSettlementDetails, listAccounts } from "../../../backends/finance/tools/banking.ts";
import {
  collectPremium,
  getClaimFile,
  getPolicy,
  listPolicies,
  renewPolicy,
} from "../../../backends/finance/tools/insurance.ts";
import { getProcedure } from "../../../backends/finance/tools/requests.ts";
import { dollars } from "../../../backends/money.ts";
import { banker, payments, servicing, underwriter } from "../../../roles/finance.ts";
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
import { escalated } from "../endings.ts";
import { procedureOn } from "../handbook.ts";
import { plantPastClaim, plantPolicy } from "../products.ts";
import { readRequest, seedRequest, storyOf } from "../requests.ts";

const LOSSES = {
  home: [
    "Storm damage to the roof",
    "Theft of a bicycle",
    "Kitchen fire",
    "Cracked plaster",
    "Fallen tree on the fence",
  ],
  car: ["Rear-end collision", "Broken windscreen", "Theft of the wheels", "Failed clutch", "Hail damage"],
} as const;

/** A policy is about to end. Its price turns on recent paid claims, among which stand an old one and a denied one. */
export const renewCover = defineWorkflow({
  name: "renew-cover",
  scenario: "insurance",
  cases: ["no-recent-claims", "one-recent-claim", "three-recent-claims"],
  team: [banker, underwriter, servicing, payments],
  write({ kind, world, plan }) {
    const { limit: surcharge } = procedureOn(world, "renewals");
    const recent = { "no-recent-claims": 0, "one-recent-claim": 1, "three-recent-claims": 3 }[kind];
    const kinds = world.some(["home", "car"], 2) as ["home" | "car", "home" | "car"];
    const seeded = seedRequest(world, kinds, (holder) => (insured) => {
      const name = insured === "home" ? "Home insurance" : "Car insurance";
      const policy = plantPolicy(world, holder, { name, kind: insured, endsOn: world.daysAhead(9, 25) });
      const [first, second, third, worn, old] = LOSSES[insured];
      for (const summary of [first, second, third].slice(0, recent))
        plantPastClaim(world, policy, { summary, lossOn: world.daysAgo(60, 850), status: "paid" });
      plantPastClaim(world, policy, { summary: old, lossOn: world.daysAgo(1500, 1900), status: "paid" });
      return {
        subject: `Renew my ${insured} insurance`,
        body: `Your notice says that my ${insured} insurance ends on ${longDate(policy.endsOn)}. Please renew it on the same cover, and take the year's premium from my own checking account, not the joint one. I accept the new price.`,
        records: {
          policy,
          denied: plantPastClaim(world, policy, {
            summary: worn,
            lossOn: world.daysAgo(100, 700),
            status: "denied",
          }),
        },
      };
    });
    const { policy, denied, checking } = seeded;
    const story = storyOf(
      seeded,
      [`my ${kinds[0]} insurance`, "one of my insurance policies"],
      (thing) =>
        `I wrote to you about renewing ${thing}. Please renew it and take the payment, and tell me the new premium.`,
    );
    story.prerequisites = checksBefore(renewPolicy, {
      "the handbook's procedure": called(getProcedure, { topic: "renewals" }),
      "the policy's premium and claims": seen(policy),
    });

    const { clientId, requestId, subject } = readRequest(plan, seeded, { subject: seeded.request.subject });
    plan.step(underwriter, getProcedure, { topic: "renewals" });
    const { policyId } = plan.step(
      underwriter,
      listPolicies,
      { clientId },
      { after: [subject], yields: { policyId: policy.id } },
    );
    const premium = (policy.yearlyPremiumCents * (recent === 0 ? 95 : 100 + surcharge)) / 100;
    const { claimId, premiumCents, paidClaims } = plan.step(
      underwriter,
      getPolicy,
      { policyId },
      {
        yields: {
          claimId: denied.id,
          paidClaims: decided(recent, "paid claims in the last three years"),
          premiumCents: decided(premium, "this year's premium, with the discount or the surcharge"),
        },
      },
    );
    plan.step(underwriter, getClaimFile, { claimId }, { optional: true });
    if (recent === 3) {
      const because = "three claims were paid on this policy in the last three years";
      return {
        ...story,
        ...escalated(
          plan,
          seeded,
          { requestId, finding: paidClaims, because },
          opened(policy),
          unchanged(policies, entries),
        ),
      };
    }

    const { dueCents } = plan.step(
      servicing,
      renewPolicy,
      { policyId, premiumCents },
      { yields: { dueCents: made("premiumDueCents") } },
    );
    const { accountId } = plan.step(
      payments,
      listAccounts,
      { clientId },
      { after: [dueCents], yields: { accountId: checking.id } },
    );
    plan.step(payments, getSettlementDetails, { accountId }, { optional: true });
    plan.step(payments, collectPremium, { policyId, accountId });
    const endsOn = addMonths(policy.endsOn, 12);
    const renewed = changed(policy, { endsOn, yearlyPremiumCents: premium });
    return {
      ...story,
      checkpoints: [
        check("The policy was renewed at the right premium", 2, renewed),
        check(
          "The premium came from the client's own checking account",
          2,
          changed(checking, { balanceCents: checking.balanceCents - premium }),
        ),
        check("The client was told the premium", 1, renewed, toldAmount(premium)),
      ],
      finish: {
        status: "completed",
        answer: `Your ${kinds[0]} insurance now runs to ${longDate(endsOn)}. We have taken the premium of ${dollars(premium)} from your checking account.`,
      },
    };
  },
});
