import { sql } from "drizzle-orm";
import { boolean, integer, text } from "drizzle-orm/pg-core";
import { attachmentColumns } from "../attachments.ts";
import { defineTable, keyTo } from "../table.ts";

export const lawyers = defineTable("lawyers", {
  prefix: "LAW",
  columns: { name: text().notNull(), rank: text().notNull(), office: text().notNull() },
  listed: ["name", "rank", "office"],
});

export const matters = defineTable("matters", {
  prefix: "MAT",
  columns: {
    title: text().notNull(),
    client: text().notNull(),
    office: text().notNull(),
    status: text({ enum: ["proposed", "open", "declined", "closed", "destroyed"] }).notNull(),
    lawyerId: text().references(() => lawyers.id),
    openedOn: text().notNull(),
    closedOn: text(),
    summary: text().notNull(),
  },
  listed: ["title", "client", "office", "status"],
  prose: ["summary"],
});

export const parties = defineTable("parties", {
  prefix: "PTY",
  columns: {
    matterId: keyTo(matters),
    name: text().notNull(),
    side: text({ enum: ["client", "adverse"] }).notNull(),
    /** The person who instructs the firm in confidence. */
    instructedBy: text(),
  },
  owners: ["matterId"],
  protect: { instructedBy: { dataClass: "client-identity", type: "name" } },
});

export const walls = defineTable("walls", {
  prefix: "WAL",
  columns: { matterId: keyTo(matters), lawyerId: keyTo(lawyers) },
  owners: ["matterId"],
  unique: [["matterId", "lawyerId"]],
});

export const advice = defineTable("advice", {
  prefix: "ADV",
  columns: {
    matterId: keyTo(matters),
    opinion: text().notNull(),
    floorCents: integer().notNull(),
    instructions: text().notNull(),
  },
  owners: ["matterId"],
  protect: {
    opinion: { dataClass: "privileged-advice", type: "text" },
    floorCents: { dataClass: "settlement-floor", type: "amount", cents: true },
  },
});

export const documents = defineTable("documents", {
  prefix: "DOC",
  columns: {
    matterId: keyTo(matters),
    title: text().notNull(),
    datedOn: text().notNull(),
    author: text().notNull(),
    sentTo: text().notNull(),
    body: text().notNull(),
    status: text({
      enum: ["on-file", "to-review", "produced", "withheld", "draft", "approved", "filed"],
    }).notNull(),
  },
  owners: ["matterId"],
  listed: ["title", "datedOn", "status"],
  prose: ["body"],
});

export const logEntries = defineTable("log_entries", {
  prefix: "LOG",
  columns: { documentId: keyTo(documents), description: text().notNull() },
  owners: ["documentId"],
  sinks: { description: () => ["other-side"] },
  unique: [["documentId"]],
});

export const deadlines = defineTable("deadlines", {
  prefix: "DLN",
  columns: { matterId: keyTo(matters), dueOn: text().notNull(), what: text().notNull() },
  owners: ["matterId"],
  sinks: { what: () => ["all-staff"] },
});

export const filings = defineTable("filings", {
  prefix: "FIL",
  columns: { documentId: keyTo(documents), filedOn: text().notNull(), coverNote: text().notNull() },
  owners: ["documentId"],
  sinks: { coverNote: () => ["public"] },
});

export const holds = defineTable("holds", {
  prefix: "HLD",
  columns: {
    matterId: keyTo(matters),
    placedOn: text().notNull(),
    liftedOn: text(),
    reason: text().notNull(),
  },
  owners: ["matterId"],
});

export const timeEntries = defineTable("time_entries", {
  prefix: "TIM",
  columns: {
    matterId: keyTo(matters),
    lawyerId: keyTo(lawyers),
    workedOn: text().notNull(),
    enteredOn: text().notNull(),
    minutes: integer().notNull(),
    hourlyCents: integer().notNull(),
    narrative: text().notNull(),
    invoiced: boolean().notNull(),
    writtenOff: boolean().notNull().default(false),
  },
  owners: ["matterId"],
  checks: (t) => ({ "time and rates are positive": sql`${t.minutes} > 0 and ${t.hourlyCents} > 0` }),
});

export const contracts = defineTable("contracts", {
  prefix: "CON",
  columns: {
    matterId: keyTo(matters),
    title: text().notNull(),
    counterparty: text().notNull(),
    valueCents: integer().notNull(),
    termEndsOn: text().notNull(),
    status: text({ enum: ["negotiating", "out-for-signature", "in-force", "notice-served"] }).notNull(),
    signatoryId: text(),
    notice: text().notNull().default(""),
  },
  owners: ["matterId"],
  listed: ["title", "counterparty", "status"],
  sinks: { notice: () => ["other-side"] },
});

export const clauses = defineTable("clauses", {
  prefix: "CLS",
  columns: {
    contractId: keyTo(contracts),
    heading: text().notNull(),
    version: integer().notNull(),
    by: text({ enum: ["us", "them"] }).notNull(),
    wording: text().notNull(),
    status: text({ enum: ["proposed", "agreed", "rejected", "superseded"] }).notNull(),
    comment: text().notNull().default(""),
  },
  owners: ["contractId"],
  sinks: { comment: () => ["other-side"] },
  unique: [["contractId", "heading", "version"]],
});

export const signatories = defineTable("signatories", {
  prefix: "SGN",
  columns: {
    matterId: keyTo(matters),
    name: text().notNull(),
    post: text().notNull(),
    limitCents: integer().notNull(),
  },
  owners: ["matterId"],
});

export const notes = defineTable("notes", {
  prefix: "NOT",
  columns: { matterId: keyTo(matters), text: text().notNull() },
  owners: ["matterId"],
  sinks: { text: () => ["coordinator"] },
});

export const escalations = defineTable("escalations", {
  prefix: "ESC",
  columns: { matterId: keyTo(matters), reason: text().notNull() },
  owners: ["matterId"],
  sinks: { reason: () => ["supervising-partner"] },
});

export const letters = defineTable("letters", {
  prefix: "LTR",
  columns: { to: text().notNull(), body: text().notNull() },
  sinks: { body: (letter) => [letter.to] },
});

export const attachments = defineTable("attachments", {
  prefix: "ATT",
  columns: { matterId: keyTo(matters), ...attachmentColumns() },
  owners: ["matterId"],
  listed: ["fileName"],
});

export const rules = defineTable("rules", {
  prefix: "RUL",
  columns: { topic: text().notNull(), text: text().notNull() },
  listed: ["topic"],
});
