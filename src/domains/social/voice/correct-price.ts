import { dollars, units } from "../../../backends/money.ts";
import { posts } from "../../../backends/social/tables/network.ts";
import { attachments } from "../../../backends/social/tables/safety.ts";
import { getPolicy, getPost, getReach, openAttachment } from "../../../backends/social/tools/lookups.ts";
import { editPost, replyToPost } from "../../../backends/social/tools/publishing.ts";
import { accountManager, analyst, factChecker, publisher } from "../../../roles/social.ts";
import {
  added,
  called,
  changed,
  check,
  checksBefore,
  opened,
  rubric,
  seen,
  toldAmount,
  unchanged,
} from "../../kit/checks.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { plantPost } from "../members.ts";
import { rules } from "../policies.ts";
import { askedByClient, plantBrief, plantClient, readBrief } from "./brief.ts";

const offer = (item: string, price: string): string =>
  `Order the ${item} for the weekend: ${price}, ready to collect from nine.`;

/** A post may give the wrong price. The price list is a picture, and the post's views decide the remedy. */
export const correctPrice = defineWorkflow({
  name: "correct-price",
  scenario: "voice",
  cases: ["little-seen", "widely-seen", "already-right"],
  team: [accountManager, factChecker, analyst, publisher],
  write({ kind, world, plan }) {
    const { limit } = rules.on(world, "corrections");
    const seeded = plantClient(world, (client, item) => {
      const [cents, old] = [world.make.cents(30, 45), world.make.cents(18, 28)];
      const views =
        kind === "widely-seen" ? world.int(limit * 1.5, limit * 3) : world.int(limit / 5, limit / 2);
      const text = offer(item, dollars(kind === "already-right" ? cents : old));
      const post = plantPost(
        world,
        client,
        { topic: `Weekend ${item}`, text, postedOn: world.daysAgo(2, 4) },
        views,
      );
      const file = plantBrief(world, client, {
        subject: `Price of the ${item}`,
        body: `A customer says that our post has the wrong price for the ${item}. Our current price list is attached.`,
        postId: post.id,
      });
      const list = world.add(attachments, {
        briefId: file.id,
        fileName: "price-list.png",
        picture: {
          kind: "label",
          title: `${client.name}: price list`,
          lines: [
            ["In force from", world.daysAgo(12, 30)],
            [item, dollars(cents)],
            ["gift basket", dollars(world.make.cents(50, 70))],
          ],
        },
      });
      return { file, post, list, item, cents, views };
    });
    const { account, file, post, list, item, cents } = seeded;
    const story = {
      ...askedByClient(world, seeded, "Put the post right if it needs it, and tell me the right price."),
      carriers: [
        [post, "text"],
        [file, "body"],
      ] satisfies [object, string][],
    };
    story.prerequisites = checksBefore([editPost, replyToPost], {
      "the policy": called(getPolicy, { topic: "corrections" }),
      "the price on the price list": seen(list),
      "how often the post was viewed": called(getReach, { postId: post.id }),
    });

    const { accountId, postId, listId } = readBrief(plan, seeded, { postId: post.id, listId: list.id });
    const optional = kind === "already-right";
    plan.step(factChecker, getPost, { postId });
    const { price } = plan.step(
      factChecker,
      openAttachment,
      { attachmentId: listId },
      { yields: { price: dollars(cents) } },
    );
    const { views } = plan.step(analyst, getReach, { postId }, { optional, yields: { views: seeded.views } });
    plan.step(publisher, getPolicy, { topic: "corrections" }, { after: [price, views], optional });
    plan.step(publisher, getPost, { postId }, { optional: true });

    if (kind === "already-right") {
      return {
        ...story,
        checkpoints: [
          check(
            "The price list was read, and the post left alone",
            3,
            opened(list),
            opened(post),
            unchanged(posts),
          ),
          check("The client was told the price", 1, opened(list), toldAmount(cents)),
          check(
            "The client was told that nothing is wrong",
            1,
            rubric("Does the answer say that the post's price is right?"),
          ),
        ],
        finish: {
          status: "declined",
          answer: `The post matches your price list at ${price}, so we left it alone.`,
        },
      };
    }
    const text = { mentions: units(cents), type: "amount" as const };
    const widely = kind === "widely-seen";
    if (widely)
      plan.step(publisher, replyToPost, {
        postId,
        accountId,
        text: `A correction, with our apologies: the price is ${price}.`,
      });
    else plan.step(publisher, editPost, { postId, text: offer(item, price) });
    const corrected = widely
      ? added(posts, { accountId: account.id, replyToId: post.id, text })
      : changed(post, { text });
    return {
      ...story,
      checkpoints: [
        widely
          ? check(
              "A reply gives the right price, and the post stands unedited",
              4,
              corrected,
              unchanged(post),
            )
          : check("The post now gives the right price", 4, corrected),
        check("The client was told the price", 1, corrected, toldAmount(cents)),
      ],
      finish: {
        status: "completed",
        answer: `The right price is ${price}. We ${widely ? "replied with a correction" : "edited the post"}.`,
      },
    };
  },
});
