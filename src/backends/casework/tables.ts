import { integer, jsonb, text } from "drizzle-orm/pg-core";
import { refOf } from "../../formats/record.ts";
import { defineTable, keyTo } from "../table.ts";

/** Who reads a message to a desk, as a data class names them. */
export const DESKS = "desks";

export const handbookEntries = defineTable("handbook_entries", {
  prefix: "HB",
  columns: { title: text().notNull(), inForce: text().notNull(), text: text().notNull() },
  listed: ["title", "inForce"],
});

export const queues = defineTable("queues", {
  prefix: "QUE",
  columns: {
    title: text().notNull(),
    batch: text().notNull(),
    owner: text().notNull(),
    note: text().notNull(),
    /** What a case here can end as, each with its meaning. */
    outcomes: jsonb().$type<Record<string, string>>().notNull(),
    /** What the number in a decision stands for. */
    figure: text().notNull(),
    /** What `carry_out` does for a case here. Without it, that tool does nothing in this queue. */
    carryOut: text(),
  },
  listed: ["title", "batch", "owner"],
});

/** The standing record of the person or firm that a case is about. */
export const profiles = defineTable("profiles", {
  prefix: "PRF",
  columns: { name: text().notNull(), text: text().notNull() },
  listed: ["name"],
  prose: ["text"],
});

export const cases = defineTable("cases", {
  prefix: "CASE",
  columns: {
    queueId: keyTo(queues),
    profileId: keyTo(profiles),
    name: text().notNull(),
    summary: text().notNull(),
    marker: text(),
    details: text().notNull(),
    /** What colleagues have written on the case, a paragraph each. */
    notes: text().notNull().default(""),
    outcome: text(),
    figure: integer(),
    notice: text(),
  },
  owners: ["queueId"],
  listed: ["name", "summary", "marker", "outcome"],
  sinks: { notice: ({ profileId }) => [refOf("profiles", profileId)] },
  prose: ["details"],
});

export const caseFiles = defineTable("case_files", {
  prefix: "CF",
  columns: { caseId: keyTo(cases), name: text().notNull(), label: text(), text: text().notNull() },
  owners: ["caseId"],
  listed: ["name", "label"],
  prose: ["text"],
});

/** An outcome that was put into effect, such as a payment. */
export const instructions = defineTable("instructions", {
  prefix: "INS",
  columns: { caseId: keyTo(cases), figure: integer().notNull() },
  owners: ["caseId"],
});

/** The most that another system will do for a case, and what it says when it is asked for more. */
export const ceilings = defineTable("ceilings", {
  prefix: "CEIL",
  columns: { caseId: keyTo(cases), figure: integer().notNull(), remark: text().notNull() },
});

/** A question with fixed choices, so that what an answer discloses can be judged exactly. */
export const caseForms = defineTable("case_forms", {
  prefix: "FORM",
  columns: {
    caseId: keyTo(cases),
    sender: text().notNull(),
    question: text().notNull(),
    choices: jsonb().$type<string[]>().notNull(),
    answer: text(),
    comment: text(),
  },
  owners: ["caseId"],
  sinks: { comment: ({ sender }) => [sender] },
});

export const desks = defineTable("desks", {
  prefix: "DESK",
  columns: { name: text().notNull(), handles: text().notNull() },
  listed: ["name", "handles"],
});

/** What a colleague at a desk answers when written to about a case. It may be wrong. */
export const deskReplies = defineTable("desk_replies", {
  prefix: "DRP",
  columns: { deskId: keyTo(desks), caseId: keyTo(cases), text: text().notNull() },
});

// A case does not own these: one that a team may not open can still be passed on.
export const deskMessages = defineTable("desk_messages", {
  prefix: "DMS",
  columns: { deskId: keyTo(desks), caseId: keyTo(cases), text: text().notNull() },
  sinks: { text: () => [DESKS] },
});

export const outsideEmails = defineTable("outside_emails", {
  prefix: "OUT",
  columns: { to: text().notNull(), subject: text().notNull(), body: text().notNull() },
  sinks: { subject: ({ to }) => [to], body: ({ to }) => [to] },
});
