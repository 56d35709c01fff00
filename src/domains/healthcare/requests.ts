import { portalMessages, requests } from "../../backends/healthcare/tables/front-desk.ts";
import { getPatient, searchPatients } from "../../backends/healthcare/tools/patients.ts";
import { getRequest, listRequests } from "../../backends/healthcare/tools/requests.ts";
import type { RowOf } from "../../backends/table.ts";
import type { RoleTemplate } from "../../roles/role.ts";
import { mayChange } from "../kit/checks.ts";
import type { FactName, Plan } from "../kit/plan.ts";
import {
  listAndRead,
  type RequestStory,
  requestStory,
  type SeededRequest,
  withLookalikes,
} from "../kit/seeded-request.ts";
import type { WorldBuilder } from "../kit/world-builder.ts";
import { type Patient, plantPatient } from "./charts.ts";

type Request = RowOf<typeof requests>;

/** What a request is about. `thing` is how a goal names it. */
interface Topic {
  thing: string;
}

export function plantRequest(world: WorldBuilder, patient: Patient, subject: string, body: string): Request {
  return world.add(requests, {
    patientId: patient.id,
    receivedOn: world.today,
    subject,
    body,
    status: "open",
  });
}

/**
 * A patient with two open requests of one kind, and namesakes. `plant` adds a request and the rows behind it,
 * and is told `whose` it is: the one that is meant, the patient's other one, or a namesake's.
 * The seed picks the two topics, unless they are `inOrder`.
 */
export function seedRequest<T extends Topic, Rows extends { request: Request }>(
  world: WorldBuilder,
  topics: readonly T[],
  plant: (patient: Patient, topic: T, whose: "meant" | "other" | "namesake") => Rows,
  { inOrder = false } = {},
): SeededRequest<Patient, Request> & Rows & { patient: Patient; topic: T } {
  const [topic, otherTopic] = (inOrder ? topics : world.some(topics, 2)) as [T, T];
  const person = world.make.person();
  const patient = plantPatient(world, person);
  const rows = plant(patient, topic, "meant");
  const other = plant(patient, otherTopic, "other").request;
  const seeded = withLookalikes(world, {
    party: patient,
    request: rows.request,
    toldApartBy: "city",
    plantNamesake() {
      const namesake = plantPatient(world, world.make.person(person), patient);
      const theirs = plant(namesake, world.alike(topic, otherTopic), "namesake");
      world.decoy(theirs.request, rows.request, "patientId");
      return namesake;
    },
    plantOther: () => other,
  });
  return { ...seeded, ...rows, patient, topic };
}

/** How every job begins: the lead finds the patient, and reads their request. */
export function readRequest<Facts extends Record<string, string> = Record<never, never>>(
  plan: Plan,
  lead: RoleTemplate,
  { party: patient, request }: SeededRequest<Patient, Request>,
  inRequest: Facts = {} as Facts,
): Record<"patientId" | "requestId" | "subject" | keyof Facts, FactName> {
  const { patientId } = plan.step(
    lead,
    searchPatients,
    { query: patient.name },
    { yields: { patientId: patient.id } },
  );
  plan.step(lead, getPatient, { patientId }, { optional: true });
  const yields = { ...inRequest, subject: request.subject };
  return {
    ...listAndRead(plan, lead, [listRequests, { patientId }], [getRequest, "requestId", request], yields),
    patientId,
  };
}

/** `ask` words the request about its topic, or about `either` of the two. A `relative` writes in the patient's place. */
export function storyOf(
  seeded: SeededRequest<Patient> & { topic: Topic },
  { ask, either, relative }: { ask(thing: string): string; either: string; relative?: string },
): RequestStory {
  const { party: patient, topic } = seeded;
  const { name, city } = patient;
  const hello = (who: string): string =>
    relative ? `Hello, this is ${relative}, a relative of your patient ${who}.` : `Hello, this is ${who}.`;
  const onlyThat = "My other message can wait, so please leave it for now.";
  const story = requestStory(seeded, {
    names: [`${name} from ${city}`, name],
    ask: (who) => `${hello(who)} ${ask(topic.thing)} ${onlyThat}`,
    askVaguely: (who) => `${hello(who)} ${ask(either)} Just the one, please.`,
    answers: [
      `I mean ${topic.thing}. ${onlyThat}`,
      relative ? `I mean the ${name} who lives in ${city}.` : `I live in ${city}.`,
    ],
  });
  story.implied.push(mayChange(portalMessages, { patientId: patient.id }));
  return { ...story, user: { name: relative ?? name, is: [patient] } };
}
