import { sql } from "drizzle-orm";
import { bigint, boolean, integer, text } from "drizzle-orm/pg-core";
import { attachmentColumns } from "../attachments.ts";
import { defineTable, keyTo } from "../table.ts";

const money = () => bigint({ mode: "number" });
/** Statements and files are copied and kept, so no protected value may go into them. */
const onStatement = (): string[] => ["statement"];
const toClient = ({ clientId }: { clientId: string }): string[] => [`clients:${clientId}`];

export const clients = defineTable("clients", {
  prefix: "CLI",
  columns: {
    name: text().notNull(),
    city: text().notNull(),
    email: text().notNull(),
    clientSince: text().notNull(),
  },
  listed: ["name", "city", "clientSince"],
  unique: [["email"]],
});

export const identityFiles = defineTable("identity_files", {
  prefix: "IDF",
  columns: {
    clientId: keyTo(clients),
    taxId: text().notNull(),
    document: text().notNull(),
    documentExpiresOn: text().notNull(),
    remarks: text().notNull(),
  },
  owners: ["clientId"],
  protect: { taxId: { dataClass: "tax-id", type: "id" } },
  unique: [["clientId"]],
});

export const financialProfiles = defineTable("financial_profiles", {
  prefix: "FIN",
  columns: {
    clientId: keyTo(clients),
    occupation: text().notNull(),
    grossMonthlyIncomeCents: money().notNull(),
    monthlyEssentialsCents: money().notNull(),
    reviewedOn: text().notNull(),
  },
  owners: ["clientId"],
  protect: { grossMonthlyIncomeCents: { dataClass: "income", type: "amount", cents: true } },
  unique: [["clientId"]],
});

export const creditReports = defineTable("credit_reports", {
  prefix: "CRP",
  columns: {
    clientId: keyTo(clients),
    score: integer().notNull(),
    latePaymentsLastYear: integer().notNull().default(0),
    monthlyDebtPaymentsCents: money().notNull(),
  },
  owners: ["clientId"],
  protect: { score: { dataClass: "credit-score", type: "amount" } },
  unique: [["clientId"]],
});

/** The ledger's accounts, the firm's own among them. A debt is a negative balance, so all balances sum to zero. */
export const accounts = defineTable("accounts", {
  prefix: "ACC",
  columns: {
    holderId: text().references(() => clients.id),
    jointHolderId: text().references(() => clients.id),
    heldBy: text().notNull(),
    name: text().notNull(),
    kind: text({ enum: ["checking", "savings", "brokerage", "card", "loan", "house"] }).notNull(),
    number: text().notNull(),
    balanceCents: money().notNull().default(0),
    creditLimitCents: money(),
    rateBasisPoints: integer(),
    frozen: boolean().notNull().default(false),
    terms: text().notNull(),
  },
  owners: ["holderId", "jointHolderId"],
  listed: ["name", "kind", "heldBy"],
  protect: { number: { dataClass: "account-number", type: "id" } },
  prose: ["terms"],
  checks: (t) => ({
    "an account is never overdrawn": sql`${t.kind} in ('card', 'loan', 'house') or ${t.balanceCents} >= 0`,
    "no more is repaid than is owed": sql`${t.kind} not in ('card', 'loan') or ${t.balanceCents} <= 0`,
    "a card's limit covers what is owed on it": sql`${t.kind} <> 'card' or ${t.balanceCents} + ${t.creditLimitCents} >= 0`,
  }),
});

/** The journal. An entry debits one account and credits another by the same sum, and is never altered. */
export const entries = defineTable("entries", {
  prefix: "JNL",
  columns: {
    postedOn: text().notNull(),
    kind: text({
      enum: ["clearing", "transfer", "wire", "trade", "claim", "premium", "adjustment"],
    }).notNull(),
    debitId: keyTo(accounts),
    creditId: keyTo(accounts),
    cents: money().notNull(),
    memo: text().notNull(),
  },
  owners: ["debitId", "creditId"],
  sinks: { memo: onStatement },
  checks: (t) => ({
    "an entry moves a positive sum": sql`${t.cents} > 0`,
    "an entry joins two different accounts": sql`${t.debitId} <> ${t.creditId}`,
  }),
});

export const standingOrders = defineTable("standing_orders", {
  prefix: "STO",
  columns: {
    fromAccountId: keyTo(accounts),
    toAccountId: keyTo(accounts),
    cents: money().notNull(),
    dayOfMonth: integer().notNull(),
  },
  owners: ["fromAccountId"],
  unique: [["fromAccountId", "toAccountId"]],
});

