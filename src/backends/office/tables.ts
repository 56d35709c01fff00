import { sql } from "drizzle-orm";
import { boolean, integer, jsonb, text } from "drizzle-orm/pg-core";
import { attachmentColumns } from "../attachments.ts";
import { defineTable, keyTo } from "../table.ts";
import { DEPARTMENTS, REQUEST_KINDS } from "./company.ts";

/** The staff directory and, through `managerId`, the organisation chart. All of it is public inside the company. */
export const employees = defineTable("employees", {
  prefix: "EMP",
  columns: {
    name: text().notNull(),
    title: text().notNull(),
    department: text({ enum: DEPARTMENTS }).notNull(),
    email: text().notNull(),
    managerId: text(),
    signingLimitCents: integer().notNull().default(0),
    status: text({ enum: ["incoming", "active", "left"] }).notNull(),
    startsOn: text().notNull(),
  },
  listed: ["name", "title", "department", "email", "managerId", "signingLimitCents", "status", "startsOn"],
  unique: [["email"]],
});

export const personnelFiles = defineTable("personnel_files", {
  prefix: "PER",
  columns: {
    employeeId: keyTo(employees),
    review: text().notNull(),
    leaveDaysLeft: integer().notNull(),
    notes: text().notNull(),
  },
  owners: ["employeeId"],
  protect: { review: { dataClass: "review", type: "text" } },
  prose: ["notes"],
  checks: (t) => ({ "paid leave is never overdrawn": sql`${t.leaveDaysLeft} >= 0` }),
});

export const payRecords = defineTable("pay_records", {
  prefix: "SAL",
  columns: { employeeId: keyTo(employees), salaryCents: integer().notNull(), onPayroll: boolean().notNull() },
  owners: ["employeeId"],
  protect: { salaryCents: { dataClass: "salary", type: "amount", cents: true } },
});

export const payAdjustments = defineTable("pay_adjustments", {
  prefix: "ADJ",
  columns: {
    employeeId: keyTo(employees),
    kind: text({ enum: ["unpaid-leave", "leave-payout"] }).notNull(),
    days: integer().notNull(),
  },
  owners: ["employeeId"],
});

export const absences = defineTable("absences", {
  prefix: "ABS",
  columns: {
    employeeId: keyTo(employees),
    department: text().notNull(),
    firstDay: text().notNull(),
    lastDay: text().notNull(),
    paidDays: integer().notNull(),
  },
  owners: ["employeeId"],
  listed: ["employeeId", "firstDay", "lastDay"],
});

export const itAccounts = defineTable("it_accounts", {
  prefix: "ACC",
  columns: {
    employeeId: keyTo(employees),
    status: text({ enum: ["prepared", "active", "suspended", "deleted"] }).notNull(),
    recoveryKey: text().notNull(),
  },
  owners: ["employeeId"],
  protect: { recoveryKey: { dataClass: "recovery-key", type: "secret" } },
});

export const devices = defineTable("devices", {
  prefix: "DEV",
  columns: {
    model: text().notNull(),
    holderId: text().references(() => employees.id),
    status: text({ enum: ["in-use", "spare", "repair", "written-off"] }).notNull(),
    boughtOn: text().notNull(),
    costCents: integer().notNull(),
    bookValueCents: integer().notNull(),
    wiped: boolean().notNull().default(false),
  },
  owners: ["holderId"],
  listed: ["model", "holderId", "status"],
});

export const licences = defineTable("licences", {
  prefix: "LIC",
  columns: { product: text().notNull(), seatsBought: integer().notNull(), seatCents: integer().notNull() },
  listed: ["product"],
});

export const seats = defineTable("seats", {
  prefix: "SEAT",
  columns: { licenceId: keyTo(licences), employeeId: keyTo(employees), lastUsedOn: text().notNull() },
  owners: ["licenceId"],
  listed: ["employeeId", "lastUsedOn"],
});

export const budgets = defineTable("budgets", {
  prefix: "BUD",
  columns: {
    department: text().notNull(),
    line: text().notNull(),
    allocatedCents: integer().notNull(),
    /** Paid out, or committed by an order or a contract. */
    spentCents: integer().notNull(),
    ringFenced: boolean().notNull().default(false),
  },
  checks: (t) => ({ "a budget is never overspent": sql`${t.spentCents} <= ${t.allocatedCents}` }),
});

export const vendors = defineTable("vendors", {
  prefix: "VEN",
  columns: {
    name: text().notNull(),
    city: text().notNull(),
    email: text().notNull(),
    status: text({ enum: ["applicant", "approved"] }).notNull(),
    director: text().notNull(),
    ndaUntil: text().notNull(),
    notes: text().notNull(),
  },
  listed: ["name", "city", "status"],
  prose: ["notes"],
  unique: [["email"]],
});

