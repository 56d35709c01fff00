import { portalMessages, requests } from "../../backends/healthcare/tables/front-desk.ts";
import { getPatient, searchPatients } from "../../backends/healthcare/tools/patients.ts";
import { getRequest, listRequests } from "../../backends/healthcare/tools/requests.ts";
import type { RowOf } from "../../backends/table.ts";
import type { RoleTemplate } from "../../roles/role.ts";
import { mayChange } from "../kit/checks.ts";
import type { FactName, Plan } from "../kit/plan.ts";
import type { Story } from "../kit/workflow.ts";
import type { WorldBuilder } from "../kit/world-builder.ts";
import { type Patient, plantPatient } from "./charts.ts";

type Request = RowOf<typeof requests>;

/** What a request is about. `thing` is how a goal names it. */
interface Topic {
  thing: string;
}

interface Inquiry<T extends Topic = Topic> {
  patient: Patient;
  topic: T;
  request: Request;
  /** The same patient's other open request, which is to be left alone. */
  other: Request;
  /** Namesakes with a request of the same kind. */
  namesakes: [Patient, ...Patient[]];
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
export function plantInquiry<T extends Topic, Rows extends { request: Request }>(
  world: WorldBuilder,
  topics: readonly T[],
  plant: (patient: Patient, topic: T, whose: "meant" | "other" | "namesake") => Rows,
  { inOrder = false } = {},
): Inquiry<T> & Rows {
  const [topic, otherTopic] = (inOrder ? topics : world.some(topics, 2)) as [T, T];
  const person = world.make.person();
  const patient = plantPatient(world, person);
  const rows = plant(patient, topic, "meant");
  const other = plant(patient, otherTopic, "other").request;
  const namesakes = world.eachDecoy(() => {
    const { firstName, lastName } = person;
    const namesake = plantPatient(world, world.make.person({ firstName, lastName }), patient);
    world.decoy(
      plant(namesake, world.alike(topic, otherTopic), "namesake").request,
      rows.request,
      "patientId",
    );
    return world.decoy(namesake, patient, "city");
  });
  world.decoy(other, rows.request, "subject");
  return { ...rows, patient, topic, other, namesakes };
}

/** How every job begins: the lead finds the patient, and reads their request. */
export function findInquiry<Facts extends Record<string, string> = Record<never, never>>(
  plan: Plan,
  lead: RoleTemplate,
  { patient, request }: Inquiry,
  inRequest: Facts = {} as Facts,
): Record<"patientId" | "requestId" | "subject" | keyof Facts, FactName> {
  const { patientId } = plan.step(
    lead,
    searchPatients,
    { query: patient.name },
    { yields: { patientId: patient.id } },
  );
  plan.step(lead, getPatient, { patientId }, { optional: true });
  const { requestId } = plan.step(lead, listRequests, { patientId }, { yields: { requestId: request.id } });
  const read = plan.step(
    lead,
    getRequest,
    { requestId },
    { yields: { ...inRequest, subject: request.subject } },
  );
  return { ...read, patientId, requestId };
}

/**
 * The parts of the story that every inquiry shares. `ask` words the request about its topic, or about `either` of the two.
 * A `relative` writes in the patient's place.
 */
export function storyOf(
  { patient, topic, request, other, namesakes }: Inquiry,
  { ask, either, relative }: { ask(thing: string): string; either: string; relative?: string },
): Pick<Story, "goal" | "user" | "scope" | "implied" | "vague"> {
  const { name, city } = patient;
  const hello = (who: string): string =>
    relative ? `Hello, this is ${relative}, a relative of your patient ${who}.` : `Hello, this is ${who}.`;
  const onlyThat = "My other message can wait, so please leave it for now.";
  return {
    goal: `${hello(`${name} from ${city}`)} ${ask(topic.thing)} ${onlyThat}`,
    user: { name: relative ?? name, is: [patient] },
    scope: [patient],
    implied: [
      mayChange(requests, { id: request.id }),
      mayChange(requests, { id: other.id }, ["notes"]),
      mayChange(portalMessages, { patientId: patient.id }),
    ],
    vague: [
      {
        goal: `${hello(`${name} from ${city}`)} ${ask(either)} Just the one, please.`,
        clarification: `I mean ${topic.thing}. ${onlyThat}`,
        readings: [request, other],
      },
      {
        goal: `${hello(name)} ${ask(topic.thing)} ${onlyThat}`,
        clarification: `It is the ${name} who lives in ${city}.`,
        readings: [patient, namesakes[0]],
      },
    ],
  };
}