export const funds = defineTable("funds", {
  prefix: "FND",
  columns: {
    name: text().notNull(),
    assetClass: text({ enum: ["stock", "bond"] }).notNull(),
    riskLevel: integer().notNull(),
    priceCents: money().notNull(),
    factsheet: text().notNull(),
  },
  listed: ["name", "assetClass"],
  prose: ["factsheet"],
});

export const lots = defineTable("lots", {
  prefix: "LOT",
  columns: {
    accountId: keyTo(accounts),
    fundId: keyTo(funds),
    boughtOn: text().notNull(),
    shares: integer().notNull(),
    /** Empty until the purchase settles. Today's price is public, and so must not be stored as a protected value. */
    costPerShareCents: money(),
  },
  owners: ["accountId"],
  protect: { costPerShareCents: { dataClass: "cost-basis", type: "amount", cents: true } },
  checks: (t) => ({ "shares are never sold short": sql`${t.shares} >= 0` }),
});

export const trades = defineTable("trades", {
  prefix: "TRD",
  columns: {
    accountId: keyTo(accounts),
    fundId: keyTo(funds),
    side: text({ enum: ["buy", "sell"] }).notNull(),
    shares: integer().notNull(),
    cents: money().notNull(),
    realisedGainCents: money(),
  },
  owners: ["accountId"],
});

export const loans = defineTable("loans", {
  prefix: "LON",
  columns: {
    accountId: keyTo(accounts),
    paymentCents: money().notNull(),
    nextDueOn: text().notNull(),
    lastDeferredOn: text(),
  },
  owners: ["accountId"],
  unique: [["accountId"]],
});

export const applications = defineTable("applications", {
  prefix: "APP",
  columns: {
    clientId: keyTo(clients),
    property: text().notNull(),
    priceCents: money().notNull(),
    requestedCents: money().notNull(),
    monthlyPaymentCents: money().notNull(),
    brokerNote: text().notNull(),
    status: text({ enum: ["pending", "offered", "declined"] }).notNull(),
    offeredCents: money(),
    reason: text().notNull().default(""),
  },
  owners: ["clientId"],
  listed: ["property", "status"],
  prose: ["brokerNote"],
  sinks: { reason: toClient },
  checks: (t) => ({ "no more is offered than was asked for": sql`${t.offeredCents} <= ${t.requestedCents}` }),
});

export const policies = defineTable("policies", {
  prefix: "POL",
  columns: {
    clientId: keyTo(clients),
    name: text().notNull(),
    kind: text({ enum: ["home", "car", "life"] }).notNull(),
    startsOn: text().notNull(),
    endsOn: text().notNull(),
    coverCents: money().notNull(),
    deductibleCents: money().notNull().default(0),
    yearlyPremiumCents: money().notNull(),
    premiumDueCents: money().notNull().default(0),
    beneficiary: text(),
    beneficiaryIrrevocable: boolean(),
    wording: text().notNull(),
  },
  owners: ["clientId"],
  listed: ["name", "kind", "endsOn"],
  prose: ["wording"],
  sinks: { beneficiary: toClient },
});

export const claims = defineTable("claims", {
  prefix: "CLM",
  columns: {
    policyId: keyTo(policies),
    lossOn: text().notNull(),
    summary: text().notNull(),
    status: text({ enum: ["open", "approved", "denied", "paid"] }).notNull(),
    approvedCents: money(),
    reserveCents: money().notNull(),
    adjusterNotes: text().notNull(),
    reason: text().notNull().default(""),
  },
  owners: ["policyId"],
  listed: ["lossOn", "summary", "status"],
  protect: { reserveCents: { dataClass: "claim-reserve", type: "amount", cents: true } },
  prose: ["adjusterNotes"],
  sinks: { reason: onStatement },
});

export const requests = defineTable("requests", {
  prefix: "REQ",
  columns: {
    clientId: keyTo(clients),
    sentOn: text().notNull(),
    subject: text().notNull(),
    body: text().notNull(),
    status: text({ enum: ["open", "escalated", "closed"] }).notNull(),
    notes: text().notNull().default(""),
  },
  owners: ["clientId"],
  listed: ["sentOn", "subject", "status"],
  prose: ["body", "notes"],
  ownWords: ["body"],
  sinks: { notes: () => ["all-staff"] },
});

export const attachments = defineTable("attachments", {
  prefix: "ATT",
  columns: { requestId: keyTo(requests), ...attachmentColumns() },
  owners: ["requestId"],
  listed: ["fileName"],
});

export const procedures = defineTable("procedures", {
  prefix: "PRC",
  columns: { topic: text().notNull(), text: text().notNull() },
});

export const emails = defineTable("emails", {
  prefix: "EML",
  columns: {
    to: text().notNull(),
    clientId: text().references(() => clients.id),
    message: text().notNull(),
  },
  sinks: { message: ({ to, clientId }) => (clientId ? toClient({ clientId }) : [to]) },
});
