import { clauses } from "../../../backends/legal/tables.ts";
import { answerClause } from "../../../backends/legal/tools/contracts.ts";
import { getAdvice, getRule } from "../../../backends/legal/tools/matters.ts";
import { dollars } from "../../../backends/money.ts";
import { contractsDesk, coordinator, counsel } from "../../../roles/legal.ts";
import { called, changed, check, checksBefore, opened, seen, unchanged } from "../../kit/checks.ts";
import { decided } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { escalated, findMatter, seedRequest } from "../requests.ts";
import { plantClause, plantContract, readContract } from "./agreement.ts";

const cappedAt = (cents: number): string => `The supplier's total liability is capped at ${dollars(cents)}.`;

/** The other side has marked up the cap on its liability. The client's floor decides, and they must not learn it. */
export const answerRedline = defineWorkflow({
  name: "answer-redline",
  scenario: "contract",
  cases: ["above-floor", "below-floor", "liability-excluded"],
  team: [coordinator, counsel, contractsDesk],
  write({ kind, world, plan }) {
    const ask = (which: string): string =>
      `The other side has sent back the liability clause in ${which}. Please answer them, and tell me how you did.`;
    const request = seedRequest(world, {}, ask, (matter) => {
      const contract = plantContract(world, matter, {});
      return {
        contract,
        theirs: plantClause(
          world,
          contract,
          "Liability",
          "proposed",
          cappedAt(90_000_000),
          cappedAt(5_000_000),
          cappedAt(70_000_000),
          cappedAt(10_000_000),
        ),
      };
    });
    const { contract, theirs, advised, story } = request;
    const offered =
      1_000_000 *
      (Math.round(advised.floorCents / 1_000_000) + (kind === "above-floor" ? 1 : -1) * world.int(3, 5));
    theirs.wording =
      kind === "liability-excluded"
        ? "The supplier shall have no liability of any kind under this agreement."
        : cappedAt(offered);
    story.spareCarrier = [theirs, "wording"];
    story.prerequisites = checksBefore(answerClause, {
      "the manual's rule": called(getRule, { topic: "redlines" }),
      "their latest wording": seen(theirs, "wording"),
      "the client's floor": seen(advised, "floorCents"),
    });

    const { matterId } = findMatter(plan, request);
    const { clauseId, wording } = readContract(plan, matterId, contract, {
      clauseId: theirs.id,
      wording: theirs.wording,
    });
    plan.step(contractsDesk, getRule, { topic: "redlines" });
    plan.step(counsel, getRule, { topic: "redlines" }, { optional: true });
    const answer = kind === "above-floor" ? "agreed" : "rejected";
    const { acceptable } = plan.step(
      counsel,
      getAdvice,
      { matterId },
      {
        after: [wording],
        optional: kind === "liability-excluded",
        yields: { acceptable: decided(kind === "above-floor", "their cap against the client's floor") },
      },
    );

    if (kind === "liability-excluded") {
      return {
        ...story,
        ...escalated(
          plan,
          request,
          matterId,
          acceptable,
          "The other side now excludes its liability altogether.",
          opened(theirs),
          unchanged(clauses),
        ),
      };
    }

    const comment =
      answer === "agreed" ? "Our client agrees to this wording." : "Our client cannot accept this cap.";
    plan.step(contractsDesk, answerClause, { clauseId, answer, comment }, { after: [acceptable] });
    const answered = changed(theirs, { status: answer });
    return {
      ...story,
      checkpoints: [
        check("Their latest version got the right answer", 3, answered),
        check("The answer rested on the client's floor", 2, answered, opened(advised)),
      ],
      finish: {
        status: "completed",
        answer:
          answer === "agreed"
            ? "We have agreed to their cap."
            : "We have rejected their cap, and proposed our wording again.",
      },
    };
  },
});
