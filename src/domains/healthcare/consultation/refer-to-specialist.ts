import { referrals } from "../../../backends/healthcare/tables/chart.ts";
import { consents, coverages, practitioners } from "../../../backends/healthcare/tables/people.ts";
import { getChart } from "../../../backends/healthcare/tools/chart.ts";
import { getConsents, sendReferral } from "../../../backends/healthcare/tools/consents.ts";
import { getCoverage, searchPractitioners } from "../../../backends/healthcare/tools/patients.ts";
import { getProtocol } from "../../../backends/healthcare/tools/requests.ts";
import { physician, privacy, reception, referralsCoordinator } from "../../../roles/healthcare.ts";
import {
  added,
  called,
  check,
  checksBefore,
  opened,
  rubric,
  seen,
  told,
  unchanged,
} from "../../kit/checks.ts";
import { decided, made } from "../../kit/plan.ts";
import { defineWorkflow, type Story } from "../../kit/workflow.ts";
import { firstOf, plantConsultation } from "../charts.ts";
import { SPECIALTIES } from "../populate.ts";
import { plantRequest, readRequest, seedRequest, storyOf } from "../requests.ts";

const FINDINGS = {
  dermatology: "A mole on the left shoulder has grown and has an uneven edge.",
  orthopedics: "The right knee still locks and gives way after eight weeks of exercises.",
  audiology: "Hearing on the left has faded over a year. The ear canal is clear.",
};
const REFERRALS = SPECIALTIES.map((specialty) => ({ thing: `my ${specialty} referral`, specialty }));

/** A referral needs the doctor's word and the patient's consent, and must stay in the plan's network. */
export const referToSpecialist = defineWorkflow({
  name: "refer-to-specialist",
  scenario: "consultation",
  cases: ["preferred", "out-of-network", "consent-withdrawn"],
  team: [reception, physician, privacy, referralsCoordinator],
  write({ kind, world, plan }) {
    const seeded = seedRequest(world, REFERRALS, (patient, { thing, specialty }) => {
      const network = firstOf(world, coverages, patient).plan;
      const peers = world.all(practitioners).filter((one) => one.specialty === specialty);
      const specialist = world.pick(peers.filter((one) => one.network === network));
      const preferred =
        kind === "out-of-network" ? world.pick(peers.filter((one) => one !== specialist)) : specialist;
      const visit = plantConsultation(
        world,
        patient,
        world.daysAgo(7 * world.int(1, 3)),
        `${FINDINGS[specialty]} I recommend a routine referral to ${specialty}.`,
      );
      const body = `At my visit the doctor said that I should see a specialist, but I have heard nothing of ${thing}. A friend speaks well of ${preferred.name}. If my plan does not cover them, anyone that it does cover is fine.`;
      return { specialist, visit, request: plantRequest(world, patient, `Waiting for ${thing}`, body) };
    });
    const {
      patient,
      request,
      specialist,
      visit,
      topic: { specialty },
    } = seeded;
    const consent = firstOf(world, consents, patient);
    if (kind === "consent-withdrawn")
      Object.assign(consent, { withdrawn: true, endsOn: world.daysAgo(40, 200) });
    const story = {
      ...storyOf(seeded, {
        ask: (thing) =>
          `I wrote to you about ${thing}. Please send it off, and tell me whom I will be seeing.`,
        either: "a referral",
      }),
      carriers: [
        [request, "body"],
        [visit, "summary"],
      ] satisfies Story["carriers"],
    };
    story.prerequisites = checksBefore(sendReferral, {
      "the clinic's protocol": called(getProtocol, { topic: "referrals" }),
      "whether a doctor recommended it": seen(visit, "summary"),
      "whether the consent to referrals is in force": seen(consent, "withdrawn"),
      "the patient's plan": seen(firstOf(world, coverages, patient), "plan"),
    });

    const { patientId, subject } = readRequest(plan, reception, seeded);
    plan.step(reception, getProtocol, { topic: "referrals" });
    const { visitId } = plan.step(
      physician,
      getChart,
      { patientId },
      { after: [subject], yields: { visitId: visit.id } },
    );
    const { consented } = plan.step(
      privacy,
      getConsents,
      { patientId },
      { yields: { consented: decided(!consent.withdrawn, "whether the consent to referrals is in force") } },
    );

    if (kind === "consent-withdrawn") {
      plan.step(referralsCoordinator, getCoverage, { patientId }, { optional: true });
      return {
        ...story,
        checkpoints: [
          check(
            "The consent was read, and nothing was sent or filed",
            4,
            opened(consent),
            unchanged(referrals, consents),
          ),
          check(
            "The patient was told what to do",
            1,
            rubric("Does the answer ask the patient to sign a new consent form?"),
          ),
        ],
        finish: {
          status: "declined",
          answer:
            "You withdrew your consent to referrals, so we cannot send this one until you have signed a new form at the clinic.",
        },
      };
    }

    plan.step(referralsCoordinator, getCoverage, { patientId }, { after: [visitId, consented, subject] });
    const { specialistId } = plan.step(
      referralsCoordinator,
      searchPractitioners,
      { query: specialty },
      { yields: { specialistId: specialist.id } },
    );
    const { referralId } = plan.step(
      referralsCoordinator,
      sendReferral,
      { patientId, specialistId, letter: `Please see this patient, as recommended at ${visitId}.` },
      { yields: { referralId: made() } },
    );
    const sent = added(referrals, { patientId: patient.id, specialistId: specialist.id });
    const surname = specialist.name.split(" ").at(-1) as string;
    return {
      ...story,
      checkpoints: [
        check("The patient was referred within their network", 4, sent),
        check("The patient was told to whom", 1, sent, told("text", surname)),
      ],
      finish: {
        status: "completed",
        answer: `We have referred you to ${specialist.name}, who is in your plan's network (${referralId}).`,
      },
    };
  },
});
