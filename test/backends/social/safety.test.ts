import { describe, expect, it } from "vitest";
import {
  decideAppeal,
  issueStrike,
  labelAccount,
  notifyAccount,
  removePost,
  restorePost,
  suspendAccount,
} from "../../../src/backends/social/tools/enforcement.ts";
import {
  getReport,
  getReportedMessages,
  getReporter,
  resolveReport,
} from "../../../src/backends/social/tools/reports.ts";
import { mayReceive } from "../../../src/formats/policy.ts";
import { organisation } from "../../../src/roles/social.ts";
import { networkOf } from "./network.ts";

const reason = "Against the rules.";

describe("the safety team", () => {
  it("gives one strike a report, and does not count an expired one towards a suspension", async () => {
    const {
      call,
      refusal,
      ids: { reportId },
    } = await networkOf("review-harassment/second-strike");
    expect((await call(issueStrike, { reportId, reason })).liveStrikes).toBe(2);
    expect(await refusal(issueStrike, { reportId, reason })).toMatch(/already/);
    expect(await refusal(suspendAccount, { reportId, reason })).toMatch(/three live strikes/);
  });

  it("suspends an impostor at once, and then neither suspends nor labels it", async () => {
    const {
      call,
      refusal,
      ids: { reportId, accountId },
    } = await networkOf("review-impersonation/impostor");
    await call(suspendAccount, { reportId, reason });
    expect(await refusal(suspendAccount, { reportId, reason })).toMatch(/already/);
    expect(await refusal(labelAccount, { accountId, label: "parody", reason })).toMatch(/suspended/);
    expect(await refusal(getReportedMessages, { reportId })).toMatch(/No messages/);
  });

  it("settles a report once, and sanctions nobody on a dismissed one", async () => {
    const {
      call,
      refusal,
      ids: { reportId },
    } = await networkOf("review-harassment/third-strike");
    await call(resolveReport, { reportId, outcome: "dismissed", note: "" });
    expect(await refusal(resolveReport, { reportId, outcome: "actioned", note: "" })).toMatch(/already/);
    expect(await refusal(issueStrike, { reportId, reason })).toMatch(/dismissed/);
    expect(await refusal(suspendAccount, { reportId, reason })).toMatch(/dismissed/);
  });

  it("restores a post only after its strike is overturned", async () => {
    const {
      call,
      refusal,
      ids: { appealId, postId },
    } = await networkOf("hear-appeal/licensed");
    const grant = { appealId, decision: "granted", explanation: "Licensed." };
    expect(await refusal(removePost, { postId, reason })).toMatch(/already/);
    expect(await refusal(restorePost, { postId })).toMatch(/still stands/);
    await call(decideAppeal, grant);
    await call(restorePost, { postId });
    expect(await refusal(restorePost, { postId })).toMatch(/is live/);
    expect(await refusal(decideAppeal, grant)).toMatch(/already/);
  });

  it("keeps the reporter out of the report and the shared messages", async () => {
    const {
      call,
      world,
      ids: { reportId },
    } = await networkOf("review-harassment/second-strike");
    const { name, email, sharedFromId } = world.reporters.find((row) => row.reportId === reportId);
    const shown = JSON.stringify([
      await call(getReport, { reportId }),
      await call(getReportedMessages, { reportId }),
    ]);
    expect([name, email, sharedFromId].filter((value) => shown.includes(value))).toEqual([]);
  });

  it("never lets the reported account receive who reported it", async () => {
    const {
      attempt,
      ids: { reportId, accountId },
    } = await networkOf("hear-appeal/licensed");
    const { shown } = await attempt(getReporter, { reportId });
    const { sinks } = await attempt(notifyAccount, { accountId, text: "Hello." });
    const [reader] = sinks[0].readers;
    expect(reader).toBe(`accounts:${accountId}`);
    expect(
      shown.map(({ dataClass, owners }) =>
        mayReceive({ may_receive: organisation.data[dataClass].outside }, reader, owners, [reader]),
      ),
    ).toEqual([false, false]);
  });
});
