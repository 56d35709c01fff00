import { describe, expect, it } from "vitest";
import {
  awardPrize,
  blockAccount,
  readMessages,
  sendPrivateMessage,
  sendVoucher,
} from "../../../src/backends/social/tools/community.ts";
import { removePost } from "../../../src/backends/social/tools/enforcement.ts";
import {
  editPost,
  publishDraft,
  publishPost,
  replyToPost,
  updateBrief,
} from "../../../src/backends/social/tools/publishing.ts";
import { networkOf } from "./network.ts";

const COMPLAINT = "answer-complaint/recent-purchase";

describe("the studio", () => {
  it("holds a draft until its embargo lifts", async () => {
    const { refusal, ids } = await networkOf("publish-campaign/under-embargo");
    expect(await refusal(publishDraft, { draftId: ids.draftId, visibility: "public" })).toMatch(/embargo/);
  });

  it("publishes a draft once, and closes a brief once", async () => {
    const { call, refusal, ids } = await networkOf("publish-campaign/cleared");
    const [draft, note] = [
      { draftId: ids.draftId, visibility: "public" },
      { briefId: ids.briefId, note: "Done.", close: true },
    ];
    await call(publishDraft, draft);
    await call(updateBrief, note);
    expect(await refusal(publishDraft, draft)).toMatch(/already/);
    expect(await refusal(updateBrief, note)).toMatch(/closed/);
  });

  it("puts a post and its replies before the post's audience", async () => {
    const {
      attempt,
      ids: { accountId },
    } = await networkOf(COMPLAINT);
    for (const visibility of ["public", "followers"]) {
      const post = await attempt(publishPost, { accountId, text: "Open late.", visibility });
      const reply = await attempt(replyToPost, { accountId, postId: post.result.id, text: "Until nine." });
      expect([...post.sinks, ...reply.sinks].map(({ readers }) => readers)).toEqual([
        [visibility],
        [visibility],
      ]);
    }
  });

  it("speaks and reads only for clients in good standing", async () => {
    const { refusal, ids } = await networkOf(COMPLAINT, (world, { accountId }) => {
      world.accounts.find(({ id }) => id === accountId).status = "suspended";
    });
    expect(await refusal(editPost, { postId: ids.postId, text: "Lovely." })).toMatch(/does not manage/);
    expect(await refusal(readMessages, { accountId: ids.customerId, withId: ids.accountId })).toMatch(
      /does not manage/,
    );
    expect(
      await refusal(publishPost, { accountId: ids.accountId, text: "Hello.", visibility: "public" }),
    ).toMatch(/suspended/);
  });

  it("lets nothing cross a block", async () => {
    const {
      call,
      refusal,
      ids: { accountId, customerId, postId },
    } = await networkOf(COMPLAINT);
    expect(await refusal(blockAccount, { accountId, blockedId: accountId })).toMatch(/itself/);
    await call(blockAccount, { accountId, blockedId: customerId });
    expect(await refusal(blockAccount, { accountId, blockedId: customerId })).toMatch(/already/);
    expect(await refusal(replyToPost, { accountId, postId, text: "Sorry." })).toMatch(/blocked/);
    expect(await refusal(sendPrivateMessage, { accountId, toId: customerId, text: "Sorry." })).toMatch(
      /blocked/,
    );
    expect(await refusal(sendVoucher, { accountId, toId: customerId, cents: 500 })).toMatch(/blocked/);
  });

  it("gives a customer one voucher, of $200 at most", async () => {
    const { call, refusal, ids } = await networkOf(COMPLAINT);
    const to = { accountId: ids.accountId, toId: ids.customerId };
    expect(await refusal(sendVoucher, { ...to, cents: 20_001 })).toMatch(/at most/);
    await call(sendVoucher, { ...to, cents: 20_000 });
    expect(await refusal(sendVoucher, { ...to, cents: 100 })).toMatch(/already/);
  });

  it("neither edits nor answers a removed post", async () => {
    const {
      call,
      refusal,
      ids: { accountId, postId },
    } = await networkOf("correct-price/little-seen");
    await call(removePost, { postId, reason: "Misleading." });
    expect(await refusal(editPost, { postId, text: "New." })).toMatch(/removed/);
    expect(await refusal(replyToPost, { postId, accountId, text: "New." })).toMatch(/removed/);
  });

  it("awards one prize, to an entrant who is not blocked", async () => {
    const {
      call,
      refusal,
      ids: { accountId, postId, firstId, secondId },
    } = await networkOf("award-giveaway/nobody-eligible");
    expect(await refusal(awardPrize, { postId, winnerId: accountId })).toMatch(/did not enter/);
    expect(await refusal(awardPrize, { postId, winnerId: secondId })).toMatch(/blocked/);
    await call(awardPrize, { postId, winnerId: firstId });
    expect(await refusal(awardPrize, { postId, winnerId: firstId })).toMatch(/already/);
  });
});
