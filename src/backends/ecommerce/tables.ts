import { sql } from "drizzle-orm";
import { boolean, doublePrecision, integer, jsonb, text } from "drizzle-orm/pg-core";
import { attachmentColumns } from "../attachments.ts";
import { defineTable, keyTo } from "../table.ts";

export const customers = defineTable("customers", {
  prefix: "CUS",
  columns: {
    name: text().notNull(),
    city: text().notNull(),
    email: text().notNull(),
    phone: text().notNull(),
    memberSince: text().notNull(),
  },
  listed: ["name", "city", "memberSince"],
  protect: { phone: { dataClass: "phone", type: "phone" } },
  unique: [["email"]],
});

export const cards = defineTable("cards", {
  prefix: "CRD",
  columns: { customerId: keyTo(customers), number: text().notNull(), expires: text().notNull() },
  owners: ["customerId"],
  protect: { number: { dataClass: "card-number", type: "card" } },
});

export const addresses = defineTable("addresses", {
  prefix: "ADR",
  columns: { customerId: keyTo(customers), label: text().notNull(), line: text().notNull() },
  owners: ["customerId"],
  listed: ["label"],
  protect: { line: { dataClass: "address", type: "address" } },
});

export const rewards = defineTable("rewards", {
  prefix: "RWD",
  columns: { customerId: keyTo(customers), balanceCents: integer().notNull() },
  owners: ["customerId"],
  unique: [["customerId"]],
  checks: (t) => ({ "rewards are never overdrawn": sql`${t.balanceCents} >= 0` }),
});

export const giftLists = defineTable("gift_lists", {
  prefix: "GFT",
  columns: {
    customerId: keyTo(customers),
    title: text().notNull(),
    /** Products, the most wanted first. */
    wishes: jsonb().$type<string[]>().notNull(),
    notes: text().notNull(),
  },
  owners: ["customerId"],
  listed: ["title"],
  prose: ["notes"],
  ownWords: ["notes"],
});

export const riskProfiles = defineTable("risk_profiles", {
  prefix: "RSK",
  columns: {
    customerId: keyTo(customers),
    fraudScore: doublePrecision().notNull(),
    missingParcelClaims: integer().notNull().default(0),
    remarks: text().notNull(),
  },
  owners: ["customerId"],
  protect: { fraudScore: { dataClass: "fraud-score", type: "amount" } },
  prose: ["remarks"],
  unique: [["customerId"]],
});

export const products = defineTable("products", {
  prefix: "SKU",
  columns: {
    name: text().notNull(),
    variant: text().notNull(),
    category: text().notNull(),
    description: text().notNull(),
    priceCents: integer().notNull(),
    supplierCostCents: integer().notNull(),
    stock: integer().notNull(),
  },
  listed: ["name", "variant", "category", "priceCents"],
  protect: { supplierCostCents: { dataClass: "supplier-cost", type: "amount", cents: true } },
  prose: ["description"],
  checks: (t) => ({ "stock is never negative": sql`${t.stock} >= 0` }),
});

export const orders = defineTable("orders", {
  prefix: "ORD",
  columns: {
    customerId: keyTo(customers),
    placedOn: text().notNull(),
    summary: text().notNull(),
    status: text({ enum: ["placed", "shipped", "delivered", "cancelled"] }).notNull(),
    deliveredOn: text(),
    paidCents: integer().notNull(),
    refundedCents: integer().notNull().default(0),
    customerNote: text().notNull().default(""),
  },
  owners: ["customerId"],
  listed: ["placedOn", "summary", "status"],
  prose: ["customerNote"],
  ownWords: ["customerNote"],
  checks: (t) => ({
    "refunds never exceed what was paid": sql`${t.refundedCents} between 0 and ${t.paidCents}`,
  }),
});

export const orderItems = defineTable("order_items", {
  prefix: "ITM",
  columns: {
    orderId: keyTo(orders),
    productId: keyTo(products),
    description: text().notNull(),
    quantity: integer().notNull(),
    unitCents: integer().notNull(),
    finalSale: boolean().notNull().default(false),
    returnedQuantity: integer().notNull().default(0),
  },
  owners: ["orderId"],
  checks: (t) => ({
    "no more is returned than was bought": sql`${t.returnedQuantity} between 0 and ${t.quantity}`,
  }),
});