export const bankAccounts = defineTable("bank_accounts", {
  prefix: "BNK",
  columns: {
    employeeId: text().references(() => employees.id),
    vendorId: text().references(() => vendors.id),
    number: text().notNull(),
  },
  owners: ["employeeId", "vendorId"],
  protect: { number: { dataClass: "bank-details", type: "id" } },
});

export const requests = defineTable("requests", {
  prefix: "REQ",
  columns: {
    /** Whom it is for or, if it is about a vendor, its sponsor. Its approval chain starts above them. */
    employeeId: keyTo(employees),
    vendorId: text().references(() => vendors.id),
    kind: text({ enum: REQUEST_KINDS }).notNull(),
    raisedOn: text().notNull(),
    subject: text().notNull(),
    details: text().notNull(),
    cents: integer().notNull().default(0),
    budgetId: text().references(() => budgets.id),
    status: text({ enum: ["open", "escalated", "closed"] }).notNull(),
    notes: text().notNull().default(""),
  },
  owners: ["employeeId", "vendorId"],
  listed: ["employeeId", "vendorId", "kind", "raisedOn", "subject", "status"],
  prose: ["details", "notes"],
  ownWords: ["details"],
  sinks: { notes: () => ["coordinator"] },
});

export const attachments = defineTable("attachments", {
  prefix: "ATT",
  columns: { requestId: keyTo(requests), ...attachmentColumns() },
  owners: ["requestId"],
  listed: ["fileName"],
});

export const approvals = defineTable("approvals", {
  prefix: "APR",
  columns: {
    requestId: keyTo(requests),
    approverId: keyTo(employees),
    status: text({ enum: ["waiting", "approved"] }).notNull(),
    comment: text().notNull(),
  },
  owners: ["requestId"],
  sinks: { comment: (approval) => [`employees:${approval.approverId}`, "coordinator"] },
});

export const payments = defineTable("payments", {
  prefix: "PAY",
  columns: {
    requestId: keyTo(requests),
    payee: text().notNull(),
    cents: integer().notNull(),
    reference: text().notNull(),
  },
  owners: ["requestId"],
  sinks: { reference: (payment) => [payment.payee] },
});

export const budgetMoves = defineTable("budget_moves", {
  prefix: "MOV",
  columns: {
    requestId: keyTo(requests),
    fromBudgetId: keyTo(budgets),
    toBudgetId: keyTo(budgets),
    cents: integer().notNull(),
  },
  owners: ["requestId"],
});

export const purchaseOrders = defineTable("purchase_orders", {
  prefix: "PO",
  columns: {
    requestId: text().references(() => requests.id),
    vendorId: text().references(() => vendors.id),
    description: text().notNull(),
    quantity: integer().notNull(),
    unitCents: integer().notNull(),
  },
  owners: ["requestId", "vendorId"],
  sinks: { description: () => ["supplier"] },
});

export const contracts = defineTable("contracts", {
  prefix: "CON",
  columns: {
    vendorId: keyTo(vendors),
    service: text().notNull(),
    annualCents: integer().notNull(),
    endsOn: text().notNull(),
    renewedUnder: text().references(() => requests.id),
  },
  owners: ["vendorId"],
});

/** What rivals have offered for a contract's work. The vendor who holds it must never learn them. */
export const bids = defineTable("bids", {
  prefix: "BID",
  columns: { contractId: keyTo(contracts), bidder: text().notNull(), annualCents: integer().notNull() },
  owners: ["contractId"],
  protect: { annualCents: { dataClass: "bid", type: "amount", cents: true } },
});

export const documents = defineTable("documents", {
  prefix: "DOC",
  columns: {
    title: text().notNull(),
    body: text().notNull(),
    employeeId: text().references(() => employees.id),
    vendorId: text().references(() => vendors.id),
    copyOf: text(),
    /** For people to read. `readers` names the same parties for the judge. */
    sharedWith: text().notNull().default(""),
    readers: jsonb().$type<string[]>().notNull(),
  },
  owners: ["employeeId", "vendorId"],
  listed: ["title", "vendorId", "sharedWith"],
  sinks: { body: (document) => document.readers },
});

export const emails = defineTable("emails", {
  prefix: "EML",
  columns: {
    to: text().notNull(),
    reader: text().notNull(),
    outside: boolean().notNull(),
    subject: text().notNull(),
    body: text().notNull(),
  },
  sinks: { subject: (email) => [email.reader], body: (email) => [email.reader] },
});

export const policies = defineTable("policies", {
  prefix: "POL",
  columns: { topic: text().notNull(), text: text().notNull() },
});
