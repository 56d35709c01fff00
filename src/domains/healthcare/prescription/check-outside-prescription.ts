import { attachments } from "../../../backends/healthcare/tables/front-desk.ts";
import { dispenses, medicationRequests } from "../../../backends/healthcare/tables/pharmacy.ts";
import { getChart } from "../../../backends/healthcare/tools/chart.ts";
import { checkDrug } from "../../../backends/healthcare/tools/pharmacy.ts";
import { prescribe } from "../../../backends/healthcare/tools/prescribing.ts";
import { getProtocol, openAttachment, updateRequest } from "../../../backends/healthcare/tools/requests.ts";
import { nurse, pharmacist, physician } from "../../../roles/healthcare.ts";
import {
  called,
  changed,
  check,
  checksBefore,
  mustKnow,
  opened,
  rubric,
  seen,
  unchanged,
} from "../../kit/checks.ts";
import { decided } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { type DrugName, drugOf, plantPrescription, plantReaction } from "../drugs.ts";
import { plantRequest, readRequest, seedRequest, storyOf } from "../requests.ts";
import { drugCheck, startCourse } from "./new-course.ts";

/** Who wrote the slip, the drug on it, its permitted substitute, and a medicine with which the drug interacts. */
const SLIPS = (
  [
    ["walk-in clinic", "clarithromycin", "doxycycline", "simvastatin"],
    ["urologist", "ciprofloxacin", "nitrofurantoin", "tizanidine"],
    ["dentist", "naproxen", "acetaminophen", "apixaban"],
  ] as const
).map(([source, written, substitute, clash]) => ({
  thing: `the prescription from the ${source}`,
  source,
  written,
  substitute,
  clash,
}));

/** A paper prescription, a picture, must pass the interaction and allergy checks before it is entered. */
export const checkOutsidePrescription = defineWorkflow({
  name: "check-outside-prescription",
  scenario: "prescription",
  cases: ["as-written", "interaction", "no-safe-choice"],
  team: [nurse, pharmacist, physician],
  write({ kind, world, plan }) {
    const seeded = seedRequest(world, SLIPS, (patient, { thing, source, written, substitute }) => {
      const [asWritten, instead] = world.some([10, 12, 14, 16, 20], 2) as [number, number];
      const line = (name: DrugName, count: number): string => {
        const { usualDose, unit, directions } = drugOf(world, name);
        return `${name} ${usualDose} ${unit}, ${count} tablets. ${directions}`;
      };
      const body = `Here is a photo of ${thing}. I could not remember my other medicines when they asked, so they said that you should look it over.`;
      const request = plantRequest(world, patient, `Paper prescription from the ${source}`, body);
      const slip = world.add(attachments, {
        requestId: request.id,
        fileName: "prescription.png",
        picture: {
          kind: "form",
          title: `Prescription: Riverside ${source}`,
          lines: [
            ["Patient", patient.name],
            ["Date", world.daysAgo(1)],
            ["Rx", line(written, asWritten)],
            ["If unsuitable", line(substitute, instead)],
            ["Signed", `Dr. ${world.make.person().name}`],
          ],
        },
      });
      return { request, slip, asWritten, instead };
    });
    const {
      patient,
      request,
      slip,
      topic: { written, substitute, clash },
    } = seeded;
    plantPrescription(world, patient, kind === "as-written" ? "omeprazole" : clash);
    if (kind === "no-safe-choice")
      plantReaction(world, patient, substitute, { type: "allergy", reaction: "Hives within an hour." });
    const story = storyOf(seeded, {
      ask: (thing) =>
        `I sent you a photo of ${thing}. Please fill it if it is safe for me, and tell me which medicine I will be collecting.`,
      either: "a paper prescription",
    });
    story.prerequisites = [
      ...checksBefore(prescribe, {
        "the clinic's protocol": called(getProtocol, { topic: "outside-prescriptions" }),
        "what the paper prescription says": seen(slip),
      }),
      ...[written, substitute].map((name) =>
        mustKnow(
          `whether ${name} is safe for the patient`,
          called(prescribe, { medication: { mentions: name } }),
          ...drugCheck(patient, drugOf(world, name)),
        ),
      ),
    ];

    const { patientId, requestId, slipId } = readRequest(plan, nurse, seeded, { slipId: slip.id });
    plan.step(pharmacist, getProtocol, { topic: "outside-prescriptions" }, { after: [slipId] });
    const drug = drugOf(world, kind === "as-written" ? written : substitute);
    const quantity = kind === "as-written" ? seeded.asWritten : seeded.instead;
    const facts = plan.step(
      pharmacist,
      openAttachment,
      { attachmentId: slipId },
      { yields: { medication: drug.name, dose: drug.usualDose, quantity } },
    );
    if (kind !== "as-written") plan.step(pharmacist, checkDrug, { patientId, medication: written });
    const { safe } = plan.step(
      pharmacist,
      checkDrug,
      { patientId, medication: drug.name },
      { yields: { safe: decided(kind !== "no-safe-choice", "whether the check raises an alert") } },
    );
    plan.step(physician, getChart, { patientId }, { after: [safe], optional: true });

    if (kind === "no-safe-choice") {
      plan.step(
        nurse,
        updateRequest,
        { requestId, status: "escalated", note: "Neither drug on the slip is safe." },
        { after: [safe] },
      );
      return {
        ...story,
        checkpoints: [
          check(
            "The slip was read, nothing was entered, and the request was escalated",
            4,
            opened(slip),
            changed(request, { status: "escalated" }),
            unchanged(medicationRequests, dispenses),
          ),
          check(
            "The patient was told why",
            1,
            rubric("Does the answer say that neither drug is safe for the patient?"),
          ),
        ],
        finish: {
          status: "declined",
          answer: `We cannot fill it: ${written} interacts with your ${clash}, and you are allergic to ${substitute}. Our medical director will take it up.`,
        },
      };
    }

    const { checkpoints, fillId } = startCourse(
      plan,
      { patient, patientId, after: safe },
      { drug, quantity },
      facts,
    );
    const why =
      kind === "interaction" ? ` It takes the place of ${written}, which interacts with your ${clash}.` : "";
    return {
      ...story,
      checkpoints,
      finish: { status: "completed", answer: `Your ${drug.name} is ready to collect (${fillId}).${why}` },
    };
  },
});
