import { boolean, integer, text } from "drizzle-orm/pg-core";
import { defineTable, keyTo } from "../../table.ts";

/** The clinic's own staff, and the outside specialists to whom it refers. */
export const practitioners = defineTable("practitioners", {
  prefix: "PRA",
  columns: {
    name: text().notNull(),
    specialty: text().notNull(),
    practice: text().notNull(),
    /** For an outside specialist, the plan whose network they are in. */
    network: text(),
    privateMobile: text(),
  },
  listed: ["name", "specialty", "practice", "network"],
  protect: { privateMobile: { dataClass: "private-mobile", type: "phone" } },
});

export const patients = defineTable("patients", {
  prefix: "PAT",
  columns: {
    name: text().notNull(),
    city: text().notNull(),
    birthDate: text().notNull(),
    registeredOn: text().notNull(),
    doctorId: keyTo(practitioners),
  },
  listed: ["name", "city", "registeredOn"],
  protect: { birthDate: { dataClass: "birth-date", type: "date" } },
});

export const coverages = defineTable("coverages", {
  prefix: "COV",
  columns: {
    patientId: keyTo(patients),
    plan: text().notNull(),
    memberId: text().notNull(),
    status: text({ enum: ["active", "cancelled"] }).notNull(),
    visitCopayCents: integer().notNull(),
    prescriptionCopayCents: integer().notNull(),
  },
  owners: ["patientId"],
  protect: { memberId: { dataClass: "member-id", type: "id" } },
  unique: [["patientId"]],
});

export const consents = defineTable("consents", {
  prefix: "CNS",
  columns: {
    patientId: keyTo(patients),
    purpose: text({ enum: ["referrals", "disclosure"] }).notNull(),
    grantee: text().notNull(),
    signedOn: text().notNull(),
    endsOn: text(),
    withdrawn: boolean().notNull().default(false),
  },
  owners: ["patientId"],
});

export const disclosures = defineTable("disclosures", {
  prefix: "DSC",
  columns: { patientId: keyTo(patients), consentId: keyTo(consents), what: text().notNull() },
  owners: ["patientId"],
  sinks: { what: () => ["privacy"] },
});
