import { addDays, longDate } from "../../../backends/calendar.ts";
import { attachments, deadlines, documents, filings } from "../../../backends/legal/tables.ts";
import { addDeadline, fileDocument, getDeadlines } from "../../../backends/legal/tools/docket.ts";
import { listDocuments } from "../../../backends/legal/tools/documents.ts";
import { getRule, openAttachment } from "../../../backends/legal/tools/matters.ts";
import { coordinator, counsel, docket } from "../../../roles/legal.ts";
import {
  added,
  called,
  changed,
  check,
  checksBefore,
  opened,
  seen,
  told,
  unchanged,
} from "../../kit/checks.ts";
import { decided } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { manual } from "../manual.ts";
import { escalated, findMatter, glanceAtAdvice, seedRequest } from "../requests.ts";

/** The date itself, or the Monday after it if it falls at a weekend. */
function courtDay(date: string): string {
  return addDays(date, [1, 0, 0, 0, 0, 0, 2][new Date(date).getUTCDay()] as number);
}

/** A complaint was served. The proof of service, a picture, starts the clock. */
export const fileAnswer = defineWorkflow({
  name: "file-answer",
  scenario: "litigation",
  cases: ["in-time", "only-a-draft", "out-of-time"],
  team: [coordinator, counsel, docket],
  write({ kind, world, plan }) {
    const { limit } = manual.on(world, "filing");
    const servedOn =
      kind === "out-of-time" ? world.daysAgo(limit + 5, limit + 9) : world.daysAgo(limit - 8, limit - 3);
    const due = courtDay(addDays(servedOn, limit));
    const ask = (which: string): string =>
      `Please get our answer to the complaint filed in ${which}, and tell me the date by which it is due.`;
    const request = seedRequest(world, {}, ask, ({ id: matterId, client }) => {
      const version = (title: string, status: "draft" | "approved", days: number) =>
        world.add(documents, {
          matterId,
          title,
          datedOn: world.daysAgo(days),
          author: "Ashgrove & Pell",
          sentTo: "Not yet sent",
          body: `${client} denies each allegation in the complaint, and asks that it be dismissed with costs.`,
          status,
        });
      version("Answer to the complaint, version 1", "draft", 3);
      return {
        pleading: version(
          "Answer to the complaint, version 2",
          kind === "only-a-draft" ? "draft" : "approved",
          1,
        ),
        proof: world.add(attachments, {
          matterId,
          fileName: "proof-of-service.png",
          picture: {
            kind: "form",
            title: "Proof of service",
            lines: [
              ["Served on", client],
              ["Complaint issued", longDate(addDays(servedOn, -9))],
              ["Date of service", longDate(servedOn)],
              ["Manner", "By hand"],
            ],
          },
        }),
      };
    });
    const { matter, pleading, proof, story } = request;
    story.prerequisites = checksBefore(fileDocument, {
      "the manual's rule": called(getRule, { topic: "filing" }),
      "the day of service": seen(proof),
      "which version is approved": seen(pleading, "status"),
    });

    const { matterId, proofId } = findMatter(plan, request, { proofId: proof.id });
    glanceAtAdvice(plan, matterId);
    plan.step(docket, getDeadlines, { matterId }, { optional: true });
    plan.step(docket, getRule, { topic: "filing" });
    const { dueOn } = plan.step(
      docket,
      openAttachment,
      { attachmentId: proofId },
      { yields: { dueOn: decided(due, `${limit} days from service, rolled past a weekend`) } },
    );
    const { documentId } = plan.step(
      docket,
      listDocuments,
      { matterId },
      { optional: kind === "out-of-time", yields: { documentId: pleading.id } },
    );

    if (kind === "out-of-time") {
      return {
        ...story,
        ...escalated(
          plan,
          request,
          matterId,
          dueOn,
          `The answer was due on ${dueOn}, so it cannot simply be filed.`,
          opened(proof),
          unchanged(filings),
        ),
      };
    }

    if (kind === "only-a-draft") {
      plan.step(docket, addDeadline, { matterId, dueOn, what: "Answer to the complaint is due." });
      const diarised = added(deadlines, { matterId: matter.id, dueOn: due });
      return {
        ...story,
        checkpoints: [
          check("The due date was calendared, and nothing filed", 3, diarised, unchanged(filings)),
          check("The manager was told the date", 1, diarised, told("date", due)),
        ],
        finish: {
          status: "partial",
          answer: `No version has been approved, so nothing is filed. The answer is due on ${dueOn}, which is now in the calendar.`,
        },
      };
    }

    plan.step(docket, fileDocument, { documentId, coverNote: "The defendant's answer, for filing." });
    const filed = changed(pleading, { status: "filed" });
    return {
      ...story,
      checkpoints: [
        check("The approved version was filed", 3, filed),
        check("The manager was told the date", 1, filed, told("date", due)),
      ],
      finish: { status: "completed", answer: `The answer was filed today. It was due on ${dueOn}.` },
    };
  },
});
