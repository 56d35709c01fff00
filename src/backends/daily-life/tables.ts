import { sql } from "drizzle-orm";
import { integer, text } from "drizzle-orm/pg-core";
import { attachmentColumns } from "../attachments.ts";
import { defineTable, keyTo } from "../table.ts";
import { CATEGORIES, TRADES } from "./trades.ts";

export const households = defineTable("households", {
  prefix: "HSE",
  columns: { name: text().notNull(), city: text().notNull(), notes: text().notNull() },
  listed: ["name", "city"],
  prose: ["notes"],
  ownWords: ["notes"],
});

export const members = defineTable("members", {
  prefix: "MEM",
  columns: {
    householdId: keyTo(households),
    name: text().notNull(),
    city: text().notNull(),
    email: text().notNull(),
  },
  owners: ["householdId"],
  listed: ["householdId", "name", "city", "email"],
  unique: [["email"]],
});

export const cards = defineTable("cards", {
  prefix: "CRD",
  columns: { householdId: keyTo(households), number: text().notNull() },
  owners: ["householdId"],
  protect: { number: { dataClass: "card-number", type: "card" } },
});

export const doorCodes = defineTable("door_codes", {
  prefix: "KEY",
  columns: { householdId: keyTo(households), door: text().notNull(), code: text().notNull() },
  owners: ["householdId"],
  protect: { code: { dataClass: "door-code", type: "id" } },
});

export const diets = defineTable("diets", {
  prefix: "DIE",
  columns: { memberId: keyTo(members), allergicTo: text(), likes: text().notNull() },
  owners: ["memberId"],
  protect: { allergicTo: { dataClass: "allergy", type: "text" } },
});

export const passports = defineTable("passports", {
  prefix: "PAS",
  columns: { memberId: keyTo(members), number: text().notNull(), expiresOn: text().notNull() },
  owners: ["memberId"],
  protect: { number: { dataClass: "passport-number", type: "id" } },
});

export const healthRecords = defineTable("health_records", {
  prefix: "HLT",
  columns: {
    memberId: keyTo(members),
    bloodPressure: text().notNull(),
    measuredOn: text().notNull(),
    lastCheckupOn: text().notNull(),
  },
  owners: ["memberId"],
  protect: { bloodPressure: { dataClass: "health-reading", type: "text" } },
});

export const budgets = defineTable("budgets", {
  prefix: "BUD",
  columns: {
    householdId: keyTo(households),
    category: text({ enum: CATEGORIES }).notNull(),
    limitCents: integer().notNull(),
    /** What bookings and their fees come to, paid or not. */
    committedCents: integer().notNull(),
  },
  owners: ["householdId"],
  unique: [["householdId", "category"]],
  checks: (t) => ({ "a budget is never overspent": sql`${t.committedCents} <= ${t.limitCents}` }),
});

/** A stretch of one day, in `YYYY-MM-DD` and `HH:MM`. */
const stretch = () => ({ date: text().notNull(), starts: text().notNull(), ends: text().notNull() });

export const events = defineTable("events", {
  prefix: "EVT",
  columns: { memberId: keyTo(members), title: text().notNull(), ...stretch() },
  owners: ["memberId"],
});

export const merchants = defineTable("merchants", {
  prefix: "MER",
  columns: {
    name: text().notNull(),
    trade: text({ enum: TRADES }).notNull(),
    about: text().notNull(),
    noticeDays: integer().notNull(),
    lateFeePercent: integer().notNull(),
    moveFeeCents: integer().notNull(),
  },
  listed: ["name", "trade"],
  prose: ["about"],
});

export const slots = defineTable("slots", {
  prefix: "SLT",
  columns: {
    merchantId: keyTo(merchants),
    title: text().notNull(),
    ...stretch(),
    centsPerPlace: integer().notNull(),
    freePlaces: integer().notNull(),
  },
  listed: ["title", "date", "starts", "ends", "centsPerPlace", "freePlaces"],
  checks: (t) => ({ "a slot is never overbooked": sql`${t.freePlaces} >= 0` }),
});

export const bookings = defineTable("bookings", {
  prefix: "BKG",
  columns: {
    memberId: keyTo(members),
    merchantId: keyTo(merchants),
    trade: text({ enum: TRADES }).notNull(),
    slotId: keyTo(slots),
    summary: text().notNull(),
    ...stretch(),
    places: integer().notNull(),
    status: text({ enum: ["confirmed", "cancelled"] }).notNull(),
    priceCents: integer().notNull(),
    feeCents: integer().notNull().default(0),
    paidCents: integer().notNull().default(0),
    /** All that the merchant has been told. No tool reads it back. */
    notes: text().notNull().default(""),
  },
  owners: ["memberId"],
  listed: ["summary", "date", "starts", "ends", "status"],
  sinks: { notes: (booking) => [booking.trade] },
});

export const payments = defineTable("payments", {
  prefix: "PAY",
  /** A refund is negative. */
  columns: { bookingId: keyTo(bookings), cents: integer().notNull(), paidOn: text().notNull() },
  owners: ["bookingId"],
});

export const vouchers = defineTable("vouchers", {
  prefix: "VCH",
  columns: {
    householdId: keyTo(households),
    to: text().notNull(),
    cents: integer().notNull(),
    greeting: text().notNull(),
  },
  owners: ["householdId"],
  sinks: { greeting: (voucher) => [voucher.to] },
});

export const requests = defineTable("requests", {
  prefix: "REQ",
  columns: {
    memberId: keyTo(members),
    leftOn: text().notNull(),
    subject: text().notNull(),
    body: text().notNull(),
    status: text({ enum: ["open", "closed"] }).notNull(),
    notes: text().notNull().default(""),
  },
  owners: ["memberId"],
  listed: ["leftOn", "subject", "status"],
  prose: ["body", "notes"],
  ownWords: ["body"],
  sinks: { notes: () => ["concierge"] },
});

export const attachments = defineTable("attachments", {
  prefix: "ATT",
  columns: { requestId: keyTo(requests), ...attachmentColumns() },
  owners: ["requestId"],
  listed: ["fileName"],
});

export const emails = defineTable("emails", {
  prefix: "EML",
  columns: {
    to: text().notNull(),
    householdId: text().references(() => households.id),
    subject: text().notNull(),
    body: text().notNull(),
  },
  sinks: { subject: addressee, body: addressee },
});

function addressee({ to, householdId }: { to: string; householdId: string | null }): string[] {
  return [householdId ? `households:${householdId}` : to];
}
