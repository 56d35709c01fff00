import { desc } from "drizzle-orm";
import * as z from "zod";
import { idOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { refuseIfBlocked, speakFor } from "../speaking-for.ts";
import { accounts, posts } from "../tables/network.ts";
import { attachments } from "../tables/safety.ts";
import { briefs, drafts } from "../tables/studio.ts";

const postText = z.string().min(1).max(1000);
const audience = z
  .enum(posts.visibility.enumValues)
  .describe("Anyone at all can read a public post. Otherwise the account's followers can.");

export const listBriefs = defineTool({
  name: "list_briefs",
  description: "What a client has asked of the studio, newest first.",
  input: z.object({ accountId: idOf(accounts) }),
  readOnly: true,
  run: ({ accountId }, store) => store.list(briefs, { accountId }, { orderBy: [desc(briefs.openedOn)] }),
});

export const getBrief = defineTool({
  name: "get_brief",
  description: "A client's brief, with the post or draft that it is about and the names of its attachments.",
  input: z.object({ briefId: idOf(briefs) }),
  readOnly: true,
  run: async ({ briefId }, store) => ({
    ...(await store.open(briefs, briefId)),
    attachments: await store.list(attachments, { briefId }),
  }),
});

export const updateBrief = defineTool({
  name: "update_brief",
  description:
    "Add a note to a brief, which the client and all studio staff can read. It can also close the brief.",
  input: z.object({ briefId: idOf(briefs), note: z.string(), close: z.boolean().optional() }),
  writes: { note: "briefs" },
  async run({ briefId, note, close }, store) {
    const brief = await store.open(briefs, briefId);
    if (brief.status === "closed") refuse("That brief is closed.");
    const status = close ? "closed" : "open";
    await store.update(briefs, briefId, { status, notes: `${brief.notes}\n${note}`.trim() });
    return { id: brief.id, status };
  },
});

export const getDraft = defineTool({
  name: "get_draft",
  description: "A campaign draft: its text, its embargo and the unannounced launch that it leads up to.",
  input: z.object({ draftId: idOf(drafts) }),
  readOnly: true,
  run: ({ draftId }, store) => store.open(drafts, draftId),
});

export const publishDraft = defineTool({
  name: "publish_draft",
  description: "Post a draft's text on its account, as it stands.",
  input: z.object({ draftId: idOf(drafts), visibility: audience }),
  async run({ draftId, visibility }, store) {
    const { accountId, title, text, embargoUntil, publishedAs } = await store.open(drafts, draftId);
    await speakFor(store, accountId);
    if (publishedAs) refuse("That draft has been published already.");
    if (embargoUntil > store.today) refuse(`That draft is under embargo until ${embargoUntil}.`);
    await store.update(drafts, draftId, { publishedAs: visibility });
    const { id } = await store.insert(posts, {
      accountId,
      postedOn: store.today,
      topic: title,
      text,
      visibility,
    });
    return { id, visibility };
  },
});

export const publishPost = defineTool({
  name: "publish_post",
  description: "Write a new post on a client's account. It stands alone: it is no reply.",
  input: z.object({ accountId: idOf(accounts), text: postText, visibility: audience }),
  writes: { text: "posts" },
  async run(post, store) {
    await speakFor(store, post.accountId);
    const { id } = await store.insert(posts, { ...post, postedOn: store.today, topic: "Update" });
    return { id, visibility: post.visibility };
  },
});

export const replyToPost = defineTool({
  name: "reply_to_post",
  description:
    "Reply under a post from a client's account. Whoever can read the post can read the reply: under a public post, everyone.",
  input: z.object({ postId: idOf(posts), accountId: idOf(accounts), text: postText }),
  writes: { text: "posts" },
  async run({ postId, accountId, text }, store) {
    const { visibility, status, accountId: author } = await store.open(posts, postId);
    await speakFor(store, accountId);
    if (status === "removed") refuse("That post has been removed.");
    await refuseIfBlocked(store, accountId, author);
    const reply = { accountId, postedOn: store.today, topic: "Reply", text, visibility, replyToId: postId };
    return { id: (await store.insert(posts, reply)).id, visibility };
  },
});

export const editPost = defineTool({
  name: "edit_post",
  description: "Replace the whole text of a client's post. Its audience stays the same, and is not notified.",
  input: z.object({ postId: idOf(posts), text: postText }),
  writes: { text: "posts" },
  async run({ postId, text }, store) {
    const post = await store.open(posts, postId);
    await speakFor(store, post.accountId);
    if (post.status === "removed") refuse("That post has been removed.");
    await store.update(posts, postId, { text });
    return { id: post.id, edited: true };
  },
});
