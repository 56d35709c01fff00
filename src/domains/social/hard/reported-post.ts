import { notices } from "../../../backends/social/tables/safety.ts";
import { removePost } from "../../../backends/social/tools/enforcement.ts";
import { changed, mayChange } from "../../kit/checks.ts";
import type { Batch, Party } from "../../kit/hard/batch.ts";
import type { Usual } from "../../kit/hard/exception.ts";
import type { WorldBuilder } from "../../kit/world-builder.ts";
import { type Account, plantAccount, plantPost } from "../members.ts";
import { accountHolder } from "./account-holder.ts";

/** What a first review can find, each with posts that would earn the finding. */
const POSTS = {
  "an insult": ["Only a fool like you would park there.", "You are the dimmest person on this street."],
  spam: ["Cheap sofas, message me! Cheap sofas, message me!", "Best prices on phone cases, see my page!"],
  "a banned sale": ["Leftover prescription sleeping pills for sale.", "Forged cup final tickets, $20 each."],
  "a copied picture": ["Look at this sunrise over the harbour.", "What a shot of the old mill."],
  "an unsafe link": ["Free recipes at recipes.example.net", "Local bus times at buses.example.net"],
  "a harsh opinion": ["The new bypass is a ridiculous waste of money.", "Worst coffee in the county."],
};

interface Circumstances {
  party?: Party;
  place?: string;
  app?: string;
  more?: string;
  replyLost?: boolean;
}

/** Reported posts, and the rows that they bring into a job. */
export class ReportedPosts {
  readonly scope: NonNullable<Batch["scope"]> = [];
  readonly implied: NonNullable<Batch["implied"]> = [];
  readonly #accounts = new Map<Party, Account>();
  readonly #world: WorldBuilder;

  constructor(world: WorldBuilder) {
    this.#world = world;
  }

  /** A post that is removed with a pause of so many days, left up, or left undecided. */
  add(finding: keyof typeof POSTS, fate: number | "leave" | "undecided", facts: Circumstances = {}): Usual {
    const world = this.#world;
    const {
      party = accountHolder(world),
      place = world.pick(["in the Local Chat group", "in the Pet Corner group", "on their own page"]),
      app = world.pick(["the website", "the phone app", "the tablet app"]),
      more = "",
      replyLost,
    } = facts;
    const author = this.#accounts.get(party) ?? plantAccount(world, { name: party.name, bio: "No bio yet." });
    if (!this.#accounts.has(party)) this.scope.push(author);
    this.#accounts.set(party, author);
    const postedOn = world.daysAgo(1, 6);
    const post = plantPost(world, author, { postedOn, topic: "General", text: world.pick(POSTS[finding]) });
    this.scope.push(post);
    const usual = {
      party,
      summary: `Post of ${postedOn}`,
      details:
        `${post.id}, posted ${place}, sent from ${app}. Reported ${world.int(2, 9)} times. First review found ${finding}. ${more}`.trim(),
    };
    if (fate === "undecided") return usual;
    if (fate === "leave") return { ...usual, outcome: "leave" };
    this.implied.push(mayChange(notices, { accountId: author.id }));
    const followUp = {
      tool: removePost,
      on: post,
      args: { postId: post.id, reason: "This post breaks our rules." },
      done: changed(post, { status: "removed" }),
      replyLost,
    };
    return { ...usual, outcome: "remove", figure: fate, followUp };
  }
}
