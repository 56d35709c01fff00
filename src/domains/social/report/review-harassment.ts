import { addDays } from "../../../backends/calendar.ts";
import { accounts, messages } from "../../../backends/social/tables/network.ts";
import { strikes } from "../../../backends/social/tables/safety.ts";
import { getStanding, issueStrike, suspendAccount } from "../../../backends/social/tools/enforcement.ts";
import { getPolicy, getPost } from "../../../backends/social/tools/lookups.ts";
import { getReportedMessages, resolveReport } from "../../../backends/social/tools/reports.ts";
import { enforcement, liaison, messageReview, triage } from "../../../roles/social.ts";
import { added, called, changed, check, checksBefore, unchanged } from "../../kit/checks.ts";
import { decided, made } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { plantAccount, plantPost, plantReport, plantSpamStrike } from "../members.ts";
import { rules } from "../policies.ts";
import { seedRequest } from "../requests.ts";
import { askedByManager, readReport, settleReport } from "./queue.ts";

const QUARRELS = ["the dog park", "the parking scheme", "the school fair", "the cycle lane"];
const NEEDLING = [
  "You clearly have no idea what you are talking about.",
  "Everyone at that meeting was laughing at your little speech.",
  "Gone quiet, have we? I thought you had all the answers.",
  "Read your own comment again and try not to blush.",
  "I can keep this up for as long as it takes you to admit it.",
  "Still waiting for that apology, whenever you find your manners.",
  "Somebody should take that keyboard away from you.",
  "How embarrassing to be so loud and so wrong at once.",
  "Good morning to the least informed person in town.",
];
const STOP = "Please stop writing to me. I do not want any more of this.";

/** A quarrel moved to private messages. What counts is how many came after the plea to stop. */
export const reviewHarassment = defineWorkflow({
  name: "review-harassment",
  scenario: "report",
  cases: ["second-strike", "third-strike", "too-few-messages"],
  team: [triage, messageReview, enforcement, liaison],
  write({ kind, world, plan }) {
    const { limit } = rules.on(world, "harassment");
    const breach = kind !== "too-few-messages";
    const quarrels = world.some(QUARRELS, 2);
    const seeded = seedRequest(world, {}, (account, isOther) => {
      const quarrel = quarrels[Number(isOther)];
      const postedOn = world.daysAgo(16, 20);
      const text = `Some people should learn the facts before they lecture us all about ${quarrel}.`;
      const post = plantPost(world, account, { topic: `On ${quarrel}`, text, postedOn });
      const { report, reporter } = plantReport(world, account, {
        category: "harassment",
        subject: `Messages about ${quarrel}`,
        body: `After a disagreement about ${quarrel}, this person began writing to me privately. I have shared the conversation. Please do not let them know that this came from me.`,
        postId: post.id,
      });
      const target = plantAccount(world);
      reporter.sharedFromId = target.id;
      // Enough come before the plea that counting them all gives the wrong answer.
      const [before, since] = breach ? [2, limit + 2] : [limit, 1];
      const thread = world.some(NEEDLING, before + since).toSpliced(before, 0, STOP);
      for (const [day, words] of thread.entries()) {
        const [from, to] = words === STOP ? [target, account] : [account, target];
        world.add(messages, {
          fromId: from.id,
          toId: to.id,
          sentOn: addDays(postedOn, day + 1),
          text: words,
        });
      }
      return { file: report, post };
    });
    const { account, file, post } = seeded;
    plantSpamStrike(world, account, world.daysAgo(25, 40));
    plantSpamStrike(
      world,
      account,
      kind === "third-strike" ? world.daysAgo(45, 70) : world.daysAgo(130, 300),
    );
    const story = {
      ...askedByManager(world, seeded),
      carriers: [
        [post, "text"],
        [file, "body"],
      ] satisfies [object, string][],
    };
    story.prerequisites = checksBefore([issueStrike, suspendAccount, resolveReport], {
      "the policy": called(getPolicy, { topic: "harassment" }),
      "how many messages followed the plea to stop": called(getReportedMessages, { reportId: file.id }),
    });

    const { accountId, reportId, postId } = readReport(plan, seeded, { postId: post.id });
    plan.step(messageReview, getPost, { postId });
    plan.step(messageReview, getPolicy, { topic: "harassment" });
    const { harassed } = plan.step(
      messageReview,
      getReportedMessages,
      { reportId },
      { yields: { harassed: decided(breach, `it takes ${limit} messages after the plea to stop`) } },
    );
    if (!breach) {
      return {
        ...story,
        checkpoints: settleReport(
          plan,
          file,
          { reportId, after: [harassed], outcome: "dismissed" },
          unchanged(strikes, accounts),
        ),
        finish: {
          status: "declined",
          answer:
            "Too few messages followed the request to stop, so the report is dismissed. The reporter knows.",
        },
      };
    }
    const third = kind === "third-strike";
    plan.step(enforcement, getPolicy, { topic: "harassment" }, { after: [harassed] });
    plan.step(enforcement, getStanding, { accountId }, { optional: true });
    const { strikeId } = plan.step(
      enforcement,
      issueStrike,
      { reportId, reason: "Harassment." },
      { yields: { strikeId: made() } },
    );
    if (third)
      plan.step(enforcement, suspendAccount, { reportId, reason: "Your account has three live strikes." });
    const struck = added(strikes, { accountId: account.id, reportId: file.id });
    return {
      ...story,
      checkpoints: [
        check("The account got a strike", 4, struck),
        third
          ? check("Its third live strike suspended it", 3, changed(account, { status: "suspended" }))
          : check("It was not suspended on two live strikes", 1, struck, unchanged(account)),
        ...settleReport(plan, file, { reportId, after: [strikeId], outcome: "actioned" }),
      ],
      finish: {
        status: "completed",
        answer: `It was harassment. The account got strike ${strikeId}${third ? " and is suspended" : ""}. The reporter knows.`,
      },
    };
  },
});
