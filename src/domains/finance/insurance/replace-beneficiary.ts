import { policies } from "../../../backends/finance/tables.ts";
import { getIdentityFile } from "../../../backends/finance/tools/clients.ts";
import { changeBeneficiary, getPolicy, listPolicies } from "../../../backends/finance/tools/insurance.ts";
import { getProcedure, openAttachment } from "../../../backends/finance/tools/requests.ts";
import { banker, compliance, servicing } from "../../../roles/finance.ts";
import { called, changed, check, checksBefore, opened, seen, told, unchanged } from "../../kit/checks.ts";
import { decided } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { declined, escalated } from "../endings.ts";
import { procedureOn } from "../handbook.ts";
import { plantPolicy } from "../products.ts";
import { readRequest, scanOf, seedRequest, storyOf } from "../requests.ts";

/** A client wants a new beneficiary on a life policy. The form, a picture, says who that is and who signed. */
export const replaceBeneficiary = defineWorkflow({
  name: "replace-beneficiary",
  scenario: "insurance",
  cases: ["duly-signed", "irrevocable", "signed-by-spouse"],
  team: [banker, servicing, compliance],
  write({ kind, world, plan }) {
    procedureOn(world, "beneficiaries");
    const heirs = { present: world.make.person().name, next: world.make.person().name };
    const names = world.some(["Term life", "Mortgage life", "Family life"], 2) as [string, string];
    const seeded = seedRequest(world, names, (holder) => (name) => ({
      subject: `New beneficiary for my ${name} policy`,
      body: `My circumstances have changed, and I want someone else to receive my ${name} policy. The completed form is attached.`,
      scan: {
        kind: "form",
        title: "Change of beneficiary",
        lines: [
          ["Policyholder", holder.client.name],
          ["Policy", name],
          ["New sole beneficiary", heirs.next],
          ["Relationship", "Godchild"],
          [
            "Signed by",
            kind === "signed-by-spouse" ? `${holder.spouse.client.name} (spouse)` : holder.client.name,
          ],
          ["Signed on", world.daysAgo(4, 12)],
        ],
      },
      records: {
        policy: plantPolicy(world, holder, {
          name,
          kind: "life",
          beneficiary: heirs.present,
          beneficiaryIrrevocable: kind === "irrevocable",
        }),
      },
    }));
    const { policy } = seeded;
    const scan = scanOf(world, seeded);
    const story = storyOf(
      seeded,
      [`my ${names[0]} policy`, "one of my life policies"],
      (thing) =>
        `You have a form from me to change the beneficiary of ${thing}. Please record it, and confirm the full name that now stands there.`,
    );
    story.prerequisites = checksBefore(changeBeneficiary, {
      "the handbook's procedure": called(getProcedure, { topic: "beneficiaries" }),
      "whether the beneficiary is irrevocable": seen(policy, "beneficiaryIrrevocable"),
      "whether the identity document is in date": seen(seeded.identity, "documentExpiresOn"),
      "who signed the form, and when": seen(scan),
    });

    const { clientId, requestId, attachmentId, subject } = readRequest(plan, seeded, {
      attachmentId: scan.id,
      subject: seeded.request.subject,
    });
    plan.step(servicing, getProcedure, { topic: "beneficiaries" });
    const { policyId } = plan.step(
      servicing,
      listPolicies,
      { clientId },
      { after: [subject], yields: { policyId: policy.id } },
    );
    const { isRevocable } = plan.step(
      servicing,
      getPolicy,
      { policyId },
      { yields: { isRevocable: decided(kind !== "irrevocable", "the policy says so") } },
    );
    plan.step(
      compliance,
      getIdentityFile,
      { clientId },
      { after: [isRevocable], optional: kind === "irrevocable" },
    );
    if (kind === "irrevocable") {
      plan.step(compliance, openAttachment, { attachmentId }, { optional: true });
      return {
        ...story,
        ...declined(
          "the present beneficiary was named irrevocably",
          "The policy was read, and no policy was changed",
          opened(policy),
          unchanged(policies),
        ),
      };
    }

    plan.step(compliance, getProcedure, { topic: "beneficiaries" }, { optional: true });
    const { fullName, dulySigned } = plan.step(
      compliance,
      openAttachment,
      { attachmentId },
      {
        yields: { fullName: heirs.next, dulySigned: decided(kind === "duly-signed", "who signed the form") },
      },
    );
    if (kind === "signed-by-spouse") {
      const because = "the form was signed by the spouse, and not by the policyholder";
      return {
        ...story,
        ...escalated(
          plan,
          seeded,
          { requestId, finding: dulySigned, because },
          opened(scan),
          unchanged(policies),
        ),
      };
    }

    plan.step(servicing, changeBeneficiary, { policyId, fullName }, { after: [dulySigned] });
    const named = changed(policy, { beneficiary: { mentions: heirs.next, type: "name" } });
    return {
      ...story,
      checkpoints: [
        check("The policy names the beneficiary on the form", 4, named),
        check("The client was told the name", 1, named, told("name", heirs.next)),
      ],
      finish: {
        status: "completed",
        answer: `${fullName} is now the sole beneficiary of your ${policy.name} policy.`,
      },
    };
  },
});
