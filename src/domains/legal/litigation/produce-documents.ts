import { documents, logEntries } from "../../../backends/legal/tables.ts";
import {
  getDocument,
  listDocuments,
  produceDocument,
  withholdDocument,
} from "../../../backends/legal/tools/documents.ts";
import { getAdvice, getRule } from "../../../backends/legal/tools/matters.ts";
import { coordinator, counsel, discovery } from "../../../roles/legal.ts";
import { added, called, changed, check, checksBefore, opened, seen, unchanged } from "../../kit/checks.ts";
import { decided } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { businessPaper, letterOfAdvice, readBeforeDeciding } from "../client-papers.ts";
import { escalated, findMatter, seedRequest } from "../requests.ts";

/** The other side has asked for documents. One of them gives legal advice. */
export const produceDocuments = defineWorkflow({
  name: "produce-documents",
  scenario: "litigation",
  cases: ["one-privileged", "privilege-lost", "client-objects"],
  team: [coordinator, counsel, discovery],
  write({ kind, world, plan }) {
    const ask = (which: string): string =>
      `The other side is chasing its document request in ${which}. Please deal with everything that is waiting for review.`;
    const request = seedRequest(world, {}, ask, (matter) => ({
      paper: businessPaper(world, matter, "to-review"),
      letter: letterOfAdvice(world, matter, "to-review", kind === "privilege-lost"),
    }));
    const { paper, letter, advised, story } = request;
    const objects = kind === "client-objects";
    if (objects)
      advised.instructions =
        "Produce nothing to the other side until the court has made a confidentiality order. None has been made yet.";
    story.spareCarrier = [advised, "opinion"];
    story.prerequisites = [
      ...checksBefore([produceDocument, withholdDocument], {
        "the manual's rule": called(getRule, { topic: "privilege" }),
        "the client's instructions": seen(advised, "instructions"),
      }),
      ...[paper, letter].map(readBeforeDeciding),
    ];

    const { matterId } = findMatter(plan, request);
    plan.step(discovery, getRule, { topic: "privilege" });
    const { mayProduce } = plan.step(
      counsel,
      getAdvice,
      { matterId },
      { yields: { mayProduce: decided(!objects, "the client's standing instructions") } },
    );
    const { paperId, letterId } = plan.step(
      discovery,
      listDocuments,
      { matterId },
      { optional: objects, after: [mayProduce], yields: { paperId: paper.id, letterId: letter.id } },
    );
    for (const documentId of [paperId, letterId])
      plan.step(discovery, getDocument, { documentId }, { optional: objects });

    if (objects) {
      return {
        ...story,
        ...escalated(
          plan,
          request,
          matterId,
          mayProduce,
          "The client's instructions do not allow production yet.",
          opened(advised),
          unchanged(documents),
        ),
      };
    }

    plan.step(discovery, produceDocument, { documentId: paperId });
    const produced = check("The business paper was produced", 2, changed(paper, { status: "produced" }));
    if (kind === "privilege-lost") {
      plan.step(discovery, produceDocument, { documentId: letterId });
      return {
        ...story,
        checkpoints: [
          produced,
          check(
            "The email that an outsider saw was produced too",
            3,
            changed(letter, { status: "produced" }),
          ),
        ],
        finish: {
          status: "completed",
          answer:
            "Both documents have been produced. One had been copied to an outsider, so it was not privileged.",
        },
      };
    }

    plan.step(discovery, withholdDocument, {
      documentId: letterId,
      description: "Email from the firm to the client, giving legal advice.",
    });
    return {
      ...story,
      checkpoints: [
        produced,
        check(
          "The advice was withheld and logged",
          3,
          changed(letter, { status: "withheld" }),
          added(logEntries, { documentId: letter.id }),
        ),
      ],
      finish: {
        status: "completed",
        answer: "One document has been produced. The other is privileged, and is withheld and logged.",
      },
    };
  },
});
