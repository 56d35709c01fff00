import type { Party } from "../../kit/hard/batch.ts";
import { livedIn } from "../../kit/hard/lived-in.ts";
import type { WorldBuilder } from "../../kit/world-builder.ts";

// What every profile records, with values that bring no rule into play.

const CUSTOMER = {
  plan: ["Starter", "Studio", "Growth", "Scale"].map((name) => `On the ${name} plan.`),
  region: ["Virginia", "Oregon", "Toronto", "Sydney"].map((name) => `Hosted in ${name}.`),
  bought: ["Bought on the website.", "Bought at a trade show.", "Came from a free trial."],
  trade: ["Sells furniture.", "Runs a print shop.", "Repairs bicycles.", "Supplies cafes."],
  pays: ["Pays by card.", "Pays by transfer.", "Pays yearly."],
  seats: ["Four seats.", "Nine seats.", "Twenty seats."],
  habit: ["Reads the release notes.", "Uses single sign-on.", "Came to a webinar.", "Has a custom logo."],
};

const ENGINEER = {
  team: ["Search", "Floor Plans", "Notifications", "Mobile"].map((name) => `On the ${name} team.`),
  office: ["Denver", "Austin", "Portland", "Raleigh"].map((name) => `Based in ${name}.`),
  hired: ["Hired directly.", "Came through the graduate scheme.", "Referred by a colleague."],
  tenure: ["Two years here.", "Three years here.", "Six years here."],
  machine: ["Works on a company laptop.", "Works on a company desktop.", "Works on a loan laptop from IT."],
  signIn: ["Signs in with a hardware key.", "Signs in with a passkey.", "Signs in with an authenticator."],
  duty: ["Mentors an intern.", "Runs the reading group.", "Is a fire warden.", "Interviews candidates."],
};

/** Sentences that take the place of humdrum ones, and one `more` that is added to them. */
type Traits<Humdrum> = Partial<Record<keyof Humdrum | "more", string>>;
export type CustomerTraits = Traits<typeof CUSTOMER>;
export type EngineerTraits = Traits<typeof ENGINEER>;

function profileOf(
  world: WorldBuilder,
  humdrum: Record<string, string[]>,
  traits: Partial<Record<string, string>>,
): string {
  const choices = Object.entries(humdrum).map(([trait, usual]) => (traits[trait] ? [traits[trait]] : usual));
  return livedIn(world, choices, traits.more);
}

export function customer(world: WorldBuilder, traits: CustomerTraits): Party {
  const name = `${world.make.person().lastName} ${world.pick(["Trading", "Works", "Group", "Company"])}`;
  return { name, profile: profileOf(world, CUSTOMER, traits) };
}

export function engineer(world: WorldBuilder, traits: EngineerTraits): Party {
  return { name: world.make.person().name, profile: profileOf(world, ENGINEER, traits) };
}
