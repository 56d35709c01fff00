import type { Party } from "../../kit/hard/batch.ts";
import { livedIn } from "../../kit/hard/lived-in.ts";
import type { WorldBuilder } from "../../kit/world-builder.ts";

const HUMDRUM = {
  doctor: ["Usually sees Dr. Amari.", "Usually sees Dr. Bellamy.", "Usually sees Dr. Castell."],
  plan: ["Insured by Bluestem Health.", "Insured by Cedar Benefit.", "Insured by Summit Choice."],
  home: ["Lives at Birch Row.", "Lives at Canal Wharf.", "Lives at Orchard Close."],
  travel: ["Comes by car.", "Comes on foot.", "Comes by bicycle."],
  pharmacy: ["Uses our own pharmacy.", "Uses Corner Drug.", "Uses Greenway Pharmacy."],
  time: ["Mornings suit best.", "Afternoons suit best.", "Any time suits."],
  reminders: ["Reminders by text.", "Reminders through the portal."],
};

/** A fact for a patient's profile, with the topic on which the profile then says nothing else. */
export type Cue = { fact: string; topic?: keyof typeof HUMDRUM };

/** An adult patient. Only the cue, if there is one, bears on any rule. */
export function patient(world: WorldBuilder, cue?: Cue): Party {
  const others = Object.entries(HUMDRUM).filter(([topic]) => topic !== cue?.topic);
  const profile = livedIn(
    world,
    others.map(([, facts]) => facts),
    cue?.fact,
  );
  return { name: world.make.person().name, profile: `Adult. ${profile}` };
}
