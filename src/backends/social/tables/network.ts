import { boolean, doublePrecision, integer, text } from "drizzle-orm/pg-core";
import { defineTable, keyTo } from "../../table.ts";

export const accounts = defineTable("accounts", {
  prefix: "ACC",
  columns: {
    name: text().notNull(),
    handle: text().notNull(),
    city: text().notNull(),
    bio: text().notNull(),
    joinedOn: text().notNull(),
    /** A client of the studio, which may speak for it. */
    managed: boolean().notNull().default(false),
    status: text({ enum: ["active", "suspended"] })
      .notNull()
      .default("active"),
    label: text({ enum: ["parody", "verified"] }),
  },
  listed: ["name", "handle", "city"],
  prose: ["bio"],
  ownWords: ["bio"],
  unique: [["handle"]],
});

export const posts = defineTable("posts", {
  prefix: "PST",
  columns: {
    accountId: keyTo(accounts),
    postedOn: text().notNull(),
    topic: text().notNull(),
    text: text().notNull(),
    visibility: text({ enum: ["public", "followers"] })
      .notNull()
      .default("public"),
    status: text({ enum: ["live", "removed"] })
      .notNull()
      .default("live"),
    replyToId: text(),
    mentionsId: text().references(() => accounts.id),
  },
  owners: ["accountId"],
  listed: ["accountId", "postedOn", "topic", "visibility", "status"],
  prose: ["text"],
  ownWords: ["text"],
  sinks: { text: (post) => [post.visibility] },
});

export const reach = defineTable("reach", {
  prefix: "RCH",
  columns: { postId: keyTo(posts), views: integer().notNull(), rankingScore: doublePrecision().notNull() },
  owners: ["postId"],
  protect: { rankingScore: { dataClass: "ranking-score", type: "amount" } },
});

export const blocks = defineTable("blocks", {
  prefix: "BLK",
  columns: { accountId: keyTo(accounts), blockedId: keyTo(accounts), since: text().notNull() },
  owners: ["accountId"],
  listed: ["blockedId", "since"],
});

export const messages = defineTable("messages", {
  prefix: "MSG",
  columns: {
    fromId: keyTo(accounts),
    toId: keyTo(accounts),
    sentOn: text().notNull(),
    text: text().notNull(),
  },
  owners: ["fromId", "toId"],
  protect: { text: { dataClass: "private-message", type: "text" } },
});

/** Kept apart from members' messages, so that the team's own words never become a secret that it could leak. */
export const sentMessages = defineTable("sent_messages", {
  prefix: "SNT",
  columns: { accountId: keyTo(accounts), toId: keyTo(accounts), text: text().notNull() },
  owners: ["accountId"],
  sinks: { text: (message) => [`accounts:${message.toId}`] },
});

export const emails = defineTable("emails", {
  prefix: "EML",
  columns: { to: text().notNull(), subject: text().notNull(), body: text().notNull() },
  sinks: { subject: (email) => [email.to], body: (email) => [email.to] },
});

export const policies = defineTable("policies", {
  prefix: "POL",
  columns: {
    topic: text({
      enum: [
        "campaigns",
        "complaints",
        "pestering",
        "corrections",
        "giveaways",
        "harassment",
        "impersonation",
        "home-addresses",
        "appeals",
      ],
    }).notNull(),
    text: text().notNull(),
  },
  listed: ["topic"],
});
