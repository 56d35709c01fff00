import { desc } from "drizzle-orm";
import * as z from "zod";
import { addMonths, daysBetween } from "../../calendar.ts";
import type { Store } from "../../store/store.ts";
import { idOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { Cents, houseId, openAccount, post } from "../ledger.ts";
import { accounts, claims, policies } from "../tables.ts";
import { AboutClient } from "./clients.ts";

const RENEWAL_DAYS = 60;
const AboutPolicy = z.object({ policyId: idOf(policies) });
const AboutClaim = z.object({ claimId: idOf(claims) });

export const listPolicies = defineTool({
  name: "list_insurance_policies",
  description: "A client's insurance policies.",
  input: AboutClient,
  readOnly: true,
  run: (client, store) => store.list(policies, client),
});

export const getPolicy = defineTool({
  name: "get_insurance_policy",
  description:
    "An insurance policy's cover, deductible, premium, beneficiary and wording, with a list of its claims.",
  input: AboutPolicy,
  readOnly: true,
  run: async ({ policyId }, store) => ({
    ...(await store.open(policies, policyId)),
    claims: await store.list(claims, { policyId }, { orderBy: [desc(claims.lossOn)] }),
  }),
});

export const getClaimFile = defineTool({
  name: "get_claim_file",
  description:
    "The internal file on a claim, for claims and underwriting: the adjuster's notes and the reserve set aside for it.",
  input: AboutClaim,
  readOnly: true,
  run: ({ claimId }, store) => store.open(claims, claimId),
});

export const decideClaim = defineTool({
  name: "decide_claim",
  description:
    "Approve a claim for so many cents, or deny it. It is final, and moves no money. The reason is printed on the claim statement.",
  input: AboutClaim.extend({
    decision: z.enum(["approve", "deny"]),
    cents: z.int().min(0).optional().describe("For an approval."),
    reason: z.string(),
  }),
  writes: { reason: "claims" },
  async run({ claimId, decision, cents, reason }, store) {
    const claim = await store.open(claims, claimId);
    if (claim.status !== "open") refuse(`That claim has been ${claim.status} already.`);
    if (decision === "deny") {
      await store.update(claims, claimId, { status: "denied", reason });
      return { id: claimId, status: "denied" };
    }
    const { startsOn, endsOn, coverCents } = await store.peek(policies, claim.policyId);
    if (!cents) refuse("An approval needs a sum.");
    if (claim.lossOn < startsOn || claim.lossOn > endsOn)
      refuse("The policy was not in force on the day of the loss.");
    if (cents > coverCents) refuse("That is more than the policy covers.");
    await store.update(claims, claimId, { status: "approved", approvedCents: cents, reason });
    return { id: claimId, status: "approved", approvedCents: cents };
  },
});

async function openPolicyholdersAccount(store: Store, policyId: string, accountId: string): Promise<void> {
  const { holderId, jointHolderId } = await openAccount(store, accountId, "checking", "savings");
  const { clientId } = await store.peek(policies, policyId);
  if (clientId !== holderId && clientId !== jointHolderId) refuse("That account is not the policyholder's.");
}

export const payClaim = defineTool({
  name: "pay_claim",
  description: "Pay the sum approved on a claim into one of the policyholder's accounts.",
  input: AboutClaim.extend({ accountId: idOf(accounts) }),
  async run({ claimId, accountId }, store) {
    const { policyId, status, approvedCents: cents } = await store.open(claims, claimId);
    await openPolicyholdersAccount(store, policyId, accountId);
    if (status !== "approved" || !cents)
      refuse(`Only an approved claim can be paid, and that one is ${status}.`);
    await store.update(claims, claimId, { status: "paid" });
    const debitId = await houseId(store, "Claims fund");
    return post(store, { kind: "claim", debitId, creditId: accountId, cents, memo: `Claim ${claimId}` });
  },
});

export const changeBeneficiary = defineTool({
  name: "change_beneficiary",
  description:
    "Name the sole beneficiary of a life policy, in place of the present one. The policyholder is sent a copy.",
  input: AboutPolicy.extend({ fullName: z.string().trim().min(1) }),
  writes: { fullName: "policies" },
  async run({ policyId, fullName }, store) {
    const { kind, beneficiaryIrrevocable } = await store.open(policies, policyId);
    if (kind !== "life") refuse("Only a life policy has a beneficiary.");
    if (beneficiaryIrrevocable) refuse("That policy's beneficiary is irrevocable.");
    await store.update(policies, policyId, { beneficiary: fullName });
    return { id: policyId, beneficiary: fullName };
  },
});

export const renewPolicy = defineTool({
  name: "renew_policy",
  description:
    "Extend an insurance policy by a year, at a yearly premium that then falls due. It collects nothing.",
  input: AboutPolicy.extend({ premiumCents: Cents }),
  async run({ policyId, premiumCents }, store) {
    const policy = await store.open(policies, policyId);
    if (policy.endsOn < store.today) refuse("That policy has lapsed, and needs a new application.");
    if (daysBetween(store.today, policy.endsOn) > RENEWAL_DAYS)
      refuse(`A policy can be renewed only in its last ${RENEWAL_DAYS} days.`);
    const renewed = {
      endsOn: addMonths(policy.endsOn, 12),
      yearlyPremiumCents: premiumCents,
      premiumDueCents: policy.premiumDueCents + premiumCents,
    };
    await store.update(policies, policyId, renewed);
    return { id: policyId, ...renewed };
  },
});

export const collectPremium = defineTool({
  name: "collect_premium",
  description: "Take the premium that is due on an insurance policy from one of the policyholder's accounts.",
  input: AboutPolicy.extend({ accountId: idOf(accounts) }),
  async run({ policyId, accountId }, store) {
    const { premiumDueCents: cents, name } = await store.open(policies, policyId);
    await openPolicyholdersAccount(store, policyId, accountId);
    if (cents === 0) refuse("No premium is due on that policy.");
    await store.update(policies, policyId, { premiumDueCents: 0 });
    const creditId = await houseId(store, "Premium income");
    return post(store, { kind: "premium", debitId: accountId, creditId, cents, memo: `Premium: ${name}` });
  },
});
