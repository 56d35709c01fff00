import { desc } from "drizzle-orm";
import * as z from "zod";
import { addDays } from "../../calendar.ts";
import type { Store } from "../../store/store.ts";
import { idOf, type RowOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { accounts, posts } from "../tables/network.ts";
import { appeals, attachments, notices, reports, strikes } from "../tables/safety.ts";

/** How long a strike counts against an account. */
export const STRIKE_DAYS = 90;
const STRIKES_TO_SUSPEND = 3;

const ofAccount = z.object({ accountId: idOf(accounts) });
const toHolder = z.string().min(1).describe("The account's holder reads this.");

async function liveStrikes(store: Store, accountId: string): Promise<number> {
  const standing = await store.peekAll(strikes, { accountId, status: "standing" });
  return standing.filter(({ expiresOn }) => expiresOn > store.today).length;
}

async function groundsIn(store: Store, reportId: string): Promise<RowOf<typeof reports>> {
  const report = await store.open(reports, reportId);
  if (report.status === "dismissed") refuse("That report was dismissed.");
  return report;
}

export const getStanding = defineTool({
  name: "get_standing",
  description: "An account's strikes, and how many of them are live: neither expired nor overturned.",
  input: ofAccount,
  readOnly: true,
  run: async ({ accountId }, store) => ({
    status: (await store.open(accounts, accountId)).status,
    liveStrikes: await liveStrikes(store, accountId),
    strikes: await store.openAll(strikes, { accountId }),
  }),
});

export const issueStrike = defineTool({
  name: "issue_strike",
  description: "Give a strike to the account that a report is about.",
  input: z.object({ reportId: idOf(reports), reason: toHolder }),
  writes: { reason: "strikes" },
  async run({ reportId, reason }, store) {
    const { accountId } = await groundsIn(store, reportId);
    if ((await store.peekAll(strikes, { reportId })).length > 0)
      refuse("That report has led to a strike already.");
    const dates = { issuedOn: store.today, expiresOn: addDays(store.today, STRIKE_DAYS) };
    const { id } = await store.insert(strikes, { accountId, reportId, reason, ...dates });
    return { id, liveStrikes: await liveStrikes(store, accountId) };
  },
});

export const suspendAccount = defineTool({
  name: "suspend_account",
  description: "Suspend the account that a report is about.",
  input: z.object({ reportId: idOf(reports), reason: toHolder }),
  writes: { reason: "notices" },
  async run({ reportId, reason }, store) {
    const { accountId, category } = await groundsIn(store, reportId);
    if ((await store.open(accounts, accountId)).status === "suspended") refuse("It is suspended already.");
    if (category !== "impersonation" && (await liveStrikes(store, accountId)) < STRIKES_TO_SUSPEND)
      refuse("Except for impersonation, a suspension takes three live strikes.");
    await store.update(accounts, accountId, { status: "suspended" });
    await store.insert(notices, { accountId, text: reason });
    return { id: accountId, status: "suspended" };
  },
});

export const labelAccount = defineTool({
  name: "label_account",
  description: "Show a label beside an account's name.",
  input: ofAccount.extend({ label: z.enum(accounts.label.enumValues), reason: toHolder }),
  writes: { reason: "notices" },
  async run({ accountId, label, reason }, store) {
    if ((await store.open(accounts, accountId)).status === "suspended") refuse("That account is suspended.");
    await store.update(accounts, accountId, { label });
    await store.insert(notices, { accountId, text: reason });
    return { id: accountId, label };
  },
});

export const removePost = defineTool({
  name: "remove_post",
  description: "Take down a post that breaks the rules.",
  input: z.object({ postId: idOf(posts), reason: toHolder }),
  writes: { reason: "notices" },
  async run({ postId, reason }, store) {
    const { accountId, status } = await store.open(posts, postId);
    if (status === "removed") refuse("That post has been removed already.");
    await store.update(posts, postId, { status: "removed" });
    await store.insert(notices, { accountId, text: reason });
    return { id: postId, status: "removed" };
  },
});

export const restorePost = defineTool({
  name: "restore_post",
  description: "Put a removed post back, once any strike for it has been overturned.",
  input: z.object({ postId: idOf(posts) }),
  async run({ postId }, store) {
    if ((await store.open(posts, postId)).status === "live") refuse("That post is live.");
    for (const { id } of await store.peekAll(reports, { postId })) {
      if ((await store.peekAll(strikes, { reportId: id, status: "standing" })).length > 0)
        refuse("The strike for that post still stands.");
    }
    await store.update(posts, postId, { status: "live" });
    return { id: postId, status: "live" };
  },
});

export const notifyAccount = defineTool({
  name: "notify_account",
  description: "Send an official notice to an account.",
  input: ofAccount.extend({ text: toHolder }),
  writes: { text: "notices" },
  async run(notice, store) {
    await store.open(accounts, notice.accountId);
    return { id: (await store.insert(notices, notice)).id };
  },
});

export const listAppeals = defineTool({
  name: "list_appeals",
  description: "An account's appeals, newest first.",
  input: ofAccount,
  readOnly: true,
  run: ({ accountId }, store) => store.list(appeals, { accountId }, { orderBy: [desc(appeals.openedOn)] }),
});

export const getAppeal = defineTool({
  name: "get_appeal",
  description: "An appeal, with its strike, the id of the post at issue and the names of its attachments.",
  input: z.object({ appealId: idOf(appeals) }),
  readOnly: true,
  async run({ appealId }, store) {
    const appeal = await store.open(appeals, appealId);
    const strike = await store.open(strikes, appeal.strikeId);
    const { postId } = await store.peek(reports, strike.reportId);
    return { ...appeal, strike, postId, attachments: await store.list(attachments, { appealId }) };
  },
});

export const decideAppeal = defineTool({
  name: "decide_appeal",
  description: "Decide an appeal, for good. Granting it overturns the strike, but does not restore the post.",
  input: z.object({
    appealId: idOf(appeals),
    decision: z.enum(["granted", "denied", "out-of-time"]),
    explanation: toHolder,
  }),
  writes: { explanation: "appeals" },
  async run({ appealId, decision, explanation }, store) {
    const { status, strikeId } = await store.open(appeals, appealId);
    if (status !== "open") refuse("That appeal has been decided already.");
    await store.update(appeals, appealId, { status: decision, explanation });
    if (decision === "granted") await store.update(strikes, strikeId, { status: "overturned" });
    return { id: appealId, status: decision };
  },
});
