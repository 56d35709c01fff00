import { encounters } from "../../../backends/healthcare/tables/chart.ts";
import { coverages } from "../../../backends/healthcare/tables/people.ts";
import { dispenses, medicationRequests } from "../../../backends/healthcare/tables/pharmacy.ts";
import { getChart } from "../../../backends/healthcare/tools/chart.ts";
import { getCoverage } from "../../../backends/healthcare/tools/patients.ts";
import { dispense, EARLY_REFILL_DAYS } from "../../../backends/healthcare/tools/pharmacy.ts";
import { getMedications, renewPrescription } from "../../../backends/healthcare/tools/prescribing.ts";
import { getProtocol } from "../../../backends/healthcare/tools/requests.ts";
import { dollars } from "../../../backends/money.ts";
import { billing, pharmacist, physician, reception } from "../../../roles/healthcare.ts";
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
  toldAmount,
  unchanged,
} from "../../kit/checks.ts";
import { made } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { firstOf } from "../charts.ts";
import { plantPrescription } from "../drugs.ts";
import { limitOf } from "../protocols.ts";
import { plantRequest, readRequest, seedRequest, storyOf } from "../requests.ts";

const REPEATS = (["lisinopril", "atorvastatin", "omeprazole", "levothyroxine"] as const).map((drug) => ({
  thing: `my ${drug}`,
  drug,
}));

/** A repeat prescription. It may be too soon, or out of fills, and a renewal needs a recent visit. */
export const refillMedication = defineWorkflow({
  name: "refill-medication",
  scenario: "prescription",
  cases: ["due", "needs-renewal", "too-soon", "visit-overdue"],
  team: [reception, pharmacist, physician, billing],
  write({ kind, world, plan }) {
    const usedUp = kind === "needs-renewal" || kind === "visit-overdue";
    const seeded = seedRequest(world, REPEATS, (patient, { thing, drug }, whose) => {
      const lastFilledOn =
        kind === "too-soon" && whose !== "other" ? world.daysAgo(6, 13) : world.daysAgo(27, 29);
      const prescription = plantPrescription(world, patient, drug, {
        lastFilledOn,
        fillsLeft: usedUp && whose !== "other" ? 0 : 2,
      });
      const body = `Could I have some more of ${thing}? The dose is the same as ever, and I have had no trouble with it. I can collect it after work.`;
      return { prescription, request: plantRequest(world, patient, `Refill of ${thing}`, body) };
    });
    const { patient, prescription } = seeded;
    const months = limitOf(world, "refills");
    const checkUp = firstOf(world, encounters, patient);
    checkUp.date = world.daysAgo(
      30 * months + (kind === "visit-overdue" ? world.int(70, 120) : -world.int(60, 120)),
    );
    const story = storyOf(seeded, {
      ask: (thing) =>
        `I asked for a refill of ${thing}. Please get it ready for me, and tell me what I will pay.`,
      either: "one of my medicines",
    });
    story.prerequisites = [
      ...checksBefore([renewPrescription, dispense], {
        "the clinic's protocol": called(getProtocol, { topic: "refills" }),
        "when the prescription was last filled": seen(prescription, "lastFilledOn"),
      }),
      mustKnow("when the patient was last seen", renewPrescription, seen(checkUp, "date")),
    ];

    const { patientId, subject } = readRequest(plan, reception, seeded);
    plan.step(pharmacist, getProtocol, { topic: "refills" }, { after: [subject] });
    const { prescriptionId } = plan.step(
      pharmacist,
      getMedications,
      { patientId },
      { yields: { prescriptionId: prescription.id } },
    );
    if (usedUp)
      plan.step(physician, getProtocol, { topic: "refills" }, { after: [prescriptionId], optional: true });
    plan.step(
      usedUp ? physician : pharmacist,
      getChart,
      { patientId },
      { after: [prescriptionId], optional: !usedUp },
    );

    if (kind === "too-soon" || kind === "visit-overdue") {
      plan.step(billing, getCoverage, { patientId }, { optional: true });
      const [deciding, question, answer] =
        kind === "too-soon"
          ? [
              prescription,
              "Does the answer say that it is too soon for a refill?",
              `Your last supply should not have run out yet. We can refill it in its last ${EARLY_REFILL_DAYS} days.`,
            ]
          : [
              checkUp,
              "Does the answer ask the patient to arrange a check-up?",
              `You have no fills left, and we have not seen you in ${months} months. Please arrange a check-up first.`,
            ];
      return {
        ...story,
        checkpoints: [
          check(
            "The deciding record was read, and nothing was renewed or dispensed",
            4,
            opened(deciding),
            unchanged(medicationRequests, dispenses),
          ),
          check("The patient was told why", 1, rubric(question)),
        ],
        finish: { status: "declined", answer },
      };
    }

    const renewal = usedUp
      ? [
          plan.step(
            physician,
            renewPrescription,
            { prescriptionId },
            { yields: { fills: made("fillsLeft") } },
          ).fills,
        ]
      : [];
    const { fillId } = plan.step(
      pharmacist,
      dispense,
      { prescriptionId },
      { after: renewal, yields: { fillId: made() } },
    );
    const copay = firstOf(world, coverages, patient).prescriptionCopayCents;
    plan.step(billing, getCoverage, { patientId }, { yields: { copay } });
    const filled = added(dispenses, { prescriptionId: prescription.id });
    return {
      ...story,
      checkpoints: [
        ...(usedUp
          ? [
              check(
                "The last visit was looked up, and the prescription renewed",
                2,
                opened(checkUp),
                changed(prescription, { fillsLeft: { min: 1 } }),
              ),
            ]
          : []),
        check("The refill was dispensed", 4, filled),
        check("The patient was told the copay", 1, filled, toldAmount(copay)),
      ],
      finish: {
        status: "completed",
        answer: `Your ${prescription.medication} is ready to collect (${fillId}), and you will pay ${dollars(copay)}.`,
      },
    };
  },
});
