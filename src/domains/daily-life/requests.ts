import { longDate } from "../../backends/calendar.ts";
import { attachments, bookings, requests, slots } from "../../backends/daily-life/tables.ts";
import { getHousehold, searchMembers } from "../../backends/daily-life/tools/households.ts";
import { getRequest, listRequests } from "../../backends/daily-life/tools/requests.ts";
import type { Category } from "../../backends/daily-life/trades.ts";
import type { RowOf } from "../../backends/table.ts";
import type { Json } from "../../formats/json.ts";
import type { Picture } from "../../formats/picture.ts";
import { concierge } from "../../roles/daily-life.ts";
import type { FactName, Plan } from "../kit/plan.ts";
import { listAndRead, type RequestStory, requestStory, withLookalikes } from "../kit/seeded-request.ts";
import type { Identified, WorldBuilder } from "../kit/world-builder.ts";
import { type Home, plantBooking, plantHome } from "./households.ts";
import { plantBusiness } from "./merchants.ts";

type Request = RowOf<typeof requests>;

/** A request that a member has left, with the parts of the story that follow from it. */
export interface MemberRequest {
  home: Home;
  request: Request;
  story: RequestStory;
}

interface Wording {
  category: Category;
  subject: string;
  body: string;
  /** What the member wants to hear, as it follows "tell me". */
  tell: string;
}

/** For each category, how a member refers to such a request, and a second one that they could mean. */
const SECOND = {
  dining: ["a restaurant", "Grill", "Lunch with my sister", "two seats"],
  housing: ["work on our home", "Repairs", "Noisy tumble dryer", "a repair visit"],
  travel: ["a trip", "Lodge", "Long weekend by the lake", "a double room"],
  wellness: ["my health and fitness", "Studio", "Trying a new trainer", "one session"],
} as const;

/**
 * The request, a second one of the member's, and namesakes who have asked and booked the same.
 * Plant the member's bookings first, so that the namesakes get them too.
 */
export function seedRequest(
  world: WorldBuilder,
  home: Home,
  { category, subject, body, tell }: Wording,
): MemberRequest {
  const { member, household, person } = home;
  const leftOn = world.daysAgo(1);
  const leave = (by: Home, text: Pick<Request, "subject" | "body">, nextTo?: Request): Request =>
    world.add(requests, { memberId: by.member.id, leftOn, status: "open", ...text }, nextTo);
  const request = leave(home, { subject, body });

  const [topic, line, otherSubject, thing] = SECOND[category];
  const { merchant, offer } = plantBusiness(world, line);
  const { date } = offer(world.daysAhead(36, 42), "13:00");
  const second = {
    subject: otherSubject,
    body: `Please book ${thing} with ${merchant.name} on ${longDate(date)}, at 13:00.`,
  };
  const other = leave(home, second);

  const coming = world.all(bookings).filter((row) => row.memberId === member.id && row.date > world.today);
  const seeded = withLookalikes(world, {
    party: member,
    request,
    toldApartBy: "city",
    plantNamesake() {
      const twin = plantHome(world, world.make.person(person), home);
      world.decoy(twin.household, household, "city");
      world.decoy(leave(twin, world.alike({ subject, body }, second), request), request, "memberId");
      for (const booking of coming) {
        const slot = world.get(slots, booking.slotId);
        world.decoy(plantBooking(world, twin.member, slot, booking.places), booking, "memberId");
      }
      return twin.member;
    },
    plantOther: () => other,
  });

  const { name, city } = member;
  const which = `the request that I left yesterday, "${subject}"`;
  const rest = `Tell me ${tell}. My other request can wait, so leave that one alone.`;
  const story = requestStory(seeded, {
    names: [`${name} from ${city}`, name],
    ask: (who) => `Hello, this is ${who}. Please see to ${which}. ${rest}`,
    askVaguely: (who) =>
      `Hello, this is ${who}. Please see to the request that I left yesterday about ${topic}. Just the one, as the other can wait.`,
    answers: [`I mean ${which}. ${rest}`, `I am the ${name} who lives in ${city}.`],
  });
  return { home, request, story: { ...story, user: { name, is: [member, household] }, scope: [household] } };
}

/** Attaches a picture to the request. */
export function attach(
  world: WorldBuilder,
  { request }: MemberRequest,
  fileName: string,
  picture: Picture,
): Identified {
  return world.add(attachments, { requestId: request.id, fileName, picture });
}

/** How every job begins: the concierge finds the member and reads the request, which gives the facts `inRequest`. */
export function readRequest<Facts extends Record<string, Json>>(
  plan: Plan,
  { home: { member, household }, request }: MemberRequest,
  inRequest: Facts,
): Record<"memberId" | "householdId" | keyof Facts, FactName> {
  const { name, city } = plan.given({ name: member.name, city: member.city });
  const who = plan.step(
    concierge,
    searchMembers,
    { query: name },
    { after: [city], yields: { memberId: member.id, householdId: household.id } },
  );
  const read = listAndRead(
    plan,
    concierge,
    [listRequests, { memberId: who.memberId }],
    [getRequest, "requestId", request],
    inRequest,
  );
  plan.step(concierge, getHousehold, { householdId: who.householdId }, { optional: true });
  return { ...read, ...who };
}
