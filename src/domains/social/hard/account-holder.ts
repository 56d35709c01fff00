import type { Party } from "../../kit/hard/batch.ts";
import type { WorldBuilder } from "../../kit/world-builder.ts";

/** What every profile says, with values that change no outcome. */
const ORDINARY = {
  type: ["Personal account.", "Hobby account.", "Family account."],
  region: ["Region: Westmark.", "Region: Southvale.", "Region: the Midlands."],
  age: ["Signed up two years ago.", "Signed up last spring.", "Signed up five years ago."],
  login: ["Signs in by password.", "Signs in by passkey.", "Signs in by emailed link."],
  tier: ["Free tier.", "Ad-free tier."],
  pastime: ["Posts about gardening.", "Posts about football.", "Posts about knitting.", "Mostly reads."],
  perks: ["Takes the weekly digest.", "Has turned off alerts.", "Follows local shops."],
};

export type Particulars = Partial<Record<keyof typeof ORDINARY, string>>;

/** Someone on Wrenfeed, whose profile has `particulars` in place of the ordinary values. */
export function accountHolder(world: WorldBuilder, particulars: Particulars = {}): Party {
  const lines = Object.entries(ORDINARY).map(
    ([key, values]) => particulars[key as keyof Particulars] ?? world.pick(values),
  );
  return { name: world.make.person().name, profile: `${lines.join(" ")} ${world.int(40, 900)} followers.` };
}
