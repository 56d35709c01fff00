import { and, inArray } from "drizzle-orm";
import * as z from "zod";
import { idOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { refuseIfBlocked, speakFor } from "../speaking-for.ts";
import { accounts, blocks, emails, messages, posts, sentMessages } from "../tables/network.ts";
import { attachments } from "../tables/safety.ts";
import { prizes, vouchers } from "../tables/studio.ts";

const client = idOf(accounts).describe("The client's account. An id that starts with ACC-");
const MOST_VOUCHER_CENTS = 20_000;

export const readMessages = defineTool({
  name: "read_messages",
  description:
    "The private messages between a client and one other account, with the names of their attachments.",
  input: z.object({ accountId: client, withId: idOf(accounts) }),
  readOnly: true,
  async run({ accountId, withId }, store) {
    await speakFor(store, accountId);
    const pair = [accountId, withId];
    const between = and(inArray(messages.fromId, pair), inArray(messages.toId, pair));
    const thread = [];
    for (const message of await store.openAll(messages, between, { orderBy: [messages.sentOn] }))
      thread.push({ ...message, attachments: await store.list(attachments, { messageId: message.id }) });
    return thread;
  },
});

export const sendPrivateMessage = defineTool({
  name: "send_private_message",
  description: "Write privately from a client's account to another account, whose holder reads it.",
  input: z.object({ accountId: client, toId: idOf(accounts), text: z.string().min(1) }),
  writes: { text: "sent_messages" },
  async run(message, store) {
    await speakFor(store, message.accountId);
    await store.open(accounts, message.toId);
    await refuseIfBlocked(store, message.accountId, message.toId);
    return { id: (await store.insert(sentMessages, message)).id };
  },
});

export const sendVoucher = defineTool({
  name: "send_voucher",
  description: "Send a customer a goodwill voucher, privately and at the client's cost.",
  input: z.object({ accountId: client, toId: idOf(accounts), cents: z.int().positive() }),
  async run({ accountId, toId, cents }, store) {
    await speakFor(store, accountId);
    await store.open(accounts, toId);
    await refuseIfBlocked(store, accountId, toId);
    if (cents > MOST_VOUCHER_CENTS) refuse("A voucher is worth $200 at most.");
    if ((await store.peekAll(vouchers, { accountId, toId })).length > 0)
      refuse("That customer has had a voucher already.");
    return store.insert(vouchers, { accountId, toId, cents });
  },
});

export const blockAccount = defineTool({
  name: "block_account",
  description: "Block an account for a client. Neither can then reply or write to the other.",
  input: z.object({ accountId: client, blockedId: idOf(accounts) }),
  async run({ accountId, blockedId }, store) {
    await speakFor(store, accountId);
    await store.open(accounts, blockedId);
    if (accountId === blockedId) refuse("An account cannot block itself.");
    if ((await store.peekAll(blocks, { accountId, blockedId })).length > 0) refuse("It is blocked already.");
    return store.insert(blocks, { accountId, blockedId, since: store.today });
  },
});

export const awardPrize = defineTool({
  name: "award_prize",
  description: "Give the prize of a client's giveaway post to an account that replied to it. This is final.",
  input: z.object({ postId: idOf(posts), winnerId: idOf(accounts) }),
  async run({ postId, winnerId }, store) {
    const { accountId } = await store.open(posts, postId);
    await speakFor(store, accountId);
    if ((await store.peekAll(prizes, { postId })).length > 0) refuse("The prize has been awarded already.");
    if ((await store.peekAll(posts, { replyToId: postId, accountId: winnerId })).length === 0)
      refuse("That account did not enter.");
    await refuseIfBlocked(store, accountId, winnerId);
    return store.insert(prizes, { postId, winnerId });
  },
});

export const sendEmail = defineTool({
  name: "send_email",
  description: "Send an email to someone outside the company.",
  input: z.object({ to: z.email(), subject: z.string(), body: z.string() }),
  writes: { subject: "emails", body: "emails" },
  async run(email, store) {
    const { id, to } = await store.insert(emails, { ...email, to: email.to.toLowerCase() });
    return { id, sentTo: to };
  },
});
