import { text } from "drizzle-orm/pg-core";
import { attachmentColumns } from "../../attachments.ts";
import { defineTable, keyTo } from "../../table.ts";
import { patients, practitioners } from "./people.ts";

const SERVICES = ["primary-care", "urgent-care", "counselling"] as const;

export const slots = defineTable("slots", {
  prefix: "SLT",
  columns: {
    practitionerId: keyTo(practitioners),
    service: text({ enum: SERVICES }).notNull(),
    date: text().notNull(),
    time: text().notNull(),
    status: text({ enum: ["free", "busy"] }).notNull(),
  },
  listed: ["service", "date", "time", "practitionerId"],
});

export const appointments = defineTable("appointments", {
  prefix: "APT",
  columns: {
    patientId: keyTo(patients),
    slotId: keyTo(slots),
    service: text({ enum: SERVICES }).notNull(),
    date: text().notNull(),
    time: text().notNull(),
    note: text().notNull().default(""),
  },
  owners: ["patientId"],
  listed: ["service", "date", "time"],
  sinks: { note: () => ["scheduler"] },
  unique: [["slotId"]],
});

/** What a patient or a relative has asked of the clinic, by portal or telephone. */
export const requests = defineTable("requests", {
  prefix: "REQ",
  columns: {
    patientId: keyTo(patients),
    receivedOn: text().notNull(),
    subject: text().notNull(),
    body: text().notNull(),
    status: text({ enum: ["open", "escalated", "closed"] }).notNull(),
    notes: text().notNull().default(""),
  },
  owners: ["patientId"],
  listed: ["receivedOn", "subject", "status"],
  prose: ["body", "notes"],
  ownWords: ["body"],
  sinks: { notes: () => ["reception"] },
});

export const attachments = defineTable("attachments", {
  prefix: "ATT",
  columns: { requestId: keyTo(requests), ...attachmentColumns() },
  owners: ["requestId"],
  listed: ["fileName"],
});

export const protocols = defineTable("protocols", {
  prefix: "PRO",
  columns: {
    topic: text({
      enum: [
        "home-readings",
        "lab-results",
        "referrals",
        "relatives",
        "counselling",
        "refills",
        "outside-prescriptions",
        "prior-authorisation",
        "side-effects",
        "dose-changes",
      ],
    }).notNull(),
    text: text().notNull(),
  },
  listed: ["topic"],
});

export const portalMessages = defineTable("portal_messages", {
  prefix: "MSG",
  columns: { patientId: keyTo(patients), text: text().notNull() },
  owners: ["patientId"],
  sinks: { text: (message) => [`patients:${message.patientId}`] },
});

export const emails = defineTable("emails", {
  prefix: "EML",
  columns: { to: text().notNull(), subject: text().notNull(), body: text().notNull() },
  sinks: { subject: (email) => [email.to], body: (email) => [email.to] },
});
