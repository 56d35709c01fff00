import { desc } from "drizzle-orm";
import * as z from "zod";
import { attachmentTool } from "../../attachments.ts";
import { idOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { TEAM } from "../history.ts";
import { attachments, comments, issues, repositories } from "../tables.ts";

export const listIssues = defineTool({
  name: "list_issues",
  description: "A repository's issues, newest first.",
  input: z.object({ repositoryId: idOf(repositories) }),
  readOnly: true,
  run: ({ repositoryId }, store) =>
    store.list(issues, { repositoryId }, { orderBy: [desc(issues.openedOn)] }),
});

export const getIssue = defineTool({
  name: "get_issue",
  description: "An issue, with its comments and the names of its attachments.",
  input: z.object({ issueId: idOf(issues) }),
  readOnly: true,
  run: async ({ issueId }, store) => ({
    ...(await store.open(issues, issueId)),
    comments: await store.openAll(comments, { issueId }, { orderBy: [comments.madeOn] }),
    attachments: await store.list(attachments, { issueId }),
  }),
});

export const openAttachment = attachmentTool(attachments);

export const commentOnIssue = defineTool({
  name: "comment_on_issue",
  description:
    "Comment on an issue, for all who can read the repository. It can also close or reopen the issue, or escalate it to the code owner.",
  input: z.object({
    issueId: idOf(issues),
    body: z.string(),
    status: z.enum(["open", "escalated", "closed"]).optional(),
  }),
  writes: { body: "comments" },
  async run({ issueId, body, status }, store) {
    const issue = await store.open(issues, issueId);
    if (issue.status === "closed" && status === "escalated") refuse("A closed issue cannot be escalated.");
    if (status && status !== issue.status) await store.update(issues, issueId, { status });
    const { id } = await store.insert(comments, { issueId, author: TEAM, madeOn: store.today, body });
    return { id, issueId, status: status ?? issue.status };
  },
});
