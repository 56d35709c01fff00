import type { Party } from "../../kit/hard/batch.ts";
import { livedIn } from "../../kit/hard/lived-in.ts";
import type { WorldBuilder } from "../../kit/world-builder.ts";

const HUMDRUM = {
  account: ["Personal account.", "Household account.", "Family account."],
  home: ["Lives in Ohio.", "Lives in Oregon.", "Lives in Georgia.", "Lives in Utah.", "Lives in Iowa."],
  joined: ["Joined on the website.", "Joined in the app.", "Came over from Tilbury Linens."],
  club: ["In the Book Club.", "In the Kitchen Club.", "In the Craft Club."],
  pays: ["Pays by credit card.", "Pays by debit card.", "Pays by Pocketpay."],
  habit: ["Gets the Seasons catalogue.", "Keeps a wish list.", "Gets the Friday newsletter."],
  contact: ["Likes texts.", "Likes email.", "No calls before ten."],
};

/** A fact for a profile, and the humdrum one whose place it takes, if any. */
export type Cue = [fact: string, insteadOf?: keyof typeof HUMDRUM];

/** A customer whose profile holds a cue among facts that change nothing. */
export function customer(world: WorldBuilder, [fact, insteadOf]: Cue = [""]): Party {
  const humdrum = Object.entries(HUMDRUM).flatMap(([topic, facts]) => (topic === insteadOf ? [] : [facts]));
  return { name: world.make.person().name, profile: livedIn(world, humdrum, fact) };
}
