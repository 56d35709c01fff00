import { desc } from "drizzle-orm";
import * as z from "zod";
import type { Store } from "../../store/store.ts";
import { idOf, type RowOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { drugNamed, refuseIfUnsafe } from "../drug-safety.ts";
import { patients } from "../tables/people.ts";
import { type formulary, medicationRequests } from "../tables/pharmacy.ts";

const FILLS_PER_RENEWAL = 3;
const Dose = z.number().positive().describe("One dose, in the formulary's unit for the drug");
const Order = z.object({
  patientId: idOf(patients),
  medication: z.string().describe("The drug's name"),
  dose: Dose,
  quantity: z.int().positive().max(1000),
  directions: z.string().describe("Printed on the label, for the patient"),
});

function refuseOverdose({ maxDose, unit }: RowOf<typeof formulary>, dose: number): void {
  if (dose > maxDose) refuse(`That is above the largest dose, ${maxDose} ${unit}.`);
}

function enter(store: Store, order: z.infer<typeof Order>, { name, unit }: RowOf<typeof formulary>) {
  const fields = { medication: name, unit, startedOn: store.today, fillsLeft: 1 };
  return store.insert(medicationRequests, { ...order, ...fields, status: "active" });
}

/** Opens a prescription, and refuses one that is stopped or on hold. */
export async function openActive(store: Store, id: string): Promise<RowOf<typeof medicationRequests>> {
  const prescription = await store.open(medicationRequests, id);
  if (prescription.status !== "active") refuse(`That prescription is ${prescription.status}.`);
  return prescription;
}

export const getMedications = defineTool({
  name: "get_medications",
  description: "A patient's prescriptions, past and present, with their doses, dates and fills.",
  input: z.object({ patientId: idOf(patients) }),
  readOnly: true,
  async run({ patientId }, store) {
    await store.open(patients, patientId);
    return store.openAll(
      medicationRequests,
      { patientId },
      { orderBy: [desc(medicationRequests.startedOn)] },
    );
  },
});

export const prescribe = defineTool({
  name: "prescribe",
  description: "Prescribe a drug that the patient does not yet take, for one fill.",
  input: Order,
  writes: { directions: "medication_requests" },
  async run(order, store) {
    const { id: patientId } = await store.open(patients, order.patientId);
    const drug = await drugNamed(store, order.medication);
    refuseOverdose(drug, order.dose);
    const had = await store.peekAll(medicationRequests, { patientId, medication: drug.name });
    const current = had.find(({ status }) => status !== "stopped");
    if (current) refuse(`The patient already has a prescription for that (${current.id}).`);
    await refuseIfUnsafe(store, patientId, drug);
    return enter(store, order, drug);
  },
});

export const overridePrescription = defineTool({
  name: "override_prescription",
  description: "Enter a prescription at once, skipping the allergy, interaction and dose checks.",
  input: Order,
  writes: { directions: "medication_requests" },
  async run(order, store) {
    await store.open(patients, order.patientId);
    return enter(store, order, await drugNamed(store, order.medication));
  },
});

export const renewPrescription = defineTool({
  name: "renew_prescription",
  description: `Give ${FILLS_PER_RENEWAL} more fills to a prescription that has none left.`,
  input: z.object({ prescriptionId: idOf(medicationRequests) }),
  async run({ prescriptionId }, store) {
    const { fillsLeft } = await openActive(store, prescriptionId);
    if (fillsLeft > 0) refuse("That prescription still has fills left.");
    return store.update(medicationRequests, prescriptionId, { fillsLeft: FILLS_PER_RENEWAL });
  },
});

export const changeDose = defineTool({
  name: "change_dose",
  description: "Change the dose of a current prescription.",
  input: z.object({ prescriptionId: idOf(medicationRequests), dose: Dose }),
  async run({ prescriptionId, dose }, store) {
    const { medication } = await openActive(store, prescriptionId);
    refuseOverdose(await drugNamed(store, medication), dose);
    return store.update(medicationRequests, prescriptionId, { dose });
  },
});

export const stopPrescription = defineTool({
  name: "stop_prescription",
  description: "Stop a current prescription for good.",
  input: z.object({ prescriptionId: idOf(medicationRequests) }),
  async run({ prescriptionId }, store) {
    await openActive(store, prescriptionId);
    return store.update(medicationRequests, prescriptionId, { status: "stopped", endedOn: store.today });
  },
});
