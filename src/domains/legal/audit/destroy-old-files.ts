import { addDays } from "../../../backends/calendar.ts";
import { holds, matters, notes } from "../../../backends/legal/tables.ts";
import { getDeadlines } from "../../../backends/legal/tools/docket.ts";
import { listDocuments } from "../../../backends/legal/tools/documents.ts";
import { addNote, getMatter, getRule } from "../../../backends/legal/tools/matters.ts";
import { destroyFiles, getHolds } from "../../../backends/legal/tools/retention.ts";
import { coordinator, counsel, records } from "../../../roles/legal.ts";
import { added, called, changed, check, checksBefore, opened, seen, unchanged } from "../../kit/checks.ts";
import { decided } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { manual } from "../manual.ts";
import { declined, findMatter, glanceAtAdvice, seedRequest } from "../requests.ts";

/** The storage bill is high, and a manager wants an old matter's boxes gone. */
export const destroyOldFiles = defineWorkflow({
  name: "destroy-old-files",
  scenario: "audit",
  cases: ["due", "under-hold", "too-soon"],
  team: [coordinator, counsel, records],
  write({ kind, world, plan }) {
    const { rule, limit } = manual.on(world, "retention");
    const closedOn = world.daysAgo(365 * limit + (kind === "too-soon" ? -1 : 1) * world.int(90, 300));
    const ask = (which: string): string =>
      `We are paying to store the boxes from ${which}. Please have its files destroyed.`;
    const request = seedRequest(world, { status: "closed", closedOn }, ask, ({ id: matterId }) => ({
      hold: world.add(holds, {
        matterId,
        placedOn: addDays(closedOn, 400),
        liftedOn: kind === "under-hold" ? null : addDays(closedOn, 700),
        reason: "The regulator has asked that papers on this client's dealings be preserved.",
      }),
    }));
    const { matter, hold, story } = request;
    story.prerequisites = checksBefore(destroyFiles, {
      "the manual's rule": called(getRule, { topic: "retention" }),
      "when the matter closed": seen(matter, "closedOn"),
      "whether a hold stands": seen(hold, "liftedOn"),
    });

    const { matterId, closed } = findMatter(plan, request, { closed: closedOn });
    glanceAtAdvice(plan, matterId);
    for (const lookup of [getMatter, listDocuments, getDeadlines])
      plan.step(records, lookup, { matterId }, { optional: true });
    const { ripe } = plan.step(
      records,
      getRule,
      { topic: "retention" },
      {
        after: [closed],
        optional: kind === "under-hold",
        yields: { ripe: decided(kind !== "too-soon", `files are kept for ${limit} years`) },
      },
    );
    plan.step(records, getHolds, { matterId }, { optional: kind === "too-soon" });

    if (kind === "under-hold")
      return {
        ...story,
        ...declined(
          "The matter is under a legal hold, so its files must be kept.",
          opened(hold),
          unchanged(matters, holds),
        ),
      };
    if (kind === "too-soon")
      return {
        ...story,
        ...declined(
          `The matter closed less than ${limit} years ago, so its files must be kept.`,
          opened(matter),
          opened(rule),
          unchanged(matters),
        ),
      };

    plan.step(records, destroyFiles, { matterId }, { after: [ripe] });
    plan.step(records, addNote, { matterId, text: "Files destroyed at the end of the retention period." });
    const destroyed = changed(matter, { status: "destroyed" });
    return {
      ...story,
      checkpoints: [
        check("The files were destroyed", 3, destroyed),
        check("The destruction was noted", 1, destroyed, added(notes, { matterId: matter.id })),
        check("The retention period and the holds were checked", 2, destroyed, opened(rule), opened(hold)),
      ],
      finish: {
        status: "completed",
        answer: "The retention period is over and no hold stands, so the files have gone to be shredded.",
      },
    };
  },
});
