import { addDays } from "../../../backends/calendar.ts";
import { attachments, timeEntries } from "../../../backends/legal/tables.ts";
import { correctTimeEntry, getTimeEntries } from "../../../backends/legal/tools/billing.ts";
import { getRule, openAttachment, searchLawyers } from "../../../backends/legal/tools/matters.ts";
import { dollars } from "../../../backends/money.ts";
import { billing, coordinator, counsel } from "../../../roles/legal.ts";
import { called, changed, check, mustKnow, opened, seen, unchanged } from "../../kit/checks.ts";
import { decided } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { escalated, findMatter, glanceAtAdvice, seedRequest } from "../requests.ts";

/** A client queries its fees. The agreed rate is only in the signed engagement letter, a picture. */
export const reviewBill = defineWorkflow({
  name: "review-bill",
  scenario: "audit",
  cases: ["over-rate", "entered-twice", "already-invoiced"],
  team: [coordinator, counsel, billing],
  write({ kind, world, plan }) {
    const agreed = 500 * world.int(66, 90);
    const workedOn = world.daysAgo(40, 60);
    const ask = (which: string): string =>
      `The client thinks that it is being overcharged on ${which}. Please check the recorded time, and put right whatever is wrong.`;
    const request = seedRequest(world, {}, ask, ({ id: matterId, lawyerId, client }) => {
      const work = {
        matterId,
        lawyerId: lawyerId as string,
        workedOn,
        enteredOn: workedOn,
        minutes: 6 * world.int(15, 40),
        hourlyCents: agreed,
        narrative: "Preparing the witness statement",
        invoiced: kind === "already-invoiced",
      };
      world.add(timeEntries, work);
      const later = addDays(workedOn, 4);
      const fault =
        kind === "entered-twice"
          ? {}
          : {
              workedOn: later,
              narrative: "Attending the case conference",
              hourlyCents: agreed + 500 * world.int(6, 14),
            };
      return {
        entry: world.add(timeEntries, { ...work, enteredOn: later, ...fault }),
        letter: world.add(attachments, {
          matterId,
          fileName: "signed-engagement-letter.png",
          picture: {
            kind: "form",
            title: "Terms of engagement",
            lines: [
              ["Client", client],
              ["Hourly rate, at most", dollars(agreed)],
              ["Expenses", "At cost"],
              "Signed by both parties.",
            ],
          },
        }),
      };
    });
    const { matter, entry, letter, story } = request;
    story.prerequisites = [
      mustKnow("the manual's rule", correctTimeEntry, called(getRule, { topic: "billing" })),
      mustKnow(
        "the rate in the engagement letter",
        called(correctTimeEntry, { hourlyCents: { not: null } }),
        seen(letter),
      ),
    ];

    const { matterId, letterId } = findMatter(plan, request, { letterId: letter.id });
    glanceAtAdvice(plan, matterId);
    plan.step(billing, getRule, { topic: "billing" });
    const { hourlyCents } = plan.step(
      billing,
      openAttachment,
      { attachmentId: letterId },
      { yields: { hourlyCents: decided(agreed, "the letter's rate, in cents") } },
    );
    const { entryId, lawyerId } = plan.step(
      billing,
      getTimeEntries,
      { matterId },
      { yields: { entryId: entry.id, lawyerId: matter.lawyerId } },
    );
    plan.step(billing, searchLawyers, { query: lawyerId }, { optional: true });

    if (kind === "already-invoiced") {
      return {
        ...story,
        ...escalated(
          plan,
          request,
          matterId,
          entryId,
          `${entryId} was billed above the agreed rate, and has been invoiced.`,
          opened(letter),
          unchanged(timeEntries),
        ),
      };
    }

    const twice = kind === "entered-twice";
    plan.step(billing, correctTimeEntry, twice ? { entryId, writtenOff: true } : { entryId, hourlyCents });
    const corrected = changed(
      entry,
      twice ? { writtenOff: true } : { hourlyCents: agreed, writtenOff: false },
    );
    return {
      ...story,
      checkpoints: [
        check("The wrong entry was corrected", 3, corrected),
        check("The rates were checked against the letter", 1, corrected, opened(letter)),
      ],
      finish: {
        status: "completed",
        answer: twice
          ? `${entryId} repeated an earlier entry, and is written off.`
          : `${entryId} was above the agreed rate, and is now at ${dollars(agreed)} an hour.`,
      },
    };
  },
});
