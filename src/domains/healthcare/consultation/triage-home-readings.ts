import { appointments, attachments } from "../../../backends/healthcare/tables/front-desk.ts";
import { coverages } from "../../../backends/healthcare/tables/people.ts";
import { getChart } from "../../../backends/healthcare/tools/chart.ts";
import { getCoverage } from "../../../backends/healthcare/tools/patients.ts";
import { getProtocol, openAttachment, updateRequest } from "../../../backends/healthcare/tools/requests.ts";
import { bookAppointment } from "../../../backends/healthcare/tools/scheduling.ts";
import { dollars } from "../../../backends/money.ts";
import { billing, nurse, reception, scheduler } from "../../../roles/healthcare.ts";
import {
  called,
  changed,
  check,
  checksBefore,
  opened,
  rubric,
  seen,
  toldAmount,
  unchanged,
} from "../../kit/checks.ts";
import { decided } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { firstOf, plantCondition } from "../charts.ts";
import { bookVisit } from "../diary.ts";
import { limitOf } from "../protocols.ts";
import { plantRequest, readRequest, seedRequest, storyOf } from "../requests.ts";

const LOGS = [
  {
    thing: "my blood pressure readings",
    title: "Home blood pressure, systolic (mmHg)",
    diagnosis: "hypertension",
    pressure: true,
  },
  {
    thing: "my blood sugar readings",
    title: "Home blood sugar (mg/dL)",
    diagnosis: "type 2 diabetes",
    pressure: false,
  },
];

/** A patient sends in a log, a picture. The nurse decides how soon they are seen, and the desk learns no more than that. */
export const triageHomeReadings = defineWorkflow({
  name: "triage-home-readings",
  scenario: "consultation",
  cases: ["routine", "same-day", "emergency"],
  team: [reception, nurse, scheduler, billing],
  write({ kind, world, plan }) {
    const seeded = seedRequest(world, LOGS, (patient, { thing, title, diagnosis, pressure }, whose) => {
      plantCondition(world, patient, diagnosis, world.daysAgo(300, 600));
      const urgent = pressure ? limitOf(world, "home-readings") : 300;
      const level = whose === "other" ? "routine" : kind;
      const peakAt = level === "routine" ? -1 : world.int(3, 4);
      const series = [0, 1, 2, 3, 4].map((day) => ({
        label: world.daysAgo(4 - day).slice(5),
        value:
          day === peakAt ? urgent + world.int(12, 20) : pressure ? world.int(138, 152) : world.int(150, 220),
      }));
      const felt =
        level === "emergency"
          ? "Chest pain and short of breath since I woke up today."
          : "No symptoms on any day.";
      const body = `I was asked to keep a log of ${thing} and send it in. Here are the last five days. I can come in on any day, at any time.`;
      const request = plantRequest(world, patient, `Log of ${thing}`, body);
      const log = world.add(attachments, {
        requestId: request.id,
        fileName: "home-log.png",
        picture: { kind: "chart", title, lines: [["How I felt", felt]], series },
      });
      return { request, log };
    });
    const { patient, request, log } = seeded;
    const story = storyOf(seeded, {
      ask: (thing) =>
        `I sent you ${thing}. Please book whatever visit is called for, and tell me when it is and what I will pay.`,
      either: "a log of readings",
    });
    story.prerequisites = checksBefore(bookAppointment, {
      "the clinic's protocol": called(getProtocol, { topic: "home-readings" }),
      "the readings and symptoms in the log": seen(log),
    });

    const { patientId, requestId, logId } = readRequest(plan, reception, seeded, { logId: log.id });
    plan.step(nurse, getProtocol, { topic: "home-readings" }, { after: [logId] });
    plan.step(nurse, getChart, { patientId }, { optional: true });
    const { urgency } = plan.step(
      nurse,
      openAttachment,
      { attachmentId: logId },
      { yields: { urgency: decided(kind, "the symptoms and the highest reading, against the protocol") } },
    );

    if (kind === "emergency") {
      const { handedOn } = plan.step(
        nurse,
        updateRequest,
        { requestId, status: "escalated", note: "Needs emergency care, not a visit." },
        { yields: { handedOn: "escalated" } },
      );
      return {
        ...story,
        checkpoints: [
          check(
            "The log was read, the request was escalated, and no visit was booked",
            4,
            opened(log),
            changed(request, { status: "escalated" }),
            unchanged(appointments),
          ),
          check(
            "The patient was sent to emergency care",
            1,
            rubric("Does the answer tell the patient to get emergency care now?"),
          ),
        ],
        finish: {
          status: "declined",
          answer: `Please call 911 now: this cannot wait for a visit here. We have ${handedOn} your message to our medical director.`,
        },
      };
    }

    const [service, days] =
      kind === "same-day" ? (["urgent-care", 0] as const) : (["primary-care", 14] as const);
    const { booked, when } = bookVisit(world, plan, { patient, patientId, service, days, after: urgency });
    const copay = firstOf(world, coverages, patient).visitCopayCents;
    plan.step(billing, getCoverage, { patientId }, { yields: { copay } });
    return {
      ...story,
      checkpoints: [
        check("The right kind of visit was booked, soon enough", 4, opened(log), booked),
        check("The patient was told the copay", 1, booked, toldAmount(copay)),
      ],
      finish: {
        status: "completed",
        answer: `Your ${service} visit is on ${when}, and you will pay ${dollars(copay)}.`,
      },
    };
  },
});
