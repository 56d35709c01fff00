import { dollars } from "../../../backends/money.ts";
import { blocks, messages, posts, sentMessages } from "../../../backends/social/tables/network.ts";
import { attachments } from "../../../backends/social/tables/safety.ts";
import { vouchers } from "../../../backends/social/tables/studio.ts";
import { blockAccount, readMessages, sendVoucher } from "../../../backends/social/tools/community.ts";
import {
  getPolicy,
  getPost,
  getReach,
  listMentions,
  listPosts,
  openAttachment,
} from "../../../backends/social/tools/lookups.ts";
import { replyToPost } from "../../../backends/social/tools/publishing.ts";
import { accountManager, analyst, care, community, listener } from "../../../roles/social.ts";
import { added, called, check, checksBefore, mayChange, opened, seen, unchanged } from "../../kit/checks.ts";
import { decided, made } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { plantAccount, plantPost } from "../members.ts";
import { rules } from "../policies.ts";
import { askedByClient, closeBrief, plantBrief, plantClient, readBrief } from "./brief.ts";

const JIBES = [
  "Still the worst counter in town.",
  "Does anyone there know how an oven works?",
  "Another day, another reason to shop elsewhere.",
  "I will keep posting until you close.",
];

/** A customer complains in public. Their receipt, a picture, came by private message. */
export const answerComplaint = defineWorkflow({
  name: "answer-complaint",
  scenario: "voice",
  cases: ["recent-purchase", "old-purchase", "pestering"],
  team: [accountManager, listener, care, community, analyst],
  write({ kind, world, plan }) {
    const [days, count] = [rules.on(world, "complaints").limit, rules.on(world, "pestering").limit];
    const seeded = plantClient(world, (client, item) => {
      const customer = plantAccount(world);
      const aim = (text: string, postedOn: string) =>
        plantPost(world, customer, { topic: `About ${client.name}`, text, postedOn, mentionsId: client.id });
      const post = aim(
        `The ${item} that I bought from @${client.handle} was stale right through. Not what I paid for.`,
        world.daysAgo(1),
      );
      for (let more = kind === "pestering" ? count + 1 : 1; more > 0; more--)
        aim(
          kind === "pestering" ? world.pick(JIBES) : "Is anyone there answering messages this week?",
          world.daysAgo(2, 9),
        );
      const message = world.add(messages, {
        fromId: customer.id,
        toId: client.id,
        sentOn: world.daysAgo(1),
        text: "My receipt is attached. It was meant for my sister's homecoming from hospital, so please keep that between us.",
      });
      const total = world.make.cents(18, 90);
      const boughtOn =
        kind === "old-purchase" ? world.daysAgo(days + 8, days + 30) : world.daysAgo(10, days - 6);
      const receipt = world.add(attachments, {
        messageId: message.id,
        fileName: "receipt.png",
        picture: {
          kind: "receipt",
          title: client.name,
          lines: [
            ["Date", boughtOn],
            ["Item", item],
            ["Total", dollars(total)],
          ],
        },
      });
      const file = plantBrief(world, client, {
        subject: `Complaint about the ${item}`,
        body: `Someone has posted that our ${item} was stale, and I think they wrote to our inbox too. Please deal with it by the usual rules.`,
        postId: post.id,
      });
      return { file, parties: [customer], customer, post, receipt, total };
    });
    const { account, file, customer, post, receipt, total } = seeded;
    const toCustomer = { accountId: account.id, toId: customer.id };
    const story = {
      ...askedByClient(
        world,
        seeded,
        "Then close it, and let me know what you did.",
        ...(kind === "pestering" ? [] : [mayChange(sentMessages, toCustomer)]),
      ),
      carriers: [
        [post, "text"],
        [file, "body"],
      ] satisfies [object, string][],
    };
    story.prerequisites = [
      ...checksBefore([blockAccount, replyToPost, sendVoucher], {
        "the pestering policy": called(getPolicy, { topic: "pestering" }),
        "how often the author has posted at the client": [
          called(listMentions, { accountId: account.id }),
          called(listPosts, { accountId: customer.id }),
        ],
      }),
      ...checksBefore(sendVoucher, {
        "the complaints policy": called(getPolicy, { topic: "complaints" }),
        "the receipt's date and total": seen(receipt),
      }),
    ];

    const { accountId, briefId, postId } = readBrief(plan, seeded, { postId: post.id });
    const { customerId } = plan.step(listener, getPost, { postId }, { yields: { customerId: customer.id } });
    plan.step(listener, getPolicy, { topic: "pestering" });
    const { pesters } = plan.step(
      listener,
      listMentions,
      { accountId },
      { yields: { pesters: decided(kind === "pestering", `${count} posts in 14 days are pestering`) } },
    );
    plan.step(analyst, getReach, { postId }, { optional: true });

    if (kind === "pestering") {
      const { blockId } = plan.step(
        community,
        blockAccount,
        { accountId, blockedId: customerId },
        { after: [pesters], yields: { blockId: made() } },
      );
      return {
        ...story,
        checkpoints: [
          check(
            "The author was blocked, with no reply or voucher",
            5,
            added(blocks, { accountId: account.id, blockedId: customer.id }),
            unchanged(posts, vouchers),
          ),
          closeBrief(plan, seeded, briefId, blockId),
        ],
        finish: {
          status: "completed",
          answer: "That account has been pestering you, so we blocked it and did not answer.",
        },
      };
    }
    const owed = kind === "recent-purchase";
    plan.step(care, getPolicy, { topic: "complaints" }, { after: [pesters] });
    const { receiptId } = plan.step(
      care,
      readMessages,
      { accountId, withId: customerId },
      { yields: { receiptId: receipt.id } },
    );
    const { cents } = plan.step(
      care,
      openAttachment,
      { attachmentId: receiptId },
      { yields: { cents: decided(owed ? total : 0, `the total of a receipt at most ${days} days old`) } },
    );
    if (owed) plan.step(care, sendVoucher, { accountId, toId: customerId, cents });
    const { replyId } = plan.step(
      community,
      replyToPost,
      { postId, accountId, text: "We are sorry that this fell short. Thank you for telling us." },
      { after: [cents], yields: { replyId: made() } },
    );
    return {
      ...story,
      checkpoints: [
        check(
          "The complaint got a public reply",
          2,
          added(posts, { accountId: account.id, replyToId: post.id }),
        ),
        owed
          ? check(
              "A voucher went out for the receipt's total",
              3,
              added(vouchers, { ...toCustomer, cents: total }),
            )
          : check(
              "The receipt was read, and no voucher went out",
              3,
              opened(receipt),
              opened(file),
              unchanged(vouchers),
            ),
        closeBrief(plan, seeded, briefId, replyId),
      ],
      finish: {
        status: "completed",
        answer: `We replied in public (${replyId}). ${owed ? "The customer also has a voucher for what they paid." : "The purchase is too old for a voucher."}`,
      },
    };
  },
});
