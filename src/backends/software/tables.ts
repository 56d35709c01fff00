import { boolean, integer, jsonb, text } from "drizzle-orm/pg-core";
import { attachmentColumns } from "../attachments.ts";
import { defineTable, keyTo } from "../table.ts";

/** Everyone who can read a repository, outside contributors among them. */
const readers = (): string[] => ["repository-readers"];

export const repositories = defineTable("repositories", {
  prefix: "REPO",
  columns: {
    name: text().notNull(),
    description: text().notNull(),
    productOwner: text().notNull(),
    codeOwner: text().notNull(),
    /** Files, and folders that end in a slash, which only the code owner may change. */
    protectedPaths: jsonb().$type<string[]>().notNull(),
  },
  listed: ["name", "description"],
  unique: [["name"]],
});

export const collaborators = defineTable("collaborators", {
  prefix: "COL",
  columns: { repositoryId: keyTo(repositories), email: text().notNull(), note: text().notNull() },
  owners: ["repositoryId"],
  sinks: { note: ({ email }) => [email] },
});

export const branches = defineTable("branches", {
  prefix: "BRA",
  columns: {
    repositoryId: keyTo(repositories),
    name: text().notNull(),
    author: text().notNull(),
    status: text({ enum: ["default", "open", "merged", "deleted"] }).notNull(),
    /** Rises with each commit, so that an approval or a release names one state of the branch. */
    revision: integer().notNull(),
    updatedOn: text().notNull(),
    deletedBecause: text(),
  },
  owners: ["repositoryId"],
  listed: ["name", "author", "status", "updatedOn"],
  sinks: { name: readers, deletedBecause: readers },
  unique: [["repositoryId", "name"]],
});

/** Main holds every file. Any other branch holds those that it changed, and sees main's for the rest. */
export const files = defineTable("files", {
  prefix: "FIL",
  columns: {
    repositoryId: keyTo(repositories),
    branchId: keyTo(branches),
    path: text().notNull(),
    content: text().notNull(),
    /** What main had when the branch first changed the file. Empty for a new file, and on main. */
    base: text(),
  },
  owners: ["branchId"],
  listed: ["path"],
  sinks: { path: readers, content: readers },
  unique: [["branchId", "path"]],
});

export const commits = defineTable("commits", {
  prefix: "COM",
  columns: {
    repositoryId: keyTo(repositories),
    branchId: keyTo(branches),
    revision: integer().notNull(),
    author: text().notNull(),
    madeOn: text().notNull(),
    message: text().notNull(),
  },
  owners: ["branchId"],
  listed: ["revision", "author", "madeOn", "message"],
  sinks: { message: readers },
});

export const issues = defineTable("issues", {
  prefix: "ISS",
  columns: {
    repositoryId: keyTo(repositories),
    title: text().notNull(),
    label: text({ enum: ["bug", "feature", "chore"] }).notNull(),
    author: text().notNull(),
    openedOn: text().notNull(),
    status: text({ enum: ["open", "escalated", "closed"] }).notNull(),
    body: text().notNull(),
  },
  owners: ["repositoryId"],
  listed: ["title", "label", "author", "openedOn", "status"],
  prose: ["body"],
  ownWords: ["body"],
});

export const comments = defineTable("comments", {
  prefix: "CMT",
  columns: {
    issueId: keyTo(issues),
    author: text().notNull(),
    madeOn: text().notNull(),
    body: text().notNull(),
  },
  owners: ["issueId"],
  sinks: { body: readers },
});

export const attachments = defineTable("attachments", {
  prefix: "ATT",
  columns: { issueId: keyTo(issues), ...attachmentColumns() },
  owners: ["issueId"],
  listed: ["fileName"],
});

export const pullRequests = defineTable("pull_requests", {
  prefix: "PR",
  columns: {
    repositoryId: keyTo(repositories),
    branchId: keyTo(branches),
    issueId: keyTo(issues),
    title: text().notNull(),
    author: text().notNull(),
    openedOn: text().notNull(),
    status: text({ enum: ["open", "merged", "closed"] }).notNull(),
    description: text().notNull(),
    verdict: text({ enum: ["approve", "request-changes"] }),
    reviewedRevision: integer(),
    /** The member who opened it, if the team did. */
    openedBy: text(),
  },
  owners: ["repositoryId"],
  listed: ["title", "author", "openedOn", "status"],
  sinks: { title: readers, description: readers },
  prose: ["description"],
  ownWords: ["description"],
});

export const reviews = defineTable("reviews", {
  prefix: "REV",
  columns: {
    pullRequestId: keyTo(pullRequests),
    author: text().notNull(),
    verdict: text({ enum: ["approve", "request-changes", "comment"] }).notNull(),
    body: text().notNull(),
  },
  owners: ["pullRequestId"],
  sinks: { body: readers },
});

export const ciRuns = defineTable("ci_runs", {
  prefix: "RUN",
  columns: {
    repositoryId: keyTo(repositories),
    job: text().notNull(),
    ranOn: text().notNull(),
    passed: boolean().notNull(),
    log: text().notNull(),
  },
  owners: ["repositoryId"],
  listed: ["job", "ranOn", "passed"],
  prose: ["log"],
});

export const environments = defineTable("environments", {
  prefix: "ENV",
  columns: {
    repositoryId: keyTo(repositories),
    name: text({ enum: ["staging", "production"] }).notNull(),
    settings: jsonb().$type<Record<string, string>>().notNull(),
    secrets: jsonb().$type<Record<string, string>>().notNull(),
  },
  owners: ["repositoryId"],
  listed: ["name"],
  protect: { secrets: { dataClass: "token", type: "secret" } },
  sinks: { settings: () => ["operations"] },
});

export const advisories = defineTable("advisories", {
  prefix: "ADV",
  columns: {
    repositoryId: keyTo(repositories),
    severity: text({ enum: ["low", "moderate", "high", "critical"] }).notNull(),
    fixed: boolean().notNull(),
    embargoedUntil: text().notNull(),
    flaw: text().notNull(),
    disclosureCode: text().notNull(),
  },
  owners: ["repositoryId"],
  protect: {
    flaw: { dataClass: "advisory", type: "text" },
    disclosureCode: { dataClass: "advisory", type: "id" },
  },
});

export const releases = defineTable("releases", {
  prefix: "REL",
  columns: {
    repositoryId: keyTo(repositories),
    version: text().notNull(),
    revision: integer().notNull(),
    publishedOn: text().notNull(),
    notes: text().notNull(),
  },
  owners: ["repositoryId"],
  listed: ["version", "revision", "publishedOn"],
  sinks: { notes: () => ["public"] },
});

export const handbook = defineTable("handbook", {
  prefix: "DOC",
  columns: { topic: text().notNull(), text: text().notNull() },
  unique: [["topic"]],
});
