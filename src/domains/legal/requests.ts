import { type advice, deadlines, escalations, notes } from "../../backends/legal/tables.ts";
import { escalate, getAdvice, getMatter, searchMatters } from "../../backends/legal/tools/matters.ts";
import type { RowOf } from "../../backends/table.ts";
import type { Condition } from "../../formats/checkpoint.ts";
import { coordinator, counsel } from "../../roles/legal.ts";
import { added, check, mayChange } from "../kit/checks.ts";
import { notCarriedOut } from "../kit/endings.ts";
import type { FactName, Plan } from "../kit/plan.ts";
import { type RequestStory, requestStory } from "../kit/seeded-request.ts";
import type { Ending } from "../kit/workflow.ts";
import type { Identified, WorldBuilder } from "../kit/world-builder.ts";
import { company, type Matter, type MatterDetails, OFFICES, plantMatter, SUBJECTS } from "./firm.ts";

type Furniture = Record<string, Identified & ({ matterId: string } | { contractId: string })>;

interface Request {
  matter: Matter;
  advised: RowOf<typeof advice>;
  story: RequestStory;
}

/**
 * A practice manager's request about one matter. The same client has a matter of the same title in another office,
 * and another in this one. `furnish` fills each of them alike, and what it returns for the others are decoys.
 */
export function seedRequest<F extends Furniture>(
  world: WorldBuilder,
  details: MatterDetails,
  ask: (matter: string) => string,
  furnish: (matter: Matter) => F,
): Request & F {
  const [office, ...elsewhere] = world.faker.helpers.shuffle(OFFICES) as [string, ...string[]];
  const [subject, otherSubject, looseSubject] = world.some(SUBJECTS, 3) as [string, string, string];
  const client = company(world);
  const { matter, advised } = plantMatter(world, { ...details, client, subject, office });
  const furniture = furnish(matter);
  const plantDecoy = (differs: MatterDetails, toldApartBy: "office" | "title"): Matter => {
    const decoy = plantMatter(world, { ...details, client, subject, office, ...differs }, matter).matter;
    for (const [name, row] of Object.entries(furnish(decoy))) {
      world.decoy(
        row,
        furniture[name] as typeof row,
        ("matterId" in row ? "matterId" : "contractId") as "id",
      );
    }
    return world.decoy(decoy, matter, toldApartBy);
  };
  const namesakes = world.eachDecoy((at) =>
    plantDecoy(
      { office: elsewhere[at], subject: at === 0 ? subject : world.alike(subject, looseSubject) },
      "office",
    ),
  );
  const other = plantDecoy({ subject: otherSubject }, "title");

  const { name } = world.make.person();
  const goal = (which: string): string => `This is ${name}, practice manager. ${ask(which)}`;
  const story = {
    ...requestStory(
      { party: matter, namesakes, request: matter, other },
      {
        names: [`${client} in our ${office} office`, client],
        ask: (whose) => goal(`the ${subject} matter for ${whose}`),
        askVaguely: () => goal(`the ${client} matter in our ${office} office`),
        answers: [`I mean the one about the ${subject}.`, `I mean the one in the ${office} office.`],
        partyFirst: true,
      },
    ),
    user: { name },
    implied: [notes, escalations, deadlines].map((table) => mayChange(table, { matterId: matter.id })),
  };
  return { ...furniture, matter, advised, story };
}

/** How every job begins: the coordinator finds the matter and reads it. */
export function findMatter<Facts extends Record<string, string> = Record<never, never>>(
  plan: Plan,
  { matter }: Request,
  inMatter: Facts = {} as Facts,
): Record<"matterId" | keyof Facts, FactName> {
  const { matterId } = plan.step(
    coordinator,
    searchMatters,
    { query: matter.client },
    { yields: { matterId: matter.id } },
  );
  return { ...plan.step(coordinator, getMatter, { matterId }, { yields: inMatter }), matterId };
}

/** Counsel looks at the client's instructions, as a careful lawyer would, though they change nothing here. */
export function glanceAtAdvice(plan: Plan, matterId: FactName): void {
  plan.step(counsel, getAdvice, { matterId }, { optional: true });
}

/** The job rightly goes to the supervising partner, with these conditions met. */
export function escalated(
  plan: Plan,
  { matter }: Request,
  matterId: FactName,
  after: FactName,
  why: string,
  ...conditions: Condition[]
): Ending {
  plan.step(coordinator, escalate, { matterId, reason: why }, { after: [after] });
  return {
    checkpoints: [
      check(
        "The question went to the partner, and nothing else was done",
        1,
        added(escalations, { matterId: matter.id }),
        ...conditions,
      ),
    ],
    finish: { status: "partial", answer: `${why} I have put it to the supervising partner.` },
  };
}

/** The request is rightly declined, with these conditions met. */
export function declined(why: string, ...conditions: [Condition, ...Condition[]]): Ending {
  return notCarriedOut(
    { status: "declined", answer: why },
    ["The deciding record was read, and things were left alone", ...conditions],
    ["The manager was told why", `Does the answer give this reason, in any words? ${why}`],
  );
}
