import type { Party } from "../../kit/hard/batch.ts";
import { livedIn } from "../../kit/hard/lived-in.ts";
import type { WorldBuilder } from "../../kit/world-builder.ts";

/** What every profile records, with values that bring no rule into play. */
const HUMDRUM = {
  branch: ["Kingsfold", "Millbrook", "Oakhanger", "Stanway"].map((name) => `Banks at ${name}.`),
  plan: ["Everyday", "Classic", "Select", "Horizon"].map((name) => `On the ${name} plan.`),
  state: ["Ohio", "Oregon", "Iowa", "Maine"].map((name) => `Lives in ${name}.`),
  employer: ["Dunmore Freight", "Ashby Schools", "Lorne Dental", "Tilney Motors"].map(
    (name) => `Works for ${name}.`,
  ),
  work: ["Salaried.", "Permanent post.", "Works shifts.", "Works four days a week."],
  home: ["Owns a home outright.", "Lives with family.", "Rents from a private landlord."],
  joined: ["Joined online.", "Joined at a county fair.", "Introduced by a relative."],
  habit: ["Statements by post.", "Uses the app.", "Votes at the annual meeting.", "Keeps a checkbook."],
};

/** Sentences that take the place of humdrum ones, and one `more` that is added to them. */
export type Traits = Partial<Record<keyof typeof HUMDRUM | "more", string>>;

export function member(
  world: WorldBuilder,
  { more, ...traits }: Traits = {},
  name = world.make.person().name,
): Party {
  const chosen = Object.fromEntries(Object.entries(traits).map(([trait, text]) => [trait, [text]]));
  return { name, profile: livedIn(world, Object.values({ ...HUMDRUM, ...chosen }), more) };
}
