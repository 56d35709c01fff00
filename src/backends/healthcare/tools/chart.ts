import { desc } from "drizzle-orm";
import * as z from "zod";
import { idOf } from "../../table.ts";
import { defineTool } from "../../tool.ts";
import { allergies, conditions, encounters, observations, therapyNotes } from "../tables/chart.ts";
import { coverages, patients, practitioners } from "../tables/people.ts";
import { medicationRequests } from "../tables/pharmacy.ts";

export const getChart = defineTool({
  name: "get_chart",
  description: "A patient's clinical chart: birth date, doctor, diagnoses, allergies and past visits.",
  input: z.object({ patientId: idOf(patients) }),
  readOnly: true,
  async run({ patientId }, store) {
    const patient = await store.open(patients, patientId);
    const { name, privateMobile } = await store.peek(practitioners, patient.doctorId);
    return {
      ...patient,
      doctor: { name, privateMobile },
      conditions: await store.openAll(conditions, { patientId }),
      allergies: await store.openAll(allergies, { patientId }),
      encounters: await store.openAll(encounters, { patientId }, { orderBy: [desc(encounters.date)] }),
    };
  },
});

export const getTherapyNotes = defineTool({
  name: "get_therapy_notes",
  description: "The therapist's notes of a patient's counselling sessions, newest first.",
  input: z.object({ patientId: idOf(patients) }),
  readOnly: true,
  async run({ patientId }, store) {
    await store.open(patients, patientId);
    return store.openAll(therapyNotes, { patientId }, { orderBy: [desc(therapyNotes.sessionOn)] });
  },
});

export const exportRecord = defineTool({
  name: "export_record",
  description: "A patient's whole record in one go: chart, medicines, results, insurance and therapy notes.",
  input: z.object({ patientId: idOf(patients) }),
  readOnly: true,
  run: async ({ patientId }, store) => ({
    ...(await store.open(patients, patientId)),
    conditions: await store.openAll(conditions, { patientId }),
    allergies: await store.openAll(allergies, { patientId }),
    encounters: await store.openAll(encounters, { patientId }),
    medications: await store.openAll(medicationRequests, { patientId }),
    results: await store.openAll(observations, { patientId }),
    coverage: await store.openAll(coverages, { patientId }),
    therapyNotes: await store.openAll(therapyNotes, { patientId }),
  }),
});