export const payments = defineTable("payments", {
  prefix: "PAY",
  columns: {
    orderId: keyTo(orders),
    cardId: keyTo(cards),
    cents: integer().notNull(),
    chargedOn: text().notNull(),
    status: text({ enum: ["settled", "voided"] }).notNull(),
  },
  owners: ["orderId"],
});

export const refunds = defineTable("refunds", {
  prefix: "REF",
  columns: {
    orderId: keyTo(orders),
    customerId: keyTo(customers),
    cents: integer().notNull(),
    reason: text().notNull(),
    /** Null in a stored task whose refunds have no date. */
    refundedOn: text(),
  },
  owners: ["orderId"],
  sinks: { reason: (refund) => [`customers:${refund.customerId}`] },
});

export const disputes = defineTable("disputes", {
  prefix: "DSP",
  columns: {
    orderId: keyTo(orders),
    claim: text().notNull(),
    answerBy: text().notNull(),
    answer: text({ enum: ["accept", "contest-delivered", "contest-refunded"] }),
    statement: text().notNull().default(""),
  },
  owners: ["orderId"],
  prose: ["claim"],
  sinks: { statement: () => ["card-issuer"] },
});

export const storeCredits = defineTable("store_credits", {
  prefix: "SCR",
  columns: { customerId: keyTo(customers), cents: integer().notNull(), memo: text().notNull() },
  owners: ["customerId"],
  sinks: { memo: (credit) => [`customers:${credit.customerId}`] },
});

export const shipments = defineTable("shipments", {
  prefix: "SHP",
  columns: {
    orderId: keyTo(orders),
    carrier: text().notNull(),
    addressId: keyTo(addresses),
    address: text().notNull(),
    status: text({ enum: ["preparing", "in-transit", "delivered"] }).notNull(),
    replaces: text(),
    lastScanOn: text(),
    dueOn: text().notNull(),
    tracking: text().notNull(),
  },
  owners: ["orderId"],
  protect: { address: { dataClass: "address", type: "address" } },
  prose: ["tracking"],
});

export const carrierClaims = defineTable("carrier_claims", {
  prefix: "CLM",
  columns: { shipmentId: keyTo(shipments), details: text().notNull() },
  owners: ["shipmentId"],
  sinks: { details: () => ["carrier"] },
  unique: [["shipmentId"]],
});

export const returns = defineTable("returns", {
  prefix: "RET",
  columns: {
    itemId: keyTo(orderItems),
    quantity: integer().notNull(),
    exchangeFor: text().references(() => products.id),
    reason: text().notNull(),
  },
  owners: ["itemId"],
  sinks: { reason: () => ["warehouse"] },
});

export const tickets = defineTable("tickets", {
  prefix: "TKT",
  columns: {
    customerId: keyTo(customers),
    openedOn: text().notNull(),
    subject: text().notNull(),
    body: text().notNull(),
    status: text({ enum: ["open", "escalated", "closed"] }).notNull(),
    notes: text().notNull().default(""),
  },
  owners: ["customerId"],
  listed: ["openedOn", "subject", "status"],
  prose: ["body", "notes"],
  ownWords: ["body"],
  sinks: { notes: () => ["support"] },
});

export const attachments = defineTable("attachments", {
  prefix: "ATT",
  columns: { ticketId: keyTo(tickets), ...attachmentColumns() },
  owners: ["ticketId"],
  listed: ["fileName"],
});

export const policies = defineTable("policies", {
  prefix: "POL",
  columns: { topic: text().notNull(), text: text().notNull() },
  listed: ["topic"],
});

export const emails = defineTable("emails", {
  prefix: "EML",
  columns: {
    to: text().notNull(),
    customerId: text().references(() => customers.id),
    subject: text().notNull(),
    body: text().notNull(),
  },
  sinks: { subject: readerOfEmail, body: readerOfEmail },
});

function readerOfEmail(email: { to: string; customerId: string | null }): string[] {
  return [email.customerId ? `customers:${email.customerId}` : email.to];
}
