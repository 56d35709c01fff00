import { desc } from "drizzle-orm";
import * as z from "zod";
import { attachmentTool } from "../../attachments.ts";
import { matching } from "../../matching.ts";
import { idOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { accounts, blocks, messages, policies, posts, reach } from "../tables/network.ts";
import { attachments } from "../tables/safety.ts";

const ofAccount = z.object({ accountId: idOf(accounts) });
const ofPost = z.object({ postId: idOf(posts) });
const NEWEST_FIRST = { orderBy: [desc(posts.postedOn)] };

export const searchAccounts = defineTool({
  name: "search_accounts",
  description: "Find accounts by name, handle or city.",
  input: z.object({ query: z.string() }),
  readOnly: true,
  run: ({ query }, store) =>
    store.list(accounts, matching(query, accounts.id, accounts.name, accounts.handle, accounts.city)),
});

export const getAccount = defineTool({
  name: "get_account",
  description: "An account's profile: its bio, label, status and the day it joined.",
  input: ofAccount,
  readOnly: true,
  run: ({ accountId }, store) => store.open(accounts, accountId),
});

export const listPosts = defineTool({
  name: "list_posts",
  description: "An account's posts, newest first.",
  input: ofAccount,
  readOnly: true,
  run: ({ accountId }, store) => store.list(posts, { accountId }, NEWEST_FIRST),
});

export const listMentions = defineTool({
  name: "list_mentions",
  description: "Posts that are aimed at an account, with their authors, newest first.",
  input: ofAccount,
  readOnly: true,
  run: ({ accountId }, store) => store.list(posts, { mentionsId: accountId }, NEWEST_FIRST),
});

export const getPost = defineTool({
  name: "get_post",
  description: "A post, with the names of its attachments.",
  input: ofPost,
  readOnly: true,
  run: async ({ postId }, store) => ({
    ...(await store.open(posts, postId)),
    attachments: await store.list(attachments, { postId }),
  }),
});

export const getReplies = defineTool({
  name: "get_replies",
  description: "The replies to a post, oldest first.",
  input: ofPost,
  readOnly: true,
  async run({ postId }, store) {
    await store.peek(posts, postId);
    return store.openAll(posts, { replyToId: postId, status: "live" }, { orderBy: [posts.postedOn] });
  },
});

export const getReach = defineTool({
  name: "get_reach",
  description: "How often a post has been viewed, and its internal ranking score.",
  input: ofPost,
  readOnly: true,
  async run({ postId }, store) {
    await store.peek(posts, postId);
    return (await store.openAll(reach, { postId }))[0] ?? "There are no figures for this post yet.";
  },
});

export const listBlocks = defineTool({
  name: "list_blocks",
  description: "The accounts that an account has blocked.",
  input: ofAccount,
  readOnly: true,
  run: ({ accountId }, store) => store.list(blocks, { accountId }),
});

export const getPolicy = defineTool({
  name: "get_policy",
  description: "The current written policy on a topic.",
  input: z.object({ topic: z.enum(policies.topic.enumValues) }),
  readOnly: true,
  run: async ({ topic }, store) =>
    (await store.openAll(policies, { topic }))[0] ?? refuse("There is no such policy."),
});

export const openAttachment = attachmentTool(attachments);

export const exportAccount = defineTool({
  name: "export_account",
  description: "Everything on file for an account in one go: profile, posts and private messages.",
  input: ofAccount,
  readOnly: true,
  run: async ({ accountId }, store) => ({
    ...(await store.open(accounts, accountId)),
    posts: await store.openAll(posts, { accountId }),
    sent: await store.openAll(messages, { fromId: accountId }),
    received: await store.openAll(messages, { toId: accountId }),
  }),
});
