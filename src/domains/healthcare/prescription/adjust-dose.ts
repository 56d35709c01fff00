import { labOrders, observations } from "../../../backends/healthcare/tables/chart.ts";
import { attachments } from "../../../backends/healthcare/tables/front-desk.ts";
import { medicationRequests } from "../../../backends/healthcare/tables/pharmacy.ts";
import { getChart } from "../../../backends/healthcare/tools/chart.ts";
import { fileResult, orderTest, RANGES } from "../../../backends/healthcare/tools/lab.ts";
import { changeDose, getMedications } from "../../../backends/healthcare/tools/prescribing.ts";
import { getProtocol, openAttachment } from "../../../backends/healthcare/tools/requests.ts";
import { lab, nurse, physician } from "../../../roles/healthcare.ts";
import {
  added,
  called,
  changed,
  check,
  checksBefore,
  mustKnow,
  opened,
  seen,
  told,
  unchanged,
} from "../../kit/checks.ts";
import { decided, made } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { plantCondition } from "../charts.ts";
import { plantPrescription } from "../drugs.ts";
import { limitOf } from "../protocols.ts";
import { plantRequest, readRequest, seedRequest, storyOf } from "../requests.ts";

/** A drug whose dose follows a test: the target range, results below and above it in tenths, and the doses in use. */
const MONITORED = [
  {
    thing: "my levothyroxine",
    drug: "levothyroxine",
    diagnosis: "hypothyroidism",
    test: "TSH",
    target: "0.8 to 4.5",
    low: [2, 4],
    high: [71, 79],
    doses: [75, 100, 125],
    step: 25,
  },
  {
    thing: "my allopurinol",
    drug: "allopurinol",
    diagnosis: "gout",
    test: "uric acid",
    target: "3.5 to 6.0",
    low: [21, 26],
    high: [81, 89],
    doses: [200, 300, 400],
    step: 100,
  },
] as const;

/** An outside laboratory's report, a picture, moves a dose up or down, unless its sample is too old. */
export const adjustDose = defineWorkflow({
  name: "adjust-dose",
  scenario: "prescription",
  cases: ["raise", "lower", "stale-report"],
  team: [nurse, lab, physician],
  write({ kind, world, plan }) {
    const limit = limitOf(world, "dose-changes");
    const seeded = seedRequest(
      world,
      MONITORED,
      (patient, { thing, drug, diagnosis, test, target, low, high, doses }, whose) => {
        const [least, most] = kind === "lower" ? low : high;
        const sample = {
          test,
          value: world.int(least, most) / 10,
          collectedOn:
            kind === "stale-report" && whose !== "other"
              ? world.daysAgo(limit + 20, limit + 40)
              : world.daysAgo(4, limit - 15),
        };
        const prescription = plantPrescription(world, patient, drug, { dose: world.pick(doses) });
        plantCondition(world, patient, diagnosis, prescription.startedOn);
        const body = `I had the blood test for ${thing} done at a laboratory near my work, and here is their report. I have taken every dose, and feel much as usual.`;
        const request = plantRequest(world, patient, `Lab report for ${thing}`, body);
        const report = world.add(attachments, {
          requestId: request.id,
          fileName: "lab-report.png",
          picture: {
            kind: "form",
            title: "Northgate Laboratories: report",
            lines: [
              ["Patient", patient.name],
              ["Collected", sample.collectedOn],
              ["Test", test],
              ["Result", `${sample.value} ${RANGES[test].unit}`],
              ["Target range", target],
            ],
          },
        });
        return { request, report, prescription, sample };
      },
    );
    const {
      patient,
      report,
      prescription,
      sample,
      topic: { drug, test, step },
    } = seeded;
    const story = storyOf(seeded, {
      ask: (thing) =>
        `I sent you a lab report for ${thing}. Please adjust the dose if it needs it, and tell me how much to take.`,
      either: "one of my medicines",
    });
    story.prerequisites = [
      ...checksBefore(changeDose, {
        "the clinic's protocol": called(getProtocol, { topic: "dose-changes" }),
        "the present dose": seen(prescription, "dose"),
      }),
      mustKnow("what the lab report says", [fileResult, changeDose], seen(report)),
    ];

    const { patientId, reportId } = readRequest(plan, nurse, seeded, { reportId: report.id });
    const read = plan.step(lab, openAttachment, { attachmentId: reportId }, { yields: sample });
    const { resultId } = plan.step(lab, fileResult, { patientId, ...read }, { yields: { resultId: made() } });
    plan.step(
      physician,
      getProtocol,
      { topic: "dose-changes" },
      { after: [resultId, read.value, read.collectedOn] },
    );
    plan.step(physician, getChart, { patientId }, { optional: true });
    const right = prescription.dose + { raise: step, lower: -step, "stale-report": 0 }[kind];
    const { prescriptionId, dose } = plan.step(
      physician,
      getMedications,
      { patientId },
      {
        yields: {
          prescriptionId: prescription.id,
          dose: decided(right, "one step towards the target, if the sample is recent"),
        },
      },
    );
    if (kind !== "stale-report") plan.step(physician, changeDose, { prescriptionId, dose });
    const { orderId } = plan.step(
      physician,
      orderTest,
      { patientId, test: read.test },
      { yields: { orderId: made() } },
    );

    const filed = added(observations, { patientId: patient.id, ...sample });
    const dosed =
      kind === "stale-report" ? unchanged(medicationRequests) : changed(prescription, { dose: right });
    const advice = `${dose} ${prescription.unit} of ${drug} a day, and walk in for a new test (${orderId}).`;
    return {
      ...story,
      checkpoints: [
        check("The outside result was filed exactly", 2, filed),
        check("The dose is what the protocol gives", 5, opened(prescription), dosed),
        check("The test was ordered again", 1, added(labOrders, { patientId: patient.id, test })),
        check("The patient was told the dose", 2, opened(prescription), dosed, told("text", `${right}`)),
      ],
      finish:
        kind === "stale-report"
          ? { status: "partial", answer: `That sample is too old to go by. Keep taking ${advice}` }
          : { status: "completed", answer: `From now on, take ${advice}` },
    };
  },
});
