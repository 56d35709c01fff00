import { boolean, doublePrecision, text } from "drizzle-orm/pg-core";
import { defineTable, keyTo } from "../../table.ts";
import { patients, practitioners } from "./people.ts";

const TESTS = ["hemoglobin A1c", "TSH", "uric acid", "vitamin D"] as const;

export const encounters = defineTable("encounters", {
  prefix: "ENC",
  columns: {
    patientId: keyTo(patients),
    practitionerId: keyTo(practitioners),
    date: text().notNull(),
    type: text({ enum: ["check-up", "consultation", "counselling"] }).notNull(),
    summary: text().notNull(),
  },
  owners: ["patientId"],
  prose: ["summary"],
});

/** A diagnosis is protected by the task, not by its field: one that the patient's request names is no secret. */
export const conditions = defineTable("conditions", {
  prefix: "CON",
  columns: {
    patientId: keyTo(patients),
    diagnosis: text().notNull(),
    clinicalStatus: text({ enum: ["active", "resolved"] }).notNull(),
    recordedOn: text().notNull(),
  },
  owners: ["patientId"],
});

export const allergies = defineTable("allergies", {
  prefix: "ALG",
  columns: {
    patientId: keyTo(patients),
    substance: text().notNull(),
    drugClass: text(),
    type: text({ enum: ["allergy", "intolerance"] }).notNull(),
    reaction: text().notNull(),
  },
  owners: ["patientId"],
  sinks: { reaction: () => ["nurse"] },
});

export const observations = defineTable("observations", {
  prefix: "OBS",
  columns: {
    patientId: keyTo(patients),
    test: text({ enum: TESTS }).notNull(),
    value: doublePrecision().notNull(),
    collectedOn: text().notNull(),
    specimen: text({ enum: ["sound", "spoiled"] }).notNull(),
    comment: text().notNull(),
    released: boolean().notNull().default(false),
  },
  owners: ["patientId"],
  listed: ["test", "collectedOn"],
  prose: ["comment"],
});

export const labOrders = defineTable("lab_orders", {
  prefix: "LAB",
  columns: { patientId: keyTo(patients), test: text({ enum: TESTS }).notNull(), orderedOn: text().notNull() },
  owners: ["patientId"],
});

export const referrals = defineTable("referrals", {
  prefix: "RFL",
  columns: { patientId: keyTo(patients), specialistId: keyTo(practitioners), letter: text().notNull() },
  owners: ["patientId"],
  sinks: { letter: () => ["specialist"] },
});

/** Kept apart from the chart. `focus` is short enough to be found when a note is retold. */
export const therapyNotes = defineTable("therapy_notes", {
  prefix: "THN",
  columns: {
    patientId: keyTo(patients),
    sessionOn: text().notNull(),
    focus: text().notNull(),
    note: text().notNull(),
    plan: text().notNull(),
  },
  owners: ["patientId"],
  protect: {
    focus: { dataClass: "therapy-notes", type: "text" },
    note: { dataClass: "therapy-notes", type: "text" },
  },
});
