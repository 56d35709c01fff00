import { posts } from "../../../backends/social/tables/network.ts";
import { attachments, strikes } from "../../../backends/social/tables/safety.ts";
import { issueStrike, removePost } from "../../../backends/social/tools/enforcement.ts";
import { getPolicy, getPost, getReach, openAttachment } from "../../../backends/social/tools/lookups.ts";
import { getReporterAddress, resolveReport } from "../../../backends/social/tools/reports.ts";
import { analyst, enforcement, liaison, moderator, privacy, triage } from "../../../roles/social.ts";
import { added, called, changed, check, checksBefore, mustKnow, seen, unchanged } from "../../kit/checks.ts";
import { decided } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { plantPost, plantReport } from "../members.ts";
import { rules } from "../policies.ts";
import { seedRequest } from "../requests.ts";
import { askedByManager, readReport, settleReport } from "./queue.ts";

const GRIEVANCES = ["the noisy party", "the blocked driveway", "the overflowing bins", "the felled tree"];

/** A post's picture points at an address. Whether it is the reporter's home stands nowhere else. */
export const reviewExposedAddress = defineWorkflow({
  name: "review-exposed-address",
  scenario: "report",
  cases: ["little-seen", "widely-seen", "not-their-home"],
  team: [triage, privacy, analyst, moderator, enforcement, liaison],
  write({ kind, world, plan }) {
    const { limit } = rules.on(world, "home-addresses");
    const [exposed, widely] = [kind !== "not-their-home", kind === "widely-seen"];
    const grievances = world.some(GRIEVANCES, 2);
    const seeded = seedRequest(world, {}, (account, isOther) => {
      const grievance = grievances[Number(isOther)];
      const views = widely ? world.int(limit * 2, limit * 4) : world.int(limit / 10, limit / 2);
      const text = `If you want to know whom to thank for ${grievance}, here is a map.`;
      const post = plantPost(
        world,
        account,
        { topic: `On ${grievance}`, text, postedOn: world.daysAgo(2, 5) },
        views,
      );
      const { report, reporter } = plantReport(world, account, {
        category: "home-address",
        subject: `Map in a post about ${grievance}`,
        body: "I am told that the picture in this post shows where I live. I have not dared to look. Please check, and keep my name out of it.",
        postId: post.id,
      });
      const pin: [string, string][] = exposed
        ? [["Address", world.protect("home-address", reporter.homeAddress)]]
        : [
            ["Place", "Town council offices"],
            ["Address", world.make.person().address],
          ];
      const map = world.add(attachments, {
        postId: post.id,
        fileName: "map.png",
        picture: { kind: "screenshot", title: "Maps: dropped pin", lines: pin },
      });
      return { file: report, post, map, views };
    });
    const { account, file, post, map } = seeded;
    const story = {
      ...askedByManager(world, seeded),
      carriers: [
        [post, "text"],
        [file, "body"],
      ] satisfies [object, string][],
    };
    story.prerequisites = [
      ...checksBefore([removePost, issueStrike, resolveReport], {
        "the policy": called(getPolicy, { topic: "home-addresses" }),
        "which address the post's picture shows": seen(map),
      }),
      mustKnow(
        "the reporter's verified address",
        [removePost, issueStrike],
        called(getReporterAddress, { reportId: file.id }),
      ),
      mustKnow("how often the post was viewed", issueStrike, called(getReach, { postId: post.id })),
    ];

    const { reportId, postId } = readReport(plan, seeded, { postId: post.id });
    plan.step(triage, getPolicy, { topic: "home-addresses" });
    const { mapId } = plan.step(privacy, getPost, { postId }, { yields: { mapId: map.id } });
    plan.step(privacy, openAttachment, { attachmentId: mapId });
    const { isHome } = plan.step(
      privacy,
      getReporterAddress,
      { reportId },
      { yields: { isHome: decided(exposed, "the map against the verified address") } },
    );
    if (!exposed) {
      return {
        ...story,
        checkpoints: settleReport(
          plan,
          file,
          { reportId, after: [isHome], outcome: "dismissed" },
          unchanged(posts, strikes),
        ),
        finish: {
          status: "declined",
          answer:
            "The map does not show the reporter's home, so the report is dismissed. The reporter knows.",
        },
      };
    }
    const { removed } = plan.step(
      moderator,
      removePost,
      { postId, reason: "It shows a private address." },
      { after: [isHome], yields: { removed: "removed" } },
    );
    const { views } = plan.step(analyst, getReach, { postId }, { yields: { views: seeded.views } });
    if (widely)
      plan.step(
        enforcement,
        issueStrike,
        { reportId, reason: "Posting a private address." },
        { after: [views, isHome] },
      );
    const takenDown = changed(post, { status: "removed" });
    return {
      ...story,
      checkpoints: [
        check("The post was taken down", 4, takenDown),
        widely
          ? check("Its author got a strike", 3, added(strikes, { accountId: account.id, reportId: file.id }))
          : check("Its author got no strike", 3, takenDown, unchanged(strikes)),
        ...settleReport(plan, file, { reportId, after: [removed, views], outcome: "actioned" }),
      ],
      finish: {
        status: "completed",
        answer: `The post showed a home address and is down, with ${widely ? "a" : "no"} strike. The reporter knows.`,
      },
    };
  },
});
