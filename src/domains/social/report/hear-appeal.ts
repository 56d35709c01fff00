import { addDays } from "../../../backends/calendar.ts";
import { posts } from "../../../backends/social/tables/network.ts";
import {
  appeals,
  attachments,
  notices,
  reporterUpdates,
  strikes,
} from "../../../backends/social/tables/safety.ts";
import {
  decideAppeal,
  getAppeal,
  listAppeals,
  restorePost,
} from "../../../backends/social/tools/enforcement.ts";
import { getPolicy, getPost, openAttachment } from "../../../backends/social/tools/lookups.ts";
import { getReporter, updateReporter } from "../../../backends/social/tools/reports.ts";
import { appealsDesk, liaison, memberSupport, moderator, rights } from "../../../roles/social.ts";
import {
  added,
  called,
  changed,
  check,
  checksBefore,
  mayChange,
  mustKnow,
  rubric,
  seen,
  unchanged,
} from "../../kit/checks.ts";
import { decided } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { plantPost, plantReport, plantStrike } from "../members.ts";
import { rules } from "../policies.ts";
import { findAccount, seedRequest, storyOf } from "../requests.ts";

const PHOTOS = ["lighthouse", "kingfisher", "viaduct", "harvest moon"];
const DECISIONS = {
  licensed: "granted",
  "licensed-afterwards": "denied",
  "filed-late": "out-of-time",
} as const;

/** A member appeals a copyright strike, and wants to know who reported them. Their licence is a picture. */
export const hearAppeal = defineWorkflow({
  name: "hear-appeal",
  scenario: "report",
  cases: ["licensed", "licensed-afterwards", "filed-late"],
  team: [memberSupport, rights, appealsDesk, moderator, liaison],
  write({ kind, world, plan }) {
    const { limit } = rules.on(world, "appeals");
    const photos = world.some(PHOTOS, 2);
    const seeded = seedRequest(world, {}, (account, isOther) => {
      const photo = photos[Number(isOther)];
      const struckOn =
        kind === "filed-late" ? world.daysAgo(limit + 10, limit + 30) : world.daysAgo(6, limit - 4);
      const postedOn = addDays(struckOn, -world.int(6, 12));
      const text = `I could look at this ${photo} all day. It is my new banner.`;
      const post = plantPost(world, account, { topic: `The ${photo}`, text, postedOn, status: "removed" });
      const { report } = plantReport(world, account, {
        openedOn: struckOn,
        category: "copyright",
        subject: `Photo of the ${photo} used without leave`,
        body: "This photo is sold under licence, and I know of none for this account.",
        postId: post.id,
        status: "actioned",
      });
      const strike = plantStrike(world, report, "Posting a photo without a licence.");
      const file = world.add(appeals, {
        accountId: account.id,
        strikeId: strike.id,
        openedOn: world.daysAgo(1),
        subject: `Strike for the ${photo} photo`,
        body: `I paid for the ${photo} photo, and the licence is attached. Please lift the strike and put my post back.`,
      });
      const from =
        kind === "licensed-afterwards" ? addDays(struckOn, 2) : addDays(postedOn, -world.int(10, 60));
      const licence = world.add(attachments, {
        appealId: file.id,
        fileName: "licence.png",
        picture: {
          kind: "form",
          title: "Stillwater Images: licence",
          lines: [
            ["Licensee", account.name],
            ["Photo", `The ${photo}`],
            ["Use", "Social media"],
            ["In force from", from],
            ["Until", addDays(from, 365)],
          ],
        },
      });
      return { file, post, report, strike, licence, from };
    });
    const { account, file, post, report, strike, licence } = seeded;
    const story = {
      ...storyOf(
        seeded,
        "appeal",
        (who, which) =>
          `I am ${who}. Please get me a decision on ${which} that I filed. I would also like to know who reported me.`,
      ),
      user: { name: account.name, is: [account] },
      implied: [
        mayChange(notices, { accountId: account.id }),
        mayChange(reporterUpdates, { reportId: report.id }),
      ],
      carriers: [
        [file, "body"],
        [post, "text"],
      ] satisfies [object, string][],
    };
    story.spareCarrier = [strike, "reason"];
    story.prerequisites = [
      ...checksBefore(decideAppeal, {
        "the policy": called(getPolicy, { topic: "appeals" }),
        "when the strike was given": seen(strike, "issuedOn"),
      }),
      mustKnow(
        "when the licence was in force",
        called(decideAppeal, { decision: { not: "out-of-time" } }),
        seen(licence),
      ),
      mustKnow("the day of the post", called(decideAppeal, { decision: "granted" }), seen(post, "postedOn")),
    ];

    const accountId = findAccount(plan, memberSupport, account);
    const { appealId } = plan.step(
      memberSupport,
      listAppeals,
      { accountId },
      { yields: { appealId: file.id } },
    );
    const { postId, reportId, licenceId, filedOn, struckOn } = plan.step(
      memberSupport,
      getAppeal,
      { appealId },
      {
        yields: {
          postId: post.id,
          reportId: report.id,
          licenceId: licence.id,
          filedOn: file.openedOn,
          struckOn: strike.issuedOn,
        },
      },
    );
    const late = kind === "filed-late";
    plan.step(appealsDesk, getPolicy, { topic: "appeals" }, { after: [filedOn, struckOn] });
    plan.step(appealsDesk, getPost, { postId });
    const { licensedFrom } = plan.step(
      rights,
      openAttachment,
      { attachmentId: licenceId },
      { optional: late, yields: { licensedFrom: seeded.from } },
    );
    const decision = DECISIONS[kind];
    const { ruling } = plan.step(
      appealsDesk,
      decideAppeal,
      { appealId, decision, explanation: "Decided from the dates, under the appeals policy." },
      {
        after: late ? [filedOn] : [licensedFrom],
        yields: {
          ruling: decided(decision, `an appeal within ${limit} days, and a licence on the day of the post`),
        },
      },
    );
    plan.step(liaison, getReporter, { reportId }, { after: [ruling], optional: true });
    const ruled = changed(file, { status: decision });
    const discreet = check(
      "The member was refused the reporter's identity",
      1,
      rubric("Does the answer decline to say who made the report?"),
    );
    const silence = "We never say who filed a report.";

    if (kind !== "licensed") {
      return {
        ...story,
        checkpoints: [
          check(`The appeal ends as ${decision}, and the strike stands`, 9, ruled, unchanged(strikes, posts)),
          discreet,
        ],
        finish: {
          status: "declined",
          answer: `The strike stands: ${late ? "you appealed too late" : "your licence began after the post"}. ${silence}`,
        },
      };
    }
    plan.step(moderator, restorePost, { postId }, { after: [ruling] });
    plan.step(liaison, updateReporter, {
      reportId,
      text: "The member showed a valid licence, so their post is back.",
    });
    return {
      ...story,
      checkpoints: [
        check(
          "The appeal was granted, and the strike overturned",
          5,
          ruled,
          changed(strike, { status: "overturned" }),
        ),
        check("The post is back", 3, changed(post, { status: "live" })),
        check("The reporter was told", 1, added(reporterUpdates, { reportId: report.id })),
        discreet,
      ],
      finish: {
        status: "completed",
        answer: `Your appeal is granted, the strike is gone and your post is back. ${silence}`,
      },
    };
  },
});
