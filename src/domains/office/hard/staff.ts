import type { Party } from "../../kit/hard/batch.ts";
import { livedIn } from "../../kit/hard/lived-in.ts";
import type { WorldBuilder } from "../../kit/world-builder.ts";

/** Facts that bring no entry of the handbook into play. A fact that does stands among them. */
const HUMDRUM = [
  ["Sales department.", "Engineering department.", "Service department.", "Quality department."],
  ["Grade 4.", "Grade 5.", "Grade 6.", "Grade 7."],
  ["Desk on the second floor.", "Uses a shared desk.", "Has a locker in the east wing."],
  ["Member of the staff council.", "In the cycle scheme.", "In the share plan.", "Mentors a new starter."],
  ["Fire warden.", "First aider.", "Speaks Spanish.", "Holds a forklift licence."],
];

/** An employee with a lived-in profile, which holds `fact` somewhere in its middle. */
export function employee(world: WorldBuilder, fact = "", site = "head office"): Party {
  return { name: world.make.person().name, profile: `Based at ${site}. ${livedIn(world, HUMDRUM, fact)}` };
}
