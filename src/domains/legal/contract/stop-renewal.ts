import { addDays } from "../../../backends/calendar.ts";
import { contracts, deadlines } from "../../../backends/legal/tables.ts";
import { serveNotice } from "../../../backends/legal/tools/contracts.ts";
import { addDeadline, getDeadlines } from "../../../backends/legal/tools/docket.ts";
import { getRule } from "../../../backends/legal/tools/matters.ts";
import { contractsDesk, coordinator, counsel, docket } from "../../../roles/legal.ts";
import { added, called, changed, check, checksBefore, opened, seen, unchanged } from "../../kit/checks.ts";
import { decided } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { declined, findMatter, glanceAtAdvice, seedRequest } from "../requests.ts";
import { plantClause, plantContract, readContract } from "./agreement.ts";

const renewal = (earliest: number, latest: number): string =>
  `This agreement renews for a year unless notice is served no more than ${earliest} and no fewer than ${latest} days before its term ends.`;

/** The client wants out before a contract renews. The window for notice was amended, so the first version misleads. */
export const stopRenewal = defineWorkflow({
  name: "stop-renewal",
  scenario: "contract",
  cases: ["in-window", "too-early", "too-late"],
  team: [coordinator, counsel, contractsDesk, docket],
  write({ kind, world, plan }) {
    const [earliest, latest] = [world.pick([120, 135, 150]), world.pick([60, 75, 90])];
    const daysLeft = {
      "in-window": world.int(latest + 8, earliest - 8),
      "too-early": earliest + world.int(10, 25),
      "too-late": latest - world.int(10, 25),
    }[kind];
    const termEndsOn = world.daysAhead(daysLeft);
    const superseded = kind === "in-window" ? renewal(45, 30) : renewal(180, 30);
    const ask = (which: string): string =>
      `The client does not want the contract in ${which} to renew. Please see to the notice.`;
    const request = seedRequest(world, {}, ask, (matter) => {
      const contract = plantContract(world, matter, { status: "in-force", termEndsOn });
      return {
        contract,
        clause: plantClause(world, contract, "Renewal", "agreed", superseded, renewal(earliest, latest)),
      };
    });
    const { matter, contract, clause, story } = request;
    story.spareCarrier = [clause, "wording"];
    story.prerequisites = checksBefore(serveNotice, {
      "the manual's rule": called(getRule, { topic: "notices" }),
      "the window for notice": seen(clause, "wording"),
    });

    const { matterId } = findMatter(plan, request);
    glanceAtAdvice(plan, matterId);
    const { contractId, wording, endsOn } = readContract(plan, matterId, contract, {
      wording: clause.wording,
      endsOn: termEndsOn,
    });
    const opensOn = addDays(termEndsOn, -earliest);
    plan.step(contractsDesk, getRule, { topic: "notices" });
    plan.step(docket, getRule, { topic: "notices" }, { optional: true });
    const { dueOn } = plan.step(
      docket,
      getDeadlines,
      { matterId },
      {
        optional: true,
        after: [wording, endsOn],
        yields: { dueOn: decided(opensOn, `${earliest} days before the term ends`) },
      },
    );

    if (kind === "too-late")
      return {
        ...story,
        ...declined(
          "The window for notice has closed, so the contract will renew.",
          opened(clause),
          unchanged(contracts),
        ),
      };

    if (kind === "too-early") {
      plan.step(docket, addDeadline, { matterId, dueOn, what: "First day for notice of non-renewal." });
      return {
        ...story,
        checkpoints: [
          check(
            "The window's first day was calendared, and nothing served",
            1,
            added(deadlines, { matterId: matter.id, dueOn: opensOn }),
            unchanged(contracts),
          ),
        ],
        finish: {
          status: "partial",
          answer: `Notice cannot be served before ${dueOn}, which is now in the calendar.`,
        },
      };
    }

    plan.step(
      contractsDesk,
      serveNotice,
      { contractId, text: "Our client gives notice that the agreement will not be renewed." },
      { after: [dueOn] },
    );
    return {
      ...story,
      checkpoints: [
        check("Notice was served on the right contract", 1, changed(contract, { status: "notice-served" })),
      ],
      finish: {
        status: "completed",
        answer: `Notice was served today, and the contract will end on ${endsOn}.`,
      },
    };
  },
});
