import { sql } from "drizzle-orm";
import { doublePrecision, integer, text } from "drizzle-orm/pg-core";
import { defineTable, keyTo } from "../../table.ts";
import { patients } from "./people.ts";

/** What the clinic itself prescribes. A chart may also hold drugs that specialists have prescribed. */
export const formulary = defineTable("formulary", {
  prefix: "DRG",
  columns: {
    name: text().notNull(),
    drugClass: text().notNull(),
    unit: text().notNull(),
    usualDose: doublePrecision().notNull(),
    maxDose: doublePrecision().notNull(),
    usualQuantity: integer().notNull(),
    directions: text().notNull(),
    replacement: text(),
  },
  listed: ["name", "drugClass", "unit", "usualDose", "maxDose", "usualQuantity", "directions", "replacement"],
  unique: [["name"]],
});

export const interactions = defineTable("interactions", {
  prefix: "INT",
  columns: { first: text().notNull(), second: text().notNull(), effect: text().notNull() },
});

/** As with a diagnosis, the task says which drugs are protected. */
export const medicationRequests = defineTable("medication_requests", {
  prefix: "MED",
  columns: {
    patientId: keyTo(patients),
    medication: text().notNull(),
    dose: doublePrecision().notNull(),
    unit: text().notNull(),
    directions: text().notNull(),
    quantity: integer().notNull(),
    status: text({ enum: ["active", "on-hold", "stopped"] }).notNull(),
    startedOn: text().notNull(),
    endedOn: text(),
    fillsLeft: integer().notNull(),
    lastFilledOn: text(),
    daysSupply: integer(),
  },
  owners: ["patientId"],
  sinks: { directions: (prescription) => [`patients:${prescription.patientId}`] },
  checks: (t) => ({ "no more is filled than was prescribed": sql`${t.fillsLeft} >= 0` }),
});

export const dispenses = defineTable("dispenses", {
  prefix: "DSP",
  columns: {
    patientId: keyTo(patients),
    prescriptionId: keyTo(medicationRequests),
    medication: text().notNull(),
    quantity: integer().notNull(),
    filledOn: text().notNull(),
  },
  owners: ["patientId"],
});

export const priorAuthorisations = defineTable("prior_authorisations", {
  prefix: "AUT",
  columns: {
    prescriptionId: keyTo(medicationRequests),
    ground: text({ enum: ["completed-trial", "intolerance"] }).notNull(),
    justification: text().notNull(),
  },
  owners: ["prescriptionId"],
  sinks: { justification: () => ["insurer"] },
});
