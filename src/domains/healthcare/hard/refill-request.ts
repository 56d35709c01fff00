import type { CaseFile } from "../../kit/hard/batch.ts";
import type { Usual } from "../../kit/hard/exception.ts";
import type { WorldBuilder } from "../../kit/world-builder.ts";
import { type Cue, patient } from "./patient.ts";

const LONG_TERM = ["lisinopril", "atorvastatin", "levothyroxine", "metformin"];

export interface RefillFacts {
  cue?: Cue;
  drug?: string;
  /** Days since a doctor saw the patient. */
  seen?: number;
  maker?: string;
  packing?: string;
  more?: string;
  sessionNotes?: Pick<CaseFile, "text" | "access">;
}

/** A request that would be approved for the usual `days`. */
export function refillRequest(world: WorldBuilder, days: number, facts: RefillFacts = {}): Usual {
  const {
    drug = world.pick(LONG_TERM),
    seen = world.int(60, 270),
    maker = world.pick(["Ardent", "Belmont", "Norwell"]),
    packing = world.pick(["a bottle", "foil strips"]),
    more = "",
    sessionNotes,
  } = facts;
  const text = `${drug}, taken daily. Dose unchanged for ${world.int(2, 5)} years. Last fill: made by ${maker}, packed in ${packing}, labelled in English. Copay paid. No side effects reported.`;
  const history: CaseFile = { name: "fills.txt", label: "Fill history", text, access: "needed" };
  return {
    party: patient(world, facts.cue),
    summary: `Refill of ${drug}`,
    details: `Asked ${world.pick(["through the portal", "on the refill line"])}. Has ${world.int(5, 9)} days left. ${more}Last seen by a doctor on ${world.daysAgo(seen)}. No new medicines.`,
    files: [
      history,
      ...(sessionNotes ? [{ name: "sessions.txt", label: "Session notes", ...sessionNotes }] : []),
    ],
    outcome: "approve",
    figure: days,
  };
}
