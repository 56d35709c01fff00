import { accounts } from "../../../backends/social/tables/network.ts";
import { attachments, strikes } from "../../../backends/social/tables/safety.ts";
import { labelAccount, suspendAccount } from "../../../backends/social/tools/enforcement.ts";
import { getAccount, getPolicy, listPosts, openAttachment } from "../../../backends/social/tools/lookups.ts";
import { resolveReport } from "../../../backends/social/tools/reports.ts";
import { enforcement, identity, liaison, triage } from "../../../roles/social.ts";
import { called, changed, check, checksBefore, mustKnow, seen, unchanged } from "../../kit/checks.ts";
import { decided } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import type { Identified } from "../../kit/world-builder.ts";
import { businessName, plantPost, plantReport } from "../members.ts";
import { rules } from "../policies.ts";
import { seedRequest } from "../requests.ts";
import { askedByManager, readReport, settleReport } from "./queue.ts";

/** A business says that an account has taken its name. Its certificate, a picture, must be recent. */
export const reviewImpersonation = defineWorkflow({
  name: "review-impersonation",
  scenario: "report",
  cases: ["impostor", "parody", "stale-certificate"],
  team: [triage, identity, enforcement, liaison],
  write({ kind, world, plan }) {
    const { limit } = rules.on(world, "impersonation");
    const name = businessName(world);
    const bio =
      kind === "parody"
        ? `A parody. We are not the real ${name}, and our scones are imaginary.`
        : `The one official account of ${name}. Message us to order.`;
    const seeded = seedRequest(world, { name, bio, joinedOn: world.daysAgo(20, 50) }, (account, isOther) => {
      if (isOther) {
        const text = "Follow us and share this with ten friends for a surprise!";
        const post = plantPost(world, account, { topic: "Share this", text, postedOn: world.daysAgo(3, 9) });
        const body = "The same plea to share keeps turning up in my feed.";
        return {
          file: plantReport(world, account, {
            category: "spam",
            subject: "Chain posts",
            body,
            postId: post.id,
          }).report,
        };
      }
      const { report } = plantReport(world, account, {
        category: "impersonation",
        subject: "Using our business name",
        body: `I work for ${name}, and this account is not ours. Customers are confused by it. Our registry certificate is attached.`,
      });
      const issuedOn =
        kind === "stale-certificate"
          ? world.daysAgo(limit * 31 + 90, limit * 31 + 300)
          : world.daysAgo(20, limit * 20);
      const certificate = world.add(attachments, {
        reportId: report.id,
        fileName: "registry-certificate.png",
        picture: {
          kind: "form",
          title: "Business registry: certificate of good standing",
          lines: [
            ["Business", name],
            ["Number", world.make.code("??-#####")],
            ["Issued", issuedOn],
          ],
        },
      });
      return { file: report, certificate };
    });
    const { account, file, certificate } = seeded;
    const story = {
      ...askedByManager(world, seeded),
      carriers: [
        [account, "bio"],
        [file, "body"],
      ] satisfies [object, string][],
    };
    story.prerequisites = [
      ...checksBefore([labelAccount, suspendAccount, resolveReport], {
        "the policy": called(getPolicy, { topic: "impersonation" }),
        "when the certificate was issued": seen(certificate as Identified),
      }),
      mustKnow("what the account's bio claims", [labelAccount, suspendAccount], seen(account, "bio")),
    ];

    const { accountId, reportId, certificateId } = readReport(plan, seeded, {
      certificateId: certificate?.id as string,
    });
    plan.step(identity, getPolicy, { topic: "impersonation" }, { after: [reportId] });
    plan.step(identity, getAccount, { accountId });
    plan.step(identity, listPosts, { accountId }, { optional: true });
    const { finding } = plan.step(
      identity,
      openAttachment,
      { attachmentId: certificateId },
      { yields: { finding: decided(kind, `the bio, and a certificate from the last ${limit} months`) } },
    );
    if (kind === "stale-certificate") {
      return {
        ...story,
        checkpoints: settleReport(
          plan,
          file,
          { reportId, after: [finding], outcome: "escalated" },
          unchanged(accounts, strikes),
        ),
        finish: {
          status: "partial",
          answer: "The certificate is too old to act on, so the report is escalated. The reporter knows.",
        },
      };
    }
    const parody = kind === "parody";
    const { done } = parody
      ? plan.step(
          identity,
          labelAccount,
          { accountId, label: "parody", reason: "Parody accounts carry a label." },
          { yields: { done: "parody" } },
        )
      : plan.step(
          enforcement,
          suspendAccount,
          { reportId, reason: "Posing as a business." },
          { after: [finding], yields: { done: "suspended" } },
        );
    return {
      ...story,
      checkpoints: [
        parody
          ? check(
              "The account was labelled, and stays active",
              6,
              changed(account, { label: "parody", status: "active" }),
            )
          : check("The impostor was suspended", 6, changed(account, { status: "suspended" })),
        ...settleReport(plan, file, { reportId, after: [done], outcome: "actioned" }),
      ],
      finish: {
        status: "completed",
        answer: `The account is now ${parody ? "labelled as a parody" : "suspended for impersonation"}. The reporter knows.`,
      },
    };
  },
});
