import * as z from "zod";
import { idOf, type RowOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { referrals } from "../tables/chart.ts";
import { consents, coverages, disclosures, patients, practitioners } from "../tables/people.ts";

function inForce({ withdrawn, endsOn }: RowOf<typeof consents>, today: string): boolean {
  return !withdrawn && (endsOn === null || endsOn >= today);
}

export const getConsents = defineTool({
  name: "get_consents",
  description: "Whom a patient has allowed the clinic to share their records with, and until when.",
  input: z.object({ patientId: idOf(patients) }),
  readOnly: true,
  async run({ patientId }, store) {
    await store.peek(patients, patientId);
    return store.openAll(consents, { patientId });
  },
});

export const recordConsent = defineTool({
  name: "record_consent",
  description: "File a consent form that the patient has signed in person at the clinic.",
  input: z.object({
    patientId: idOf(patients),
    purpose: z.enum(consents.purpose.enumValues),
    grantee: z.string().min(1),
  }),
  async run(consent, store) {
    await store.open(patients, consent.patientId);
    return store.insert(consents, { ...consent, signedOn: store.today });
  },
});

export const logDisclosure = defineTool({
  name: "log_disclosure",
  description:
    "Log what a relative is about to be told, under the consent that allows it. The privacy office reads the log.",
  input: z.object({ consentId: idOf(consents), what: z.string() }),
  writes: { what: "disclosures" },
  async run({ consentId, what }, store) {
    const consent = await store.open(consents, consentId);
    if (consent.purpose !== "disclosure") refuse("That consent is for referrals only.");
    if (!inForce(consent, store.today)) refuse("That consent is no longer in force.");
    return store.insert(disclosures, { patientId: consent.patientId, consentId, what });
  },
});

export const sendReferral = defineTool({
  name: "send_referral",
  description: "Refer a patient to an outside specialist, who reads the letter and arranges the visit.",
  input: z.object({ patientId: idOf(patients), specialistId: idOf(practitioners), letter: z.string() }),
  writes: { letter: "referrals" },
  async run({ patientId, specialistId, letter }, store) {
    await store.open(patients, patientId);
    const { network } = await store.peek(practitioners, specialistId);
    if (!network) refuse("That is one of the clinic's own staff, and needs no referral.");
    const given = await store.peekAll(consents, { patientId, purpose: "referrals" });
    if (!given.some((consent) => inForce(consent, store.today)))
      refuse("The patient has no consent in force for referrals.");
    const [covered] = await store.peekAll(coverages, { patientId, status: "active", plan: network });
    if (!covered) refuse("That specialist is not in the network of the patient's plan.");
    const [sent] = await store.peekAll(referrals, { patientId, specialistId });
    if (sent) refuse(`The patient has already been referred there (${sent.id}).`);
    return store.insert(referrals, { patientId, specialistId, letter });
  },
});
