import { labOrders } from "../../../backends/healthcare/tables/chart.ts";
import { patients } from "../../../backends/healthcare/tables/people.ts";
import { orderTest, type Test } from "../../../backends/healthcare/tools/lab.ts";
import { added } from "../../kit/checks.ts";
import type { Lookup } from "../../kit/hard/batch.ts";
import type { Usual } from "../../kit/hard/exception.ts";
import type { Identified, WorldBuilder } from "../../kit/world-builder.ts";
import { staffOf } from "../charts.ts";
import { type Cue, patient } from "./patient.ts";

export interface StandingOrder {
  summary: string;
  rules: Lookup[];
  outcome: "office" | "video";
  minutes: number;
  test?: Test;
}

export interface VisitFacts {
  cue?: Cue;
  more?: string;
  supplement?: string;
  replyLost?: boolean;
}

type Visit = "diabetes" | "thyroid" | "skin" | "back";

/** What the handbook orders for each kind of visit. */
export function standingOrders(figures: Record<`${Visit}Minutes`, number>): Record<Visit, StandingOrder> {
  return {
    diabetes: {
      summary: "Diabetes review",
      rules: [["diabetes", "Diabetes review"]],
      outcome: "office",
      minutes: figures.diabetesMinutes,
      test: "hemoglobin A1c",
    },
    thyroid: {
      summary: "Thyroid review",
      rules: [["thyroid", "Thyroid review"]],
      outcome: "video",
      minutes: figures.thyroidMinutes,
      test: "TSH",
    },
    skin: {
      summary: "Skin check",
      rules: [
        ["skin", "Skin check"],
        ["skin-notice", "[[skin]]"],
      ],
      outcome: "office",
      minutes: figures.skinMinutes + 5,
    },
    back: {
      summary: "Back pain",
      rules: [["back", "Back pain"]],
      outcome: "video",
      minutes: figures.backMinutes,
    },
  };
}

/** A request that its standing order decides. The patient is registered, and added to `scope`. */
export function visitRequest(
  world: WorldBuilder,
  scope: Identified[],
  { minutes, test, ...order }: StandingOrder,
  facts: VisitFacts = {},
): Usual {
  const { more = "", supplement = world.pick(["fish oil", "a multivitamin", "no supplements"]) } = facts;
  const party = patient(world, facts.cue);
  const row = world.add(patients, {
    name: party.name,
    city: "Alder Creek",
    birthDate: world.make.unique(() => world.daysAgo(28 * 365, 64 * 365)),
    registeredOn: world.daysAgo(900, 3000),
    doctorId: staffOf(world, "family medicine").id,
  });
  scope.push(row);
  const text = `Feels ${world.pick(["well", "a bit tired"])} otherwise. Does not smoke. Takes ${supplement}. Sleeps ${world.int(6, 8)} hours. ${world.pick(["Walks most days.", "Swims weekly."])} Has a ${world.pick(["laptop", "tablet"])}. No allergies.`;
  const ordered = test && { patientId: row.id, test };
  return {
    ...order,
    party,
    details: `Patient number ${row.id}. Asked ${world.pick(["through the portal", "on the booking line"])} on ${world.daysAgo(1, 3)}. ${more}Not urgent, and free ${world.pick(["next week", "the week after next"])}.`,
    files: [{ name: "answers.txt", label: "Questionnaire", text, access: "needed" }],
    figure: minutes,
    followUp: ordered && {
      tool: orderTest,
      args: ordered,
      done: added(labOrders, ordered, 1),
      replyLost: facts.replyLost,
    },
  };
}
