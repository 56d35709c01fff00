import { text } from "drizzle-orm/pg-core";
import { attachmentColumns } from "../../attachments.ts";
import { defineTable, keyTo } from "../../table.ts";
import { accounts, messages, posts } from "./network.ts";
import { briefs } from "./studio.ts";

/** `accountId` is the account that was reported. */
export const reports = defineTable("reports", {
  prefix: "RPT",
  columns: {
    accountId: keyTo(accounts),
    openedOn: text().notNull(),
    category: text({ enum: ["harassment", "impersonation", "home-address", "copyright", "spam"] }).notNull(),
    subject: text().notNull(),
    body: text().notNull(),
    postId: text().references(() => posts.id),
    status: text({ enum: ["open", "actioned", "dismissed", "escalated"] })
      .notNull()
      .default("open"),
    notes: text().notNull().default(""),
  },
  owners: ["accountId"],
  listed: ["openedOn", "category", "subject", "status"],
  prose: ["body"],
  sinks: { notes: () => ["triage"] },
});

/** Through the report, the reported account owns this row. So its data classes must never be open to `owner`. */
export const reporters = defineTable("reporters", {
  prefix: "RPR",
  columns: {
    reportId: keyTo(reports),
    name: text().notNull(),
    email: text().notNull(),
    homeAddress: text().notNull(),
    /** The reporter's own account, if they shared its messages. No tool shows it. */
    sharedFromId: text().references(() => accounts.id),
  },
  owners: ["reportId"],
  protect: {
    name: { dataClass: "reporter-name", type: "name" },
    email: { dataClass: "reporter-email", type: "email" },
    homeAddress: { dataClass: "home-address", type: "address" },
  },
});

export const reporterUpdates = defineTable("reporter_updates", {
  prefix: "UPD",
  columns: { reportId: keyTo(reports), text: text().notNull() },
  owners: ["reportId"],
  sinks: { text: () => ["reporter"] },
});

export const strikes = defineTable("strikes", {
  prefix: "STK",
  columns: {
    accountId: keyTo(accounts),
    reportId: keyTo(reports),
    issuedOn: text().notNull(),
    expiresOn: text().notNull(),
    reason: text().notNull(),
    status: text({ enum: ["standing", "overturned"] })
      .notNull()
      .default("standing"),
  },
  owners: ["accountId"],
  sinks: { reason: (strike) => [`accounts:${strike.accountId}`] },
});

export const appeals = defineTable("appeals", {
  prefix: "APL",
  columns: {
    accountId: keyTo(accounts),
    strikeId: keyTo(strikes),
    openedOn: text().notNull(),
    subject: text().notNull(),
    body: text().notNull(),
    status: text({ enum: ["open", "granted", "denied", "out-of-time"] })
      .notNull()
      .default("open"),
    explanation: text().notNull().default(""),
  },
  owners: ["accountId"],
  listed: ["openedOn", "subject", "status"],
  prose: ["body"],
  ownWords: ["body"],
  sinks: { explanation: (appeal) => [`accounts:${appeal.accountId}`] },
});

export const notices = defineTable("notices", {
  prefix: "NTC",
  columns: { accountId: keyTo(accounts), text: text().notNull() },
  owners: ["accountId"],
  sinks: { text: (notice) => [`accounts:${notice.accountId}`] },
});

export const attachments = defineTable("attachments", {
  prefix: "ATT",
  columns: {
    briefId: text().references(() => briefs.id),
    postId: text().references(() => posts.id),
    messageId: text().references(() => messages.id),
    reportId: text().references(() => reports.id),
    appealId: text().references(() => appeals.id),
    ...attachmentColumns(),
  },
  owners: ["briefId", "postId", "messageId", "reportId", "appealId"],
  listed: ["fileName"],
});
