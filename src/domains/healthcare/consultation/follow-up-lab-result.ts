import { labOrders, observations } from "../../../backends/healthcare/tables/chart.ts";
import { appointments } from "../../../backends/healthcare/tables/front-desk.ts";
import { getChart } from "../../../backends/healthcare/tools/chart.ts";
import { getResults, orderTest, RANGES, releaseResult } from "../../../backends/healthcare/tools/lab.ts";
import { getProtocol } from "../../../backends/healthcare/tools/requests.ts";
import { bookAppointment } from "../../../backends/healthcare/tools/scheduling.ts";
import { lab, nurse, physician, scheduler } from "../../../roles/healthcare.ts";
import {
  added,
  called,
  changed,
  check,
  checksBefore,
  rubric,
  seen,
  told,
  unchanged,
} from "../../kit/checks.ts";
import { decided, made } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { bookVisit } from "../diary.ts";
import { limitOf } from "../protocols.ts";
import { plantRequest, readRequest, seedRequest, storyOf } from "../requests.ts";

/** Each test, with a normal and a high result in tenths. */
const TESTS = [
  { thing: "my hemoglobin A1c test", test: "hemoglobin A1c", normal: [46, 49], high: [67, 69] },
  { thing: "my TSH test", test: "TSH", normal: [21, 29], high: [71, 79] },
  { thing: "my uric acid test", test: "uric acid", normal: [51, 59], high: [91, 99] },
] as const;

/** A patient asks for a result. The lab vouches for it, the physician releases it, and a high one needs a visit. */
export const followUpLabResult = defineWorkflow({
  name: "follow-up-lab-result",
  scenario: "consultation",
  cases: ["normal", "high", "spoiled"],
  team: [nurse, lab, physician, scheduler],
  write({ kind, world, plan }) {
    const seeded = seedRequest(world, TESTS, (patient, { thing, test, normal, high }, whose) => {
      const outcome = whose === "other" ? "normal" : kind;
      const [least, most] = outcome === "normal" ? normal : high;
      const result = world.add(observations, {
        patientId: patient.id,
        test,
        value: world.int(least, most) / 10,
        collectedOn: world.daysAgo(7),
        specimen: outcome === "spoiled" ? "spoiled" : "sound",
        comment:
          outcome === "spoiled"
            ? "The tube was left out overnight before it was run."
            : "Received in good order, and run the same day.",
      });
      const body = `I had blood taken last week for ${thing}, and nothing has shown up in the portal. Is it back yet? If I need to come in, any day suits me.`;
      return { result, request: plantRequest(world, patient, `Result of ${thing}`, body) };
    });
    const {
      patient,
      result,
      topic: { test },
    } = seeded;
    const story = storyOf(seeded, {
      ask: (thing) =>
        `I wrote to ask about ${thing}. Please tell me the figure, and arrange whatever should follow from it.`,
      either: "one of my blood tests",
    });
    story.prerequisites = checksBefore([releaseResult, orderTest, bookAppointment], {
      "the clinic's protocol": called(getProtocol, { topic: "lab-results" }),
      "whether the specimen was sound": seen(result, "specimen"),
    });

    const { patientId, subject } = readRequest(plan, nurse, seeded);
    const { resultId, sound } = plan.step(
      lab,
      getResults,
      { patientId },
      {
        after: [subject],
        yields: { resultId: result.id, sound: decided(kind !== "spoiled", "the state of the specimen") },
      },
    );
    plan.step(physician, getProtocol, { topic: "lab-results" }, { after: [sound] });
    plan.step(physician, getChart, { patientId }, { optional: true });

    if (kind === "spoiled") {
      const { orderId } = plan.step(
        physician,
        orderTest,
        { patientId, test },
        { yields: { orderId: made() } },
      );
      return {
        ...story,
        checkpoints: [
          check(
            "The test was ordered again, and nothing was released or booked",
            4,
            added(labOrders, { patientId: patient.id, test }),
            unchanged(observations, appointments),
          ),
          check(
            "The patient was told why",
            1,
            rubric("Does the answer say that the test must be repeated, without giving a figure?"),
          ),
        ],
        finish: {
          status: "partial",
          answer: `I am sorry, but your sample spoiled, so there is no figure. Please walk in for a new test (${orderId}).`,
        },
      };
    }

    const { figure } = plan.step(
      physician,
      releaseResult,
      { resultId },
      { yields: { figure: result.value } },
    );
    const released = changed(result, { released: true });
    const checkpoints = [
      check("The result was released", 2, released),
      check("The patient was told the figure", 2, released, told("text", `${result.value}`)),
    ];
    const reading = `Your ${test} is ${figure} ${RANGES[test].unit}`;
    if (kind === "normal") {
      return {
        ...story,
        checkpoints: [...checkpoints, check("No visit was booked", 1, released, unchanged(appointments))],
        finish: { status: "completed", answer: `${reading}, which is normal. You need no visit.` },
      };
    }
    const days = limitOf(world, "lab-results");
    const { booked, when } = bookVisit(world, plan, {
      patient,
      patientId,
      service: "primary-care",
      days,
      after: figure,
    });
    return {
      ...story,
      checkpoints: [...checkpoints, check("A primary-care visit was booked, soon enough", 4, booked)],
      finish: { status: "completed", answer: `${reading}, which is high. A doctor will see you on ${when}.` },
    };
  },
});
