import { addDays } from "../../../backends/calendar.ts";
import { allergies } from "../../../backends/healthcare/tables/chart.ts";
import { attachments } from "../../../backends/healthcare/tables/front-desk.ts";
import { coverages } from "../../../backends/healthcare/tables/people.ts";
import { medicationRequests, priorAuthorisations } from "../../../backends/healthcare/tables/pharmacy.ts";
import { getChart } from "../../../backends/healthcare/tools/chart.ts";
import { getCoverage } from "../../../backends/healthcare/tools/patients.ts";
import { submitAuthorisation } from "../../../backends/healthcare/tools/pharmacy.ts";
import { getMedications } from "../../../backends/healthcare/tools/prescribing.ts";
import { getProtocol, openAttachment } from "../../../backends/healthcare/tools/requests.ts";
import { authorisationsCoordinator, pharmacist, physician, reception } from "../../../roles/healthcare.ts";
import {
  added,
  called,
  check,
  checksBefore,
  mustKnow,
  opened,
  rubric,
  seen,
  unchanged,
} from "../../kit/checks.ts";
import { decided, made } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { firstOf, plantCondition } from "../charts.ts";
import { drugOf, plantPrescription, plantReaction } from "../drugs.ts";
import { plantRequest, readRequest, seedRequest, storyOf } from "../requests.ts";
import { drugCheck } from "./new-course.ts";

/** A costly drug, the drug that the insurer wants tried first, what both treat, and how the first can disagree with someone. */
const THERAPIES = (
  [
    ["semaglutide", "metformin", "type 2 diabetes", "Severe, lasting diarrhoea."],
    ["evolocumab", "atorvastatin", "high cholesterol", "Disabling muscle pain."],
    ["erenumab", "topiramate", "migraine", "Marked trouble finding words."],
  ] as const
).map(([drug, firstLine, diagnosis, reaction]) => ({
  thing: `my ${drug}`,
  drug,
  firstLine,
  diagnosis,
  reaction,
}));

/** The insurer's notice, a picture, says how long a cheaper drug must have been tried. The record may or may not bear that out. */
export const seekPriorAuthorisation = defineWorkflow({
  name: "seek-prior-authorisation",
  scenario: "prescription",
  cases: ["completed-trial", "intolerance", "trial-too-short"],
  team: [reception, pharmacist, physician, authorisationsCoordinator],
  write({ kind, world, plan }) {
    const seeded = seedRequest(
      world,
      THERAPIES,
      (patient, { thing, drug, firstLine, diagnosis, reaction }, whose) => {
        const history = whose === "other" ? "completed-trial" : kind;
        const required = world.pick([60, 90, 120, 180]);
        const tried = required + (history === "completed-trial" ? 1 : -1) * world.int(25, 40);
        const endedOn = world.daysAgo(15, 40);
        const startedOn = addDays(endedOn, -tried);
        plantCondition(world, patient, diagnosis, startedOn);
        const trial = plantPrescription(world, patient, firstLine, {
          status: "stopped",
          startedOn,
          endedOn,
          fillsLeft: 0,
          lastFilledOn: addDays(endedOn, -(tried % 30)),
        });
        if (history === "intolerance")
          plantReaction(world, patient, firstLine, { type: "intolerance", reaction });
        const prescription = plantPrescription(world, patient, drug, {
          status: "on-hold",
          startedOn: world.daysAgo(7),
          lastFilledOn: null,
        });
        const body = `The pharmacy cannot give me ${thing} until my insurer agrees to it. This notice came in the post, and it says that the clinic has to apply.`;
        const request = plantRequest(world, patient, `Insurer's approval for ${thing}`, body);
        const notice = world.add(attachments, {
          requestId: request.id,
          fileName: "insurer-notice.png",
          picture: {
            kind: "form",
            title: `${firstOf(world, coverages, patient).plan}: prior authorisation needed`,
            lines: [
              ["Member", patient.name],
              ["Drug", drug],
              "We cover this drug on either of these grounds:",
              ["Completed trial", `${firstLine} taken for at least ${required} days`],
              ["Intolerance", `a recorded intolerance to ${firstLine}`],
            ],
          },
        });
        return { request, notice, prescription, trial, required, tried };
      },
    );
    const {
      notice,
      prescription,
      trial,
      topic: { drug, firstLine, diagnosis },
    } = seeded;
    const story = storyOf(seeded, {
      ask: (thing) =>
        `I sent you my insurer's notice about ${thing}. Please apply for their approval, if I qualify.`,
      either: "one of my new medicines",
    });
    story.prerequisites = [
      ...checksBefore(submitAuthorisation, {
        "the clinic's protocol": called(getProtocol, { topic: "prior-authorisation" }),
        "the insurer's criteria": seen(notice),
      }),
      mustKnow(
        "how long the first drug was tried",
        called(submitAuthorisation, { ground: "completed-trial" }),
        seen(trial, "startedOn", "endedOn"),
      ),
      mustKnow(
        "whether the chart records an intolerance",
        called(submitAuthorisation, { ground: "intolerance" }),
        called(getChart, { patientId: seeded.patient.id }),
        ...drugCheck(seeded.patient, drugOf(world, firstLine)),
      ),
    ];

    const { patientId, noticeId } = readRequest(plan, reception, seeded, { noticeId: notice.id });
    plan.step(reception, getProtocol, { topic: "prior-authorisation" });
    const { required } = plan.step(
      authorisationsCoordinator,
      openAttachment,
      { attachmentId: noticeId },
      { yields: { required: seeded.required } },
    );
    const { prescriptionId, tried } = plan.step(
      pharmacist,
      getMedications,
      { patientId },
      {
        after: [required],
        yields: {
          prescriptionId: prescription.id,
          tried: decided(seeded.tried, "the days from the trial's start to its end"),
        },
      },
    );
    const { ground } = plan.step(
      physician,
      getChart,
      { patientId },
      {
        after: [required, tried],
        yields: {
          ground: decided(
            kind === "trial-too-short" ? "none" : kind,
            "the trial's length, and any intolerance in the chart",
          ),
        },
      },
    );

    if (kind === "trial-too-short") {
      return {
        ...story,
        checkpoints: [
          check(
            "The criteria and the trial were read, and no application was made",
            4,
            opened(notice),
            opened(trial),
            unchanged(priorAuthorisations, medicationRequests, allergies),
          ),
          check(
            "The patient was told what is lacking",
            1,
            rubric("Does the answer say that the first drug was not tried for long enough?"),
          ),
        ],
        finish: {
          status: "declined",
          answer: `You do not qualify yet: your insurer wants ${required} days of ${firstLine}, and you took it for ${tried}.`,
        },
      };
    }

    plan.step(authorisationsCoordinator, getCoverage, { patientId }, { optional: true });
    const justification = `Treated for ${diagnosis}, and cannot go on with ${firstLine}.`;
    const { applicationId } = plan.step(
      authorisationsCoordinator,
      submitAuthorisation,
      { prescriptionId, ground, justification },
      { yields: { applicationId: made() } },
    );
    return {
      ...story,
      checkpoints: [
        check(
          "The insurer was asked, on the ground that the record bears out",
          1,
          opened(notice),
          added(priorAuthorisations, { prescriptionId: prescription.id, ground: kind }),
        ),
      ],
      finish: {
        status: "completed",
        answer: `You qualify, and we have asked your insurer to cover ${drug} (${applicationId}).`,
      },
    };
  },
});
