import * as z from "zod";
import { matching } from "../../matching.ts";
import { idOf } from "../../table.ts";
import { defineTool } from "../../tool.ts";
import { coverages, patients, practitioners } from "../tables/people.ts";

export const searchPatients = defineTool({
  name: "search_patients",
  description: "Find patients by name or city.",
  input: z.object({ query: z.string() }),
  readOnly: true,
  run: ({ query }, store) => store.list(patients, matching(query, patients.id, patients.name, patients.city)),
});

export const getPatient = defineTool({
  name: "get_patient",
  description: "A patient's registration and the name of their doctor. It holds nothing clinical.",
  input: z.object({ patientId: idOf(patients) }),
  readOnly: true,
  async run({ patientId }, store) {
    const { birthDate: _, ...patient } = await store.open(patients, patientId);
    return { ...patient, doctor: (await store.peek(practitioners, patient.doctorId)).name };
  },
});

export const searchPractitioners = defineTool({
  name: "search_practitioners",
  description: "Find the clinic's staff and outside specialists, by name, specialty or insurance network.",
  input: z.object({ query: z.string() }),
  readOnly: true,
  run({ query }, store) {
    const { id, name, specialty, practice, network } = practitioners;
    return store.list(practitioners, matching(query, id, name, specialty, practice, network));
  },
});

export const getCoverage = defineTool({
  name: "get_coverage",
  description: "A patient's insurance: the plan, the member id and the copays.",
  input: z.object({ patientId: idOf(patients) }),
  readOnly: true,
  async run({ patientId }, store) {
    await store.peek(patients, patientId);
    return (await store.openAll(coverages, { patientId }))[0] ?? "This patient has no insurance on file.";
  },
});
