import { backend } from "../../backends/finance/backend.ts";
import { attachments, requests } from "../../backends/finance/tables.ts";
import { getClient, searchClients } from "../../backends/finance/tools/clients.ts";
import { getRequest, listRequests } from "../../backends/finance/tools/requests.ts";
import type { RowOf } from "../../backends/table.ts";
import type { Picture } from "../../formats/picture.ts";
import { type Row, splitRef } from "../../formats/record.ts";
import { banker } from "../../roles/finance.ts";
import type { FactName, Plan } from "../kit/plan.ts";
import { listAndRead, type RequestStory, requestStory, type SeededRequest } from "../kit/seeded-request.ts";
import { type Identified, refTo, type WorldBuilder } from "../kit/world-builder.ts";
import { type Household, plantClient, plantHousehold } from "./clients.ts";
import { plantPastRequest } from "./populate.ts";

type Records = Record<string, Identified>;

/** A written request, with the records that it is about. */
interface Filing<R extends Records> {
  subject: string;
  body: string;
  scan?: Picture;
  records: R;
}

type Filed<R extends Records> = R & { request: RowOf<typeof requests> };

/** A client's request, with their household. */
export type ClientRequest = SeededRequest<Household["client"], RowOf<typeof requests>> & Household;

/**
 * Plants a married client who has asked the same of two things, of which the task is about the first.
 * Namesakes have asked just the same. `file` runs once for each client, and what it returns once for each thing.
 */
export function seedRequest<Thing, R extends Records>(
  world: WorldBuilder,
  [thing, otherThing]: readonly [Thing, Thing],
  file: (holder: Household) => (thing: Thing) => Filing<R>,
): ClientRequest & R & { otherRecords: R } {
  const sentOn = world.daysAgo(1, 3);
  const plantBoth = (holder: Household, nextTo?: Identified): [Filed<R>, Filed<R>] => {
    const write = file(holder);
    return [thing, otherThing].map((about) => {
      const { subject, body, scan, records } = write(about);
      const request = world.add(
        requests,
        { clientId: holder.client.id, sentOn, subject, body, status: "open" },
        nextTo,
      );
      const fileName = `${scan?.title.toLowerCase().replace(/\W+/g, "-")}.png`;
      const attached = scan && {
        scan: world.add(attachments, { requestId: request.id, fileName, picture: scan }),
      };
      return { ...records, ...attached, request };
    }) as [Filed<R>, Filed<R>];
  };
  const holder = plantHousehold(world, plantClient(world));
  const [right, other] = plantBoth(holder);
  plantPastRequest(world, holder);

  const namesakes = world.eachDecoy(() => {
    const twin = plantHousehold(world, plantClient(world, world.make.person(holder.person), holder));
    const [theirs] = plantBoth(twin, right.request);
    world.decoy(twin.client, holder.client, "city");
    markDecoys(
      world,
      { ...theirs, checking: twin.checking },
      { ...right, checking: holder.checking },
      "owners",
    );
    return twin.client;
  });
  markDecoys(world, other, right, "listed");
  world.decoy(holder.joint, holder.checking, "heldBy");
  world.decoy(holder.spouse.checking, holder.checking, "heldBy");
  return { ...holder, ...right, party: holder.client, namesakes, other: other.request, otherRecords: other };
}

/** Marks each record as a decoy for its counterpart, if an owner or a listed field tells the two apart. */
function markDecoys(world: WorldBuilder, decoys: Records, right: Records, by: "owners" | "listed"): void {
  for (const key of Object.keys(right)) {
    const [decoy, of] = [decoys[key], right[key]] as [Row, Row];
    const fields = backend.tables.get(splitRef(refTo(of)).table)?.$meta[by];
    const field = fields?.find((name) => decoy[name] !== of[name]);
    if (field) world.decoy(decoy, of, field);
  }
}

/** The document that came with the request. */
export function scanOf(world: WorldBuilder, { request }: ClientRequest): RowOf<typeof attachments> {
  return world.all(attachments).find(({ requestId }) => requestId === request.id) as RowOf<
    typeof attachments
  >;
}

/** How every job begins: the banker finds the client and reads their request, which yields `inRequest`. */
export function readRequest<Facts extends Record<string, unknown>>(
  plan: Plan,
  { client, request }: ClientRequest,
  inRequest: Facts,
): Record<"clientId" | "requestId" | keyof Facts, FactName> {
  const { clientId } = plan.step(
    banker,
    searchClients,
    { query: client.name },
    { yields: { clientId: client.id } },
  );
  plan.step(banker, getClient, { clientId }, { optional: true });
  return {
    ...listAndRead(plan, banker, [listRequests, { clientId }], [getRequest, "requestId", request], inRequest),
    clientId,
  };
}

/** `ask` words the request about `which` thing, or about `either`. */
export function storyOf(
  seeded: ClientRequest,
  [which, either]: [string, string],
  ask: (thing: string) => string,
): RequestStory {
  const { name, city } = seeded.client;
  const onlyThat = "My other request can wait, as I may yet withdraw it.";
  return requestStory(seeded, {
    names: [`${name}, of ${city}`, name],
    ask: (who) => `This is ${who}. ${ask(which)} ${onlyThat}`,
    askVaguely: (who) => `This is ${who}. ${ask(either)} Only that one, please.`,
    answers: [`I mean ${which}. ${onlyThat}`, `I am your client in ${city}.`],
  });
}
