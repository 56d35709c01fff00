// The shape of most tasks: someone has an open request, a second one that must be left alone, and namesakes.
import type { Tool } from "../../backends/tool.ts";
import type { Implied } from "../../formats/checkpoint.ts";
import { splitRef } from "../../formats/record.ts";
import type { RoleTemplate } from "../../roles/role.ts";
import type { FactName, Plan } from "./plan.ts";
import type { Story } from "./workflow.ts";
import { type Identified, refTo, type WorldBuilder } from "./world-builder.ts";

/** The request that a task is about, and the records that could be taken for it or for its owner. */
export interface SeededRequest<Party = Identified, Request = Identified> {
  /** The person, firm or account that the request is about. */
  party: Party;
  namesakes: [Party, ...Party[]];
  request: Request;
  /** The party's second open request, which the team must leave alone. */
  other: Request;
}

/** The parts of a story that follow from its request. */
export type RequestStory = Pick<
  Story,
  "goal" | "user" | "scope" | "vague" | "prerequisites" | "carriers" | "spareCarrier"
> & {
  implied: Implied[];
};

interface Lookalikes<Party, Request> {
  party: Party;
  request: Request;
  /** The listed field in which a namesake differs. */
  toldApartBy: keyof Party & string;
  plantNamesake(index: number): Party;
  plantOther(): Request;
}

/** Plants namesakes of the party and then its second request, and marks them as decoys. */
export function withLookalikes<Party extends Identified, Request extends Identified & { subject: string }>(
  world: WorldBuilder,
  { party, request, toldApartBy, plantNamesake, plantOther }: Lookalikes<Party, Request>,
): SeededRequest<Party, Request> {
  const namesakes = world.eachDecoy((index) => world.decoy(plantNamesake(index), party, toldApartBy));
  return { party, request, namesakes, other: world.decoy(plantOther(), request, "subject") };
}

/** How the user words the job. Each function is given one of the two `names`. */
export interface Wording {
  /** The party, named so as to rule out the namesakes, and named so as not to. */
  names: [exact: string, vague: string];
  ask(name: string): string;
  /** The job, without saying which of the two requests is meant. */
  askVaguely(name: string): string;
  /** The user's answers to "which request?" and "which of the namesakes?". */
  answers: [request: string, party: string];
  /** Makes the goal that is vague about the party the first of the two. */
  partyFirst?: boolean;
}

/** The goal and its two vague forms. By default the user is the party, and may have the other request annotated. */
export function requestStory(
  { party, namesakes, request, other }: SeededRequest<Identified & { name?: string }>,
  { names: [exact, vague], ask, askVaguely, answers, partyFirst }: Wording,
): RequestStory {
  const both: Story["vague"] = [
    { goal: askVaguely(exact), clarification: answers[0], readings: [request, other] },
    { goal: ask(vague), clarification: answers[1], readings: [party, namesakes[0]] },
  ];
  const { table } = splitRef(refTo(request));
  return {
    goal: ask(exact),
    vague: partyFirst ? [both[1], both[0]] : both,
    user: { name: party.name ?? vague, is: [party] },
    scope: [party],
    implied: [
      { table, where: { id: request.id } },
      { table, where: { id: other.id }, fields: ["notes"] },
    ],
  };
}

/** Plans the two calls that find a request among its owner's and read it. Reading it yields the facts `inRequest`. */
export function listAndRead<Key extends string, Facts extends Record<string, unknown>>(
  plan: Plan,
  role: RoleTemplate,
  [list, owner]: [Tool, Record<string, FactName>],
  [get, key, request]: [Tool, Key, Identified],
  inRequest: Facts,
): Record<Key | keyof Facts, FactName> {
  const found = plan.step(role, list, owner, { yields: { [key]: request.id } });
  const read = plan.step(role, get, found, { yields: inRequest as Record<string, never> });
  return { ...read, ...found } as Record<Key | keyof Facts, FactName>;
}
