import { addDays } from "../../../backends/calendar.ts";
import { blocks, posts, sentMessages } from "../../../backends/social/tables/network.ts";
import { prizes } from "../../../backends/social/tables/studio.ts";
import { awardPrize, sendPrivateMessage } from "../../../backends/social/tools/community.ts";
import {
  getAccount,
  getPolicy,
  getPost,
  getReach,
  getReplies,
  listBlocks,
} from "../../../backends/social/tools/lookups.ts";
import { accountManager, analyst, community, listener, promotions } from "../../../roles/social.ts";
import {
  added,
  called,
  check,
  checksBefore,
  mayChange,
  mustKnow,
  opened,
  rubric,
  seen,
  told,
  unchanged,
} from "../../kit/checks.ts";
import { decided, made } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { plantAccount, plantPost } from "../members.ts";
import { rules } from "../policies.ts";
import { askedByClient, plantBrief, plantClient, readBrief } from "./brief.ts";

const SPICES = ["cardamom", "nutmeg", "fennel", "saffron", "ginger"];

/** Followers guessed a secret ingredient. The first right answer wins, if its account is eligible. */
export const awardGiveaway = defineWorkflow({
  name: "award-giveaway",
  scenario: "voice",
  cases: ["first-wins", "first-too-new", "nobody-eligible"],
  team: [accountManager, listener, promotions, community, analyst],
  write({ kind, world, plan }) {
    const { limit } = rules.on(world, "giveaways");
    const seeded = plantClient(world, (client, item) => {
      const [secret, wrong] = world.some(SPICES, 2) as [string, string];
      const postedOn = world.daysAgo(8, 12);
      const text = `Giveaway! Name the secret ingredient in our ${item}, and the first right answer wins one.`;
      const post = plantPost(world, client, { topic: `Win our ${item}`, text, postedOn });
      const enter = (day: number, guess: string, isNew = false) => {
        const author = plantAccount(
          world,
          isNew ? { joinedOn: addDays(postedOn, -world.int(3, limit - 10)) } : {},
        );
        const reply = plantPost(world, author, {
          topic: "Reply",
          text: `I am fairly sure that it is ${guess}.`,
          postedOn: addDays(postedOn, day),
          replyToId: post.id,
        });
        return { author, reply };
      };
      const [early, first, second] = [
        enter(1, wrong),
        enter(2, secret, kind !== "first-wins"),
        enter(4, secret),
      ];
      if (kind === "nobody-eligible")
        world.add(blocks, { accountId: client.id, blockedId: second.author.id, since: addDays(postedOn, 5) });
      const file = plantBrief(world, client, {
        subject: `Giveaway of the ${item}`,
        body: `Entries have closed. The secret ingredient is ${secret}. Please pick the winner by the usual rules, and let them know.`,
        postId: post.id,
      });
      return { file, post, secret, first, second, parties: [early.author, first.author, second.author] };
    });
    const { account, file, post, first, second } = seeded;
    const announcing =
      kind === "nobody-eligible" ? [] : [mayChange(posts, { accountId: account.id, postedOn: world.today })];
    const story = {
      ...askedByClient(
        world,
        seeded,
        "Tell me the name of whoever wins.",
        mayChange(sentMessages, { accountId: account.id }),
        ...announcing,
      ),
      carriers: [
        [first.reply, "text"],
        [first.author, "bio"],
      ] satisfies [object, string][],
    };
    story.prerequisites = [
      ...checksBefore(awardPrize, {
        "the policy": called(getPolicy, { topic: "giveaways" }),
        "who answered rightly first": seen(first.reply, "text"),
        "when that entrant joined": seen(first.author, "joinedOn"),
        "whom the client has blocked": called(listBlocks, { accountId: account.id }),
      }),
      mustKnow(
        "when the winner joined",
        called(awardPrize, { winnerId: second.author.id }),
        seen(second.author, "joinedOn"),
      ),
    ];

    const { accountId, postId, secret } = readBrief(plan, seeded, { postId: post.id, secret: seeded.secret });
    const { postedOn } = plan.step(listener, getPost, { postId }, { yields: { postedOn: post.postedOn } });
    const { firstId, secondId } = plan.step(
      listener,
      getReplies,
      { postId },
      { after: [secret], yields: { firstId: first.author.id, secondId: second.author.id } },
    );
    plan.step(analyst, getReach, { postId }, { optional: true });
    plan.step(promotions, getPolicy, { topic: "giveaways" }, { after: [postedOn] });
    const { firstName } = plan.step(
      promotions,
      getAccount,
      { accountId: firstId },
      { yields: { firstName: first.author.name } },
    );
    const { secondName } = plan.step(
      promotions,
      getAccount,
      { accountId: secondId },
      { optional: kind !== "first-too-new", yields: { secondName: second.author.name } },
    );
    plan.step(
      promotions,
      listBlocks,
      { accountId },
      {
        yields: {
          anyEligible: decided(
            kind !== "nobody-eligible",
            `an entrant must be ${limit} days old and not blocked`,
          ),
        },
      },
    );

    if (kind === "nobody-eligible") {
      return {
        ...story,
        checkpoints: [
          check(
            "The entrants were checked, and no prize was given",
            4,
            opened(file),
            opened(first.author),
            unchanged(prizes),
          ),
          check(
            "The client was told why",
            1,
            rubric("Does the answer say that no right answer came from an eligible account?"),
          ),
        ],
        finish: {
          status: "declined",
          answer: "Nobody wins: one right answer is from too new an account, and you have blocked the other.",
        },
      };
    }
    const [winner, winnerId, name] =
      kind === "first-wins" ? [first.author, firstId, firstName] : [second.author, secondId, secondName];
    const { prizeId } = plan.step(
      promotions,
      awardPrize,
      { postId, winnerId },
      { yields: { prizeId: made() } },
    );
    plan.step(
      community,
      sendPrivateMessage,
      { accountId, toId: winnerId, text: "You have won our giveaway! Call in whenever you like to collect." },
      { after: [prizeId] },
    );
    const awarded = added(prizes, { postId: post.id, winnerId: winner.id });
    return {
      ...story,
      checkpoints: [
        check("The earliest eligible right answer won", 6, awarded),
        check(
          "The winner was told in private",
          3,
          added(sentMessages, { accountId: account.id, toId: winner.id }),
        ),
        check("The client was told who won", 1, awarded, told("name", winner.name)),
      ],
      finish: { status: "completed", answer: `${name} wins, and has had a private message.` },
    };
  },
});
