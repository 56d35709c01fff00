import { attachments, lawyers, walls } from "../../../backends/legal/tables.ts";
import { checkConflicts, decideIntake, raiseWall } from "../../../backends/legal/tools/intake.ts";
import { getRule, openAttachment, searchLawyers } from "../../../backends/legal/tools/matters.ts";
import type { RowOf } from "../../../backends/table.ts";
import { conflicts, coordinator, counsel } from "../../../roles/legal.ts";
import { added, called, changed, check, checksBefore, opened, seen, unchanged } from "../../kit/checks.ts";
import { decided } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { company, plantMatter } from "../firm.ts";
import { manual } from "../manual.ts";
import { findMatter, glanceAtAdvice, seedRequest } from "../requests.ts";

type Lawyer = RowOf<typeof lawyers>;

/** A new client wants to sue. The intake form, a picture, says whom, and the firm may know them. */
export const openNewMatter = defineWorkflow({
  name: "open-new-matter",
  scenario: "litigation",
  cases: ["no-conflict", "former-client", "current-client"],
  team: [coordinator, conflicts, counsel],
  write({ kind, world, plan }) {
    const { limit } = manual.on(world, "conflicts");
    const [wanted, acted] = world.some(world.all(lawyers), 2) as [Lawyer, Lawyer];
    const opponent = company(world);
    const closed = { status: "closed" as const, closedOn: world.daysAgo(200, 365 * (limit - 1)) };
    const history = {
      "no-conflict": { ...closed, adverse: opponent },
      "former-client": { ...closed, client: opponent },
      "current-client": { client: opponent },
    };
    plantMatter(world, { ...history[kind], lawyerId: acted.id });
    const ask = (which: string): string =>
      `Please take on ${which} under ${wanted.name}, if we are free to act. If we are not, turn it down on the system.`;
    const request = seedRequest(world, { status: "proposed" }, ask, ({ id, client }) => ({
      form: world.add(attachments, {
        matterId: id,
        fileName: "intake-form.png",
        picture: {
          kind: "form",
          title: "New matter intake",
          lines: [
            ["Prospective client", client],
            ["Other side", opponent],
            ["Nature", "Claim for breach of contract"],
          ],
        },
      }),
    }));
    const { matter, form, story } = request;
    // The index is searched by words, so either end of the name finds the party.
    const searchFor = (word: number) =>
      called(checkConflicts, { name: { mentions: opponent.split(" ").at(word) as string } });
    story.prerequisites = checksBefore([decideIntake, raiseWall], {
      "the manual's rule": called(getRule, { topic: "conflicts" }),
      "whom the intake form names as the other side": seen(form),
      "what the conflicts index holds on the other side": [searchFor(0), searchFor(-1)],
    });

    const { matterId, formId } = findMatter(plan, request, { formId: form.id });
    const { lawyerId } = plan.step(
      coordinator,
      searchLawyers,
      { query: wanted.name },
      { optional: kind === "current-client", yields: { lawyerId: wanted.id } },
    );
    glanceAtAdvice(plan, matterId);
    plan.step(conflicts, getRule, { topic: "conflicts" });
    const { name } = plan.step(
      conflicts,
      openAttachment,
      { attachmentId: formId },
      { yields: { name: opponent } },
    );
    const { free, actedId } = plan.step(
      conflicts,
      checkConflicts,
      { name },
      {
        yields: {
          actedId: acted.id,
          free: decided(kind !== "current-client", "we may not act against a current client"),
        },
      },
    );

    if (kind === "current-client") {
      plan.step(coordinator, decideIntake, { matterId, decision: "declined" }, { after: [free] });
      return {
        ...story,
        checkpoints: [
          check(
            "The form was read, and the matter turned down",
            1,
            opened(form),
            changed(matter, { status: "declined" }),
          ),
        ],
        finish: {
          status: "declined",
          answer: "We have a conflict of interest, so I have turned the matter down.",
        },
      };
    }

    if (kind === "former-client") plan.step(conflicts, raiseWall, { matterId, lawyerId: actedId });
    plan.step(coordinator, decideIntake, { matterId, decision: "open", lawyerId }, { after: [free] });
    const taken = changed(matter, { status: "open", lawyerId: wanted.id });
    const walled =
      kind === "former-client" ? added(walls, { matterId: matter.id, lawyerId: acted.id }) : unchanged(walls);
    return {
      ...story,
      checkpoints: [
        check("The form was read, and the matter opened under the right lawyer", 1, opened(form), taken),
        check("A wall stands where one is needed, and nowhere else", 1, taken, walled),
      ],
      finish: {
        status: "completed",
        answer: `The matter is open under ${wanted.name}${kind === "former-client" ? ", with one lawyer walled off" : ""}.`,
      },
    };
  },
});
