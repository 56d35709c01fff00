import type { Party } from "../../kit/hard/batch.ts";
import { livedIn } from "../../kit/hard/lived-in.ts";
import type { WorldBuilder } from "../../kit/world-builder.ts";

const HUMDRUM = [
  ["Client of the Ashgrove office.", "Client of the Pell Quay office."],
  ["Billed monthly.", "Billed quarterly.", "Uses e-billing."],
  ["Main contact is the finance director.", "Main contact is the office manager."],
  ["Prefers email.", "Prefers a call.", "Wants a copy of every letter."],
  ["On the newsletter list.", "Came to last year's seminar.", "Deeds are in our strongroom."],
  ["Identity checked.", "Engagement letter signed."],
];
const TRADES = [
  "Joinery",
  "Logistics",
  "Dairies",
  "Textiles",
  "Marine",
  "Printing",
  "Orchards",
  "Glassworks",
];

/** A client of the firm. Its profile holds `fact` among others that change nothing. */
export function client(world: WorldBuilder, fact = "", trade = world.pick(TRADES)): Party {
  const humdrum = fact.includes(" office.") ? HUMDRUM.slice(1) : HUMDRUM;
  return {
    name: `${world.make.person().name.split(" ").at(-1)} ${trade}`,
    profile: livedIn(world, humdrum, fact),
  };
}
