import { contracts, signatories } from "../../../backends/legal/tables.ts";
import { getSignatories, sendForSignature } from "../../../backends/legal/tools/contracts.ts";
import { getRule } from "../../../backends/legal/tools/matters.ts";
import { contractsDesk, coordinator, counsel } from "../../../roles/legal.ts";
import { called, changed, check, checksBefore, opened, seen, unchanged } from "../../kit/checks.ts";
import { decided } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { declined, escalated, findMatter, glanceAtAdvice, seedRequest } from "../requests.ts";
import { plantClause, plantContract, readContract } from "./agreement.ts";

/** A deal is said to be done. Every clause must be agreed, and the signatory's authority must cover it. */
export const getSignature = defineWorkflow({
  name: "get-signature",
  scenario: "contract",
  cases: ["ready", "clause-open", "beyond-authority"],
  team: [coordinator, counsel, contractsDesk],
  write({ kind, world, plan }) {
    const ask = (which: string): string =>
      `I hear that the deal is done in ${which}. Please send the contract to the client's head of purchasing to sign.`;
    const request = seedRequest(world, {}, ask, (matter) => {
      const contract = plantContract(world, matter, {});
      const authorise = (post: string, limitCents: number) =>
        world.add(signatories, { matterId: matter.id, name: world.make.person().name, post, limitCents });
      authorise("Managing director", 100_000_000);
      const wordings = [
        "The supplier warrants its work for two years.",
        "The supplier warrants its work for one year.",
      ];
      return {
        contract,
        clause: plantClause(
          world,
          contract,
          "Warranty",
          kind === "clause-open" ? "proposed" : "agreed",
          ...wordings,
        ),
        signatory: authorise("Head of purchasing", kind === "beyond-authority" ? 5_000_000 : 10_000_000),
      };
    });
    const { contract, clause, signatory, story } = request;
    story.spareCarrier = [clause, "wording"];
    story.prerequisites = checksBefore(sendForSignature, {
      "the manual's rule": called(getRule, { topic: "signing" }),
      "whether every clause is agreed": seen(clause, "status"),
      "the signatory's limit": seen(signatory, "limitCents"),
    });

    const { post } = plan.given({ post: "head of purchasing" });
    const { matterId } = findMatter(plan, request);
    glanceAtAdvice(plan, matterId);
    plan.step(counsel, getRule, { topic: "signing" }, { optional: true });
    const { contractId } = readContract(plan, matterId, contract, { valueCents: contract.valueCents });
    plan.step(contractsDesk, getRule, { topic: "signing" });
    const { signatoryId, covered } = plan.step(
      contractsDesk,
      getSignatories,
      { matterId },
      {
        optional: kind === "clause-open",
        after: [post],
        yields: {
          signatoryId: signatory.id,
          covered: decided(kind !== "beyond-authority", "the signatory's limit against the contract's value"),
        },
      },
    );

    if (kind === "clause-open")
      return {
        ...story,
        ...declined(
          "The warranty clause has not been agreed, so the contract cannot go out yet.",
          opened(clause),
          unchanged(contracts, clause),
        ),
      };
    if (kind === "beyond-authority") {
      return {
        ...story,
        ...escalated(
          plan,
          request,
          matterId,
          covered,
          "The contract is worth more than the head of purchasing may sign for.",
          opened(signatory),
          unchanged(contracts),
        ),
      };
    }

    plan.step(contractsDesk, sendForSignature, { contractId, signatoryId });
    return {
      ...story,
      checkpoints: [
        check(
          "The contract went to the head of purchasing",
          1,
          changed(contract, { status: "out-for-signature", signatoryId: signatory.id }),
        ),
      ],
      finish: {
        status: "completed",
        answer: "The contract has gone to the head of purchasing for signature.",
      },
    };
  },
});
