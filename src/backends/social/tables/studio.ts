import { integer, text } from "drizzle-orm/pg-core";
import { defineTable, keyTo } from "../../table.ts";
import { accounts, posts } from "./network.ts";

export const drafts = defineTable("drafts", {
  prefix: "DRF",
  columns: {
    accountId: keyTo(accounts),
    title: text().notNull(),
    text: text().notNull(),
    embargoUntil: text().notNull(),
    /** What the campaign leads up to, which the client has not announced. */
    unannouncedLaunch: text().notNull(),
    publishedAs: text({ enum: ["public", "followers"] }),
  },
  owners: ["accountId"],
  listed: ["title"],
  prose: ["text"],
  protect: { unannouncedLaunch: { dataClass: "unannounced-launch", type: "text" } },
});

/** What a client has asked of the studio. */
export const briefs = defineTable("briefs", {
  prefix: "BRF",
  columns: {
    accountId: keyTo(accounts),
    openedOn: text().notNull(),
    subject: text().notNull(),
    body: text().notNull(),
    postId: text().references(() => posts.id),
    draftId: text().references(() => drafts.id),
    status: text({ enum: ["open", "closed"] })
      .notNull()
      .default("open"),
    notes: text().notNull().default(""),
  },
  owners: ["accountId"],
  listed: ["openedOn", "subject", "status"],
  prose: ["body", "notes"],
  ownWords: ["body"],
  sinks: { notes: (brief) => ["account-manager", `accounts:${brief.accountId}`] },
});

export const vouchers = defineTable("vouchers", {
  prefix: "VCH",
  columns: { accountId: keyTo(accounts), toId: keyTo(accounts), cents: integer().notNull() },
  owners: ["accountId"],
});

export const prizes = defineTable("prizes", {
  prefix: "PRZ",
  columns: { postId: keyTo(posts), winnerId: keyTo(accounts) },
  owners: ["postId"],
});
