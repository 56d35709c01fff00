import {
  dispenses,
  type formulary,
  medicationRequests,
} from "../../../backends/healthcare/tables/pharmacy.ts";
import { checkDrug, dispense } from "../../../backends/healthcare/tools/pharmacy.ts";
import { prescribe } from "../../../backends/healthcare/tools/prescribing.ts";
import type { RowOf } from "../../../backends/table.ts";
import type { Checkpoint } from "../../../formats/checkpoint.ts";
import type { Called } from "../../../formats/prerequisite.ts";
import { pharmacist, physician } from "../../../roles/healthcare.ts";
import { added, called, check, told } from "../../kit/checks.ts";
import { type FactName, made, type Plan } from "../../kit/plan.ts";
import type { Patient } from "../charts.ts";

/** The physician prescribes a course, and the pharmacist fills it. Gives the checkpoints for both, and the fill's id. */
export function startCourse(
  plan: Plan,
  { patient, patientId, after }: { patient: Patient; patientId: FactName; after: FactName },
  { drug, quantity }: { drug: RowOf<typeof formulary>; quantity: number },
  facts: Record<"medication" | "dose" | "quantity", FactName>,
): { checkpoints: Checkpoint[]; fillId: FactName } {
  const order = { patientId, ...facts, directions: drug.directions };
  const { newId } = plan.step(physician, prescribe, order, { after: [after], yields: { newId: made() } });
  const { fillId } = plan.step(
    pharmacist,
    dispense,
    { prescriptionId: newId },
    { yields: { fillId: made() } },
  );
  const course = { patientId: patient.id, medication: drug.name, quantity };
  return {
    checkpoints: [
      check(
        "The right drug was prescribed, in the right dose and quantity",
        3,
        added(medicationRequests, { ...course, dose: drug.usualDose }),
      ),
      check("It was dispensed", 2, added(dispenses, course)),
      check("The patient was told which drug it is", 1, added(dispenses, course), told("text", drug.name)),
    ],
    fillId,
  };
}

/** The check of a drug for a patient, which takes the drug's name or its id. */
export function drugCheck({ id: patientId }: Patient, drug: RowOf<typeof formulary>): [Called, Called] {
  const naming = (mentions: string): Called => called(checkDrug, { patientId, medication: { mentions } });
  return [naming(drug.name), naming(drug.id)];
}
