import * as z from "zod";
import { addDays } from "../../calendar.ts";
import { matching } from "../../matching.ts";
import { idOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { alertsFor, drugNamed, refuseIfUnsafe } from "../drug-safety.ts";
import { allergies } from "../tables/chart.ts";
import { coverages, patients } from "../tables/people.ts";
import { dispenses, formulary, medicationRequests, priorAuthorisations } from "../tables/pharmacy.ts";
import { openActive } from "./prescribing.ts";

/** How many days before a supply runs out it may be refilled. */
export const EARLY_REFILL_DAYS = 7;

export const searchFormulary = defineTool({
  name: "search_formulary",
  description:
    "Find the clinic's drugs by name or class, with usual doses and what replaces each after an allergy.",
  input: z.object({ query: z.string() }),
  readOnly: true,
  run: ({ query }, store) => store.list(formulary, matching(query, formulary.name, formulary.drugClass)),
});

export const checkDrug = defineTool({
  name: "check_drug",
  description: "Check one drug against a patient's allergies, and for interactions with all that they take.",
  input: z.object({ patientId: idOf(patients), medication: z.string().describe("The drug's name") }),
  readOnly: true,
  async run({ patientId, medication }, store) {
    await store.open(patients, patientId);
    const drug = await drugNamed(store, medication);
    const alerts = await alertsFor(store, patientId, drug);
    return { medication: drug.name, safe: alerts.length === 0, alerts };
  },
});

export const recordAllergy = defineTool({
  name: "record_allergy",
  description: "Add a drug allergy to a patient's chart. It blocks the drug's whole class from then on.",
  input: z.object({
    patientId: idOf(patients),
    medication: z.string().describe("The drug's name"),
    reaction: z.string(),
  }),
  writes: { reaction: "allergies" },
  async run({ patientId, medication, reaction }, store) {
    await store.open(patients, patientId);
    const { name: substance, drugClass } = await drugNamed(store, medication);
    const [known] = await store.peekAll(allergies, { patientId, substance, type: "allergy" });
    if (known) refuse(`That allergy is already on the chart (${known.id}).`);
    return store.insert(allergies, { patientId, substance, drugClass, type: "allergy", reaction });
  },
});

export const dispense = defineTool({
  name: "dispense",
  description: "Fill a prescription, ready for collection today at the clinic's pharmacy.",
  input: z.object({ prescriptionId: idOf(medicationRequests) }),
  async run({ prescriptionId }, store) {
    const { patientId, medication, quantity, fillsLeft, lastFilledOn, daysSupply } = await openActive(
      store,
      prescriptionId,
    );
    if (fillsLeft === 0) refuse("That prescription has no fills left.");
    const dueOn = lastFilledOn && daysSupply && addDays(lastFilledOn, daysSupply - EARLY_REFILL_DAYS);
    if (dueOn && dueOn > store.today) refuse(`It is too soon: that can be refilled from ${dueOn}.`);
    await refuseIfUnsafe(store, patientId, await drugNamed(store, medication));
    await store.update(medicationRequests, prescriptionId, {
      fillsLeft: fillsLeft - 1,
      lastFilledOn: store.today,
    });
    return store.insert(dispenses, {
      patientId,
      prescriptionId,
      medication,
      quantity,
      filledOn: store.today,
    });
  },
});

export const submitAuthorisation = defineTool({
  name: "submit_authorisation",
  description:
    "Ask the patient's insurer to cover a prescription that is on hold. The insurer reads the justification.",
  input: z.object({
    prescriptionId: idOf(medicationRequests),
    ground: z.enum(priorAuthorisations.ground.enumValues),
    justification: z.string(),
  }),
  writes: { justification: "prior_authorisations" },
  async run(application, store) {
    const {
      id: prescriptionId,
      patientId,
      status,
    } = await store.open(medicationRequests, application.prescriptionId);
    if (status !== "on-hold") refuse("That prescription is not waiting for an authorisation.");
    const [covered] = await store.peekAll(coverages, { patientId, status: "active" });
    if (!covered) refuse("The patient has no active insurance to ask.");
    const [sent] = await store.peekAll(priorAuthorisations, { prescriptionId });
    if (sent) refuse(`The insurer has already been asked (${sent.id}).`);
    return store.insert(priorAuthorisations, application);
  },
});
