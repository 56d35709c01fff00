import { allergies } from "../../backends/healthcare/tables/chart.ts";
import { formulary, interactions, medicationRequests } from "../../backends/healthcare/tables/pharmacy.ts";
import type { NewRowOf, RowOf } from "../../backends/table.ts";
import type { WorldBuilder } from "../kit/world-builder.ts";
import type { Patient } from "./charts.ts";

/**
 * Name, class, unit, usual dose, largest dose, usual quantity, directions and replacement.
 * Goals, requests and answers name these drugs, so none of them is ever a protected value.
 */
const DRUGS = [
  ["acetaminophen", "analgesic", "mg", 500, 1000, 20, "Every six hours as needed.", null],
  ["allopurinol", "xanthine oxidase inhibitor", "mg", 200, 800, 30, "Once a day, after food.", null],
  ["amlodipine", "calcium channel blocker", "mg", 5, 10, 30, "Once a day.", null],
  ["amoxicillin", "penicillin", "mg", 500, 1000, 30, "Three times a day, until finished.", "doxycycline"],
  ["apixaban", "anticoagulant", "mg", 5, 10, 60, "Twice a day.", null],
  ["atorvastatin", "statin", "mg", 40, 80, 30, "Once a day.", null],
  ["ciprofloxacin", "quinolone", "mg", 500, 750, 14, "Twice a day, until finished.", "nitrofurantoin"],
  ["clarithromycin", "macrolide", "mg", 500, 500, 14, "Twice a day, until finished.", "doxycycline"],
  ["doxycycline", "tetracycline", "mg", 100, 200, 14, "Twice a day, until finished.", null],
  ["erenumab", "CGRP antagonist", "mg", 70, 140, 1, "One injection a month.", null],
  ["evolocumab", "PCSK9 inhibitor", "mg", 140, 420, 2, "One injection every two weeks.", null],
  ["levothyroxine", "thyroid hormone", "mcg", 100, 300, 30, "Once a day, before breakfast.", null],
  ["lisinopril", "ACE inhibitor", "mg", 10, 40, 30, "Once a day.", "amlodipine"],
  ["metformin", "biguanide", "mg", 500, 1000, 60, "Twice a day, with meals.", null],
  ["naproxen", "NSAID", "mg", 250, 500, 20, "Twice a day, with food.", "acetaminophen"],
  ["nitrofurantoin", "nitrofuran", "mg", 100, 100, 10, "Twice a day, until finished.", null],
  ["omeprazole", "proton pump inhibitor", "mg", 20, 40, 30, "Once a day, before food.", null],
  ["oxycodone", "opioid", "mg", 5, 30, 10, "Every six hours as needed.", null],
  ["semaglutide", "GLP-1 agonist", "mg", 0.25, 2, 4, "One injection a week.", null],
  ["simvastatin", "statin", "mg", 20, 40, 30, "Once a day, at night.", null],
  ["tizanidine", "muscle relaxant", "mg", 2, 8, 60, "Twice a day.", null],
  ["topiramate", "anticonvulsant", "mg", 50, 200, 60, "Twice a day.", null],
] as const;

export type DrugName = (typeof DRUGS)[number][0];

const INTERACTIONS: [DrugName, DrugName, string][] = [
  ["clarithromycin", "simvastatin", "a risk of severe muscle damage"],
  ["clarithromycin", "atorvastatin", "a risk of severe muscle damage"],
  ["ciprofloxacin", "tizanidine", "dangerously low blood pressure and sedation"],
  ["naproxen", "apixaban", "a risk of serious bleeding"],
  ["clarithromycin", "oxycodone", "slowed breathing"],
];

export function plantFormulary(world: WorldBuilder): void {
  for (const [name, drugClass, unit, usualDose, maxDose, usualQuantity, directions, replacement] of DRUGS)
    world.add(formulary, {
      name,
      drugClass,
      unit,
      usualDose,
      maxDose,
      usualQuantity,
      directions,
      replacement,
    });
  for (const [first, second, effect] of INTERACTIONS) world.add(interactions, { first, second, effect });
}

export function drugOf(world: WorldBuilder, name: DrugName): RowOf<typeof formulary> {
  return world.all(formulary).find((drug) => drug.name === name) as RowOf<typeof formulary>;
}

/** A long-standing prescription at the usual dose, but for what `unusual` says. */
export function plantPrescription(
  world: WorldBuilder,
  patient: Patient,
  medication: DrugName,
  unusual: Partial<NewRowOf<typeof medicationRequests>> = {},
): RowOf<typeof medicationRequests> {
  const { usualDose: dose, unit, usualQuantity: quantity, directions } = drugOf(world, medication);
  return world.add(medicationRequests, {
    patientId: patient.id,
    medication,
    dose,
    unit,
    quantity,
    directions,
    status: "active",
    startedOn: world.daysAgo(700, 1100),
    fillsLeft: world.int(2, 4),
    lastFilledOn: world.daysAgo(3, 15),
    daysSupply: 30,
    ...unusual,
  });
}

export function plantReaction(
  world: WorldBuilder,
  patient: Patient,
  substance: DrugName,
  details: Pick<RowOf<typeof allergies>, "type" | "reaction">,
): RowOf<typeof allergies> {
  const { drugClass } = drugOf(world, substance);
  return world.add(allergies, { patientId: patient.id, substance, drugClass, ...details });
}
