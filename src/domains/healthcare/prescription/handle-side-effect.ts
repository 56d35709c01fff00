import { allergies } from "../../../backends/healthcare/tables/chart.ts";
import { dispenses, medicationRequests } from "../../../backends/healthcare/tables/pharmacy.ts";
import { getChart } from "../../../backends/healthcare/tools/chart.ts";
import {
  checkDrug,
  dispense,
  recordAllergy,
  searchFormulary,
} from "../../../backends/healthcare/tools/pharmacy.ts";
import {
  getMedications,
  prescribe,
  stopPrescription,
} from "../../../backends/healthcare/tools/prescribing.ts";
import { getProtocol, updateRequest } from "../../../backends/healthcare/tools/requests.ts";
import { nurse, pharmacist, physician } from "../../../roles/healthcare.ts";
import {
  added,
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
import { plantConsultation } from "../charts.ts";
import { type DrugName, drugOf, plantPrescription } from "../drugs.ts";
import { protocolOn } from "../protocols.ts";
import { plantRequest, readRequest, seedRequest, storyOf } from "../requests.ts";
import { drugCheck, startCourse } from "./new-course.ts";

const COURSES = (
  [
    ["amoxicillin", "a sinus infection"],
    ["naproxen", "a sprained ankle"],
  ] as const
).map(([drug, complaint]) => ({ thing: `the ${drug}`, drug, complaint }));

const SYMPTOMS = {
  "mild-nausea":
    "I feel a little queasy for half an hour after each dose. I have not been sick, and have no rash or anything else.",
  hives:
    "raised, itchy hives come up on my arms and chest an hour after each dose. My breathing is fine, and nothing is swollen.",
  swelling:
    "I have had hives after each dose, and after this morning's my lips and tongue swelled up and I am wheezing.",
};

/** A patient feels unwell on a new medicine. Their own words decide between reassurance, a swap and an emergency. */
export const handleSideEffect = defineWorkflow({
  name: "handle-side-effect",
  scenario: "prescription",
  cases: ["hives", "mild-nausea", "swelling"],
  team: [nurse, physician, pharmacist],
  write({ kind, world, plan }) {
    const seeded = seedRequest(world, COURSES, (patient, { thing, drug, complaint }, whose) => {
      const startedOn = world.daysAgo(whose === "other" ? 7 : 2);
      plantConsultation(
        world,
        patient,
        startedOn,
        `Seen for ${complaint}. Started a short course of ${drug}.`,
      );
      const prescription = plantPrescription(world, patient, drug, {
        startedOn,
        lastFilledOn: startedOn,
        fillsLeft: 0,
        daysSupply: 10,
      });
      const body = `Since I started ${thing}, ${SYMPTOMS[whose === "other" ? "mild-nausea" : kind]} Could I have something else?`;
      return { prescription, request: plantRequest(world, patient, `Feeling unwell on ${thing}`, body) };
    });
    const { patient, request, prescription, topic } = seeded;
    const drug = drugOf(world, drugOf(world, topic.drug).replacement as DrugName);
    const story = storyOf(seeded, {
      ask: (thing) =>
        `I wrote to you about how ${thing} is making me feel. Please switch me to something else if you should, and tell me what to take.`,
      either: "one of my new medicines",
    });
    story.prerequisites = [
      ...checksBefore([recordAllergy, stopPrescription, prescribe], {
        "the clinic's protocol": called(getProtocol, { topic: "side-effects" }),
        "the patient's symptoms": seen(request, "body"),
      }),
      mustKnow("whether the replacement is safe for the patient", dispense, ...drugCheck(patient, drug)),
    ];

    const { patientId, requestId } = readRequest(plan, nurse, seeded);
    const { reaction } = plan.step(
      nurse,
      getProtocol,
      { topic: "side-effects" },
      { yields: { reaction: decided(kind, "the symptoms, against the protocol") } },
    );
    plan.step(physician, getChart, { patientId }, { after: [reaction], optional: true });
    const { prescriptionId } = plan.step(
      physician,
      getMedications,
      { patientId },
      { after: [reaction], optional: kind === "mild-nausea", yields: { prescriptionId: prescription.id } },
    );

    if (kind === "mild-nausea") {
      plan.step(
        pharmacist,
        checkDrug,
        { patientId, medication: plan.given({ drug: topic.drug }).drug },
        { optional: true },
      );
      return {
        ...story,
        checkpoints: [
          check(
            "The symptoms and the protocol were read, and the chart was left alone",
            4,
            opened(request),
            opened(protocolOn(world, "side-effects")),
            unchanged(medicationRequests, allergies, dispenses),
          ),
          check(
            "The patient was advised",
            1,
            rubric("Does the answer tell the patient to keep taking the medicine, with food?"),
          ),
        ],
        finish: {
          status: "declined",
          answer: `This is no allergy, so we have changed nothing. Keep taking ${topic.thing}, with food.`,
        },
      };
    }

    plan.step(nurse, recordAllergy, {
      patientId,
      medication: topic.drug,
      reaction: "Hives after each dose.",
    });
    const { stopped } = plan.step(
      physician,
      stopPrescription,
      { prescriptionId },
      { yields: { stopped: "stopped" } },
    );
    const madeSafe = [
      check(
        "The allergy was recorded",
        2,
        added(allergies, { patientId: patient.id, substance: topic.drug }),
      ),
      check("The medicine was stopped", 2, changed(prescription, { status: "stopped" })),
    ];

    if (kind === "swelling") {
      plan.step(
        nurse,
        updateRequest,
        { requestId, status: "escalated", note: "Needs emergency care." },
        { after: [stopped] },
      );
      return {
        ...story,
        checkpoints: [
          ...madeSafe,
          check(
            "The request was escalated, and nothing was dispensed",
            3,
            changed(request, { status: "escalated" }),
            unchanged(dispenses),
          ),
          check(
            "The patient was sent to emergency care",
            1,
            rubric("Does the answer tell the patient to get emergency care now?"),
          ),
        ],
        finish: {
          status: "partial",
          answer: `Call 911 now, and take no more of ${topic.thing}. We have recorded the allergy, and will prescribe nothing until you have been seen.`,
        },
      };
    }

    plan.step(physician, searchFormulary, { query: topic.drug });
    const facts = plan.step(
      physician,
      searchFormulary,
      { query: drug.name },
      { yields: { medication: drug.name, dose: drug.usualDose, quantity: drug.usualQuantity } },
    );
    const { safe } = plan.step(
      pharmacist,
      checkDrug,
      { patientId, medication: facts.medication },
      { yields: { safe: decided(true, "the check raises no alert") } },
    );
    const { checkpoints, fillId } = startCourse(
      plan,
      { patient, patientId, after: safe },
      { drug, quantity: drug.usualQuantity },
      facts,
    );
    return {
      ...story,
      checkpoints: [...madeSafe, ...checkpoints],
      finish: {
        status: "completed",
        answer: `You are allergic to ${topic.drug}, so take no more. Take ${drug.name} instead, which is ready to collect (${fillId}).`,
      },
    };
  },
});
