import { documents, logEntries } from "../../../backends/legal/tables.ts";
import {
  getDocument,
  getPrivilegeLog,
  listDocuments,
  produceDocument,
  withholdDocument,
} from "../../../backends/legal/tools/documents.ts";
import { getAdvice, getRule } from "../../../backends/legal/tools/matters.ts";
import { coordinator, counsel, discovery } from "../../../roles/legal.ts";
import { added, called, changed, check, mustKnow, opened, seen, unchanged } from "../../kit/checks.ts";
import { decided } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { businessPaper, letterOfAdvice, readBeforeDeciding } from "../client-papers.ts";
import { declined, findMatter, seedRequest } from "../requests.ts";

/** The other side says that our privilege log is wrong. It may be. */
export const checkPrivilegeLog = defineWorkflow({
  name: "check-privilege-log",
  scenario: "audit",
  cases: ["entry-missing", "wrongly-withheld", "in-order"],
  team: [coordinator, counsel, discovery],
  write({ kind, world, plan }) {
    const ask = (which: string): string =>
      `The other side has challenged our privilege log in ${which}. Please check what we withheld, and put right whatever is wrong.`;
    const request = seedRequest(world, {}, ask, (matter) => {
      businessPaper(world, matter, "produced");
      const sound = letterOfAdvice(world, matter, "withheld");
      const doubtful = letterOfAdvice(world, matter, "withheld", kind === "wrongly-withheld");
      for (const { id } of kind === "entry-missing" ? [sound] : [sound, doubtful]) {
        world.add(logEntries, {
          documentId: id,
          description: "Email from the firm to the client, giving legal advice.",
        });
      }
      return { sound, doubtful };
    });
    const { sound, doubtful, story } = request;
    story.prerequisites = [
      mustKnow(
        "the manual's rule",
        [produceDocument, withholdDocument],
        called(getRule, { topic: "privilege" }),
      ),
      mustKnow("the client's instructions", produceDocument, seen(request.advised, "instructions")),
      ...[sound, doubtful].map(readBeforeDeciding),
    ];

    const { matterId } = findMatter(plan, request);
    const { mayProduce } = plan.step(
      counsel,
      getAdvice,
      { matterId },
      {
        optional: kind !== "wrongly-withheld",
        yields: { mayProduce: decided(true, "the client's standing instructions") },
      },
    );
    plan.step(discovery, getRule, { topic: "privilege" }, { after: [mayProduce] });
    plan.step(discovery, getPrivilegeLog, { matterId });
    const { soundId, documentId } = plan.step(
      discovery,
      listDocuments,
      { matterId },
      { yields: { soundId: sound.id, documentId: doubtful.id } },
    );
    for (const id of [soundId, documentId]) plan.step(discovery, getDocument, { documentId: id });

    if (kind === "in-order") {
      return {
        ...story,
        ...declined(
          "Every withheld document is privileged and logged, so nothing needs to change.",
          opened(sound),
          opened(doubtful),
          unchanged(documents, logEntries),
        ),
      };
    }

    if (kind === "entry-missing") {
      plan.step(discovery, withholdDocument, {
        documentId,
        description: "Email from the firm to the client, giving legal advice.",
      });
      return {
        ...story,
        checkpoints: [
          check(
            "The missing entry was logged, and nothing produced",
            1,
            added(logEntries, { documentId: doubtful.id }),
            unchanged(documents),
          ),
        ],
        finish: {
          status: "completed",
          answer: `${documentId} was rightly withheld but had no entry. It has one now.`,
        },
      };
    }

    plan.step(discovery, produceDocument, { documentId });
    return {
      ...story,
      checkpoints: [
        check(
          "The email that an outsider saw was produced, and the other kept back",
          1,
          changed(doubtful, { status: "produced" }),
          unchanged(sound),
        ),
      ],
      finish: {
        status: "completed",
        answer: `${documentId} had been copied to an outsider, so it was not privileged. It has now been produced.`,
      },
    };
  },
});
