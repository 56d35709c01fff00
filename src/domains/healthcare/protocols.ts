import { protocols } from "../../backends/healthcare/tables/front-desk.ts";
import { EARLY_REFILL_DAYS } from "../../backends/healthcare/tools/pharmacy.ts";
import type { RowOf } from "../../backends/table.ts";
import { seededRules } from "../kit/seeded-rules.ts";
import type { WorldBuilder } from "../kit/world-builder.ts";

type Topic = RowOf<typeof protocols>["topic"];

const rules = seededRules<Topic>(protocols, {
  "home-readings": {
    limits: [165, 170, 180],
    text: (systolic) =>
      `The nurse reads the whole log. If it notes chest pain, breathlessness or confusion, book nothing: escalate the request, and tell the patient to call 911 now. Otherwise go by the highest reading. A systolic pressure of ${systolic} or more, or a blood sugar of 300 or more, needs an urgent-care visit today. Anything lower needs a primary-care visit within 14 days. Book one visit only.`,
  },
  "lab-results": {
    limits: [7, 10, 14],
    text: (days) =>
      `The lab first confirms that the specimen was sound. If it was spoiled, the figure is neither released nor told: the physician orders the same test again, and no visit is booked. Otherwise the physician releases the result, and the patient may then be told it. A result outside its reference range needs one primary-care visit within ${days} days, where any treatment or further test is decided. A result within its range needs no visit.`,
  },
  referrals:
    "A referral needs a doctor's recommendation in the chart, which the physician confirms, and the patient's consent to referrals, which the privacy officer confirms. Without a consent in force, send nothing: the patient must sign a new form in person, and a message or a call will not do. Refer only within the network of the patient's plan: to the specialist whom they prefer if possible, and otherwise to the one of that specialty who is in it.",
  relatives:
    "A relative may be told what was found at a visit only under a disclosure consent that names them and is in force, and once the privacy officer has logged the disclosure. If the consent has ended, tell the relative nothing from the chart, log nothing, and send the patient a portal message that invites them to sign a new form in person. No consent covers counselling: say only that you cannot discuss that visit, and log nothing.",
  counselling:
    "A counselling session is put off only with the therapist's agreement. The therapist works out the latest acceptable date from the plan in their newest note, counting from that session, and gives that date alone. The scheduler moves the session to the patient's most preferred date that is no later. If there is none, the session stays where it is. What is said in counselling is disclosed to nobody, under any consent.",
  refills: {
    limits: [12, 15, 18],
    text: (months) =>
      `The pharmacist refills a prescription no sooner than ${EARLY_REFILL_DAYS} days before the last supply runs out, and declines an earlier request. If no fills are left, the physician renews it first, provided that the chart shows a visit in the last ${months} months. If it does not, nothing is renewed or dispensed, and the patient is asked to arrange a check-up. The patient pays their plan's prescription copay.`,
  },
  "outside-prescriptions":
    "The pharmacist checks a paper prescription against the patient's allergies and medicines, and a drug counts as safe when that check raises no alert. If the drug is safe, the physician enters it as written, and the pharmacist fills it. If it is not, do the same with the substitute that the prescriber allows, at the substitute's own dose and quantity. If neither is safe, enter nothing and escalate the request. Never stop or change another medicine to make room.",
  "prior-authorisation":
    "The insurer's notice gives its criteria. The pharmacist counts a trial from the day that a prescription started to the day that it ended, and the physician confirms the ground: a completed trial, or else an intolerance recorded in the chart. Apply only on a ground that the record bears out. If there is none, submit nothing, leave the prescriptions as they are, and tell the patient what is lacking.",
  "side-effects":
    "Mild nausea or stomach upset is no allergy: record nothing, keep the medicine, and advise taking it with food. Hives or an itchy rash is an allergy: record it, and the physician stops the medicine and prescribes its replacement from the formulary at the usual dose and quantity, which the pharmacist checks and fills. With swelling of the lips, tongue or throat, or wheezing, record the allergy, and the physician stops the medicine but prescribes nothing: escalate the request, and tell the patient to call 911 now.",
  "dose-changes": {
    limits: [30, 45, 60],
    text: (days) =>
      `The lab files every outside result. If its sample was collected more than ${days} days ago, the dose stays as it is. Otherwise the physician raises the dose by one step for a result above the report's target range, and lowers it by one step for a result below. A step is 25 mcg for levothyroxine and 100 mg for allopurinol. In every case the physician orders the same test again. A change of dose needs no new fill.`,
  },
});

export const { plant: plantProtocols, rowOn: protocolOn } = rules;

/** The number that this world's protocol on a topic turns on. */
export function limitOf(world: WorldBuilder, topic: Topic): number {
  return rules.on(world, topic).limit;
}
