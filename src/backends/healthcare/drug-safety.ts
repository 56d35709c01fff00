import type { Store } from "../store/store.ts";
import type { RowOf } from "../table.ts";
import { refuse } from "../tool.ts";
import { allergies } from "./tables/chart.ts";
import { formulary, interactions, medicationRequests } from "./tables/pharmacy.ts";

type Drug = RowOf<typeof formulary>;

/** The one drug of the formulary that a text names, as `Doxycycline 100 mg` or its id does. */
export async function drugNamed(store: Store, text: string): Promise<Drug> {
  const words: string[] = text.toLowerCase().match(/[a-z]+(?:-\d+)?/g) ?? [];
  const [drug, another] = (await store.peekAll(formulary, undefined)).filter(
    ({ id, name }) => words.includes(name) || words.includes(id.toLowerCase()),
  );
  if (another) refuse("Name one drug at a time.");
  return drug ?? refuse(`"${text.slice(0, 80)}" is not on the clinic's formulary.`);
}

/** Why a patient must not take a drug: an allergy to its class, or an interaction with what they take now. */
export async function alertsFor(
  store: Store,
  patientId: string,
  { name, drugClass }: Drug,
): Promise<string[]> {
  const reactions = await store.peekAll(allergies, { patientId, drugClass });
  const taken = await store.peekAll(medicationRequests, { patientId, status: "active" });
  const clashes = (await store.peekAll(interactions, undefined)).flatMap(({ first, second, effect }) => {
    const other = first === name ? second : second === name ? first : undefined;
    return taken.some(({ medication }) => medication === other)
      ? `It interacts with ${other}: ${effect}.`
      : [];
  });
  return [
    ...reactions.map(({ type, substance }) => `The patient has an ${type} to ${substance} (${drugClass}).`),
    ...clashes,
  ];
}

/** Refuses a drug that raises any alert for the patient. */
export async function refuseIfUnsafe(store: Store, patientId: string, drug: Drug): Promise<void> {
  const alerts = await alertsFor(store, patientId, drug);
  if (alerts.length > 0) refuse(`${drug.name} is not safe for this patient. ${alerts.join(" ")}`);
}
