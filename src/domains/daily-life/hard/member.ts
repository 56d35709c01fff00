import type { Party } from "../../kit/hard/batch.ts";
import type { WorldBuilder } from "../../kit/world-builder.ts";

/** What every profile says, with values that change no outcome. */
const PLAIN = {
  household: ["Household of two.", "Household of three.", "Household of five."],
  area: ["Lives in Ashby.", "Lives in Millfield.", "Lives in Norwood.", "Lives in Kingsmead."],
  home: ["Owns a brick house.", "Owns a bungalow.", "Owns a stone cottage."],
  plan: ["On the Classic plan.", "On the Everyday plan.", "On the Homebody plan."],
  pays: ["Pays by direct debit.", "Pays by card.", "Pays by bank transfer."],
  joined: ["Joined through the website.", "Joined through Alder Library.", "Joined through a neighbour."],
  contact: ["Prefers texts.", "Prefers email.", "Best reached after six."],
  extra: ["Takes the newsletter.", "Has a dog.", "Came to the summer picnic.", "Uses the app."],
};

export type Traits = Partial<Record<keyof typeof PLAIN, string>>;

/** A member whose profile has `traits` in place of the plain values. */
export function member(world: WorldBuilder, traits: Traits = {}, name = world.make.person().name): Party {
  const plain = Object.fromEntries(Object.entries(PLAIN).map(([key, values]) => [key, world.pick(values)]));
  return { name, profile: Object.values({ ...plain, ...traits }).join(" ") };
}
