import { longDate } from "../../backends/calendar.ts";
import { attachments, bookings, requests, slots } from "../../backends/daily-life/tables.ts";
import { getHousehold, searchMembers } from "../../backends/daily-life/tools/households.ts";
import { getRequest, listRequests } from "../../backends/daily-life/tools/requests.ts";
import type { Category } from "../../backends/daily-life/trades.ts";
import type { RowOf } from "../../backends/table.ts";
import type { Json } from "../../formats/json.ts";
import type { Picture } from "../../formats/picture.ts";
import { concierge } from "../../roles/daily-life.ts";
import { mayChange } from "../kit/checks.ts";
import type { FactName, Plan } from "../kit/plan.ts";
import type { Story } from "../kit/workflow.ts";
import type { Identified, WorldBuilder } from "../kit/world-builder.ts";
import { type Home, plantBooking, plantHome } from "./households.ts";
import { plantBusiness } from "./merchants.ts";

type Request = RowOf<typeof requests>;

/** A request that a member has left, with the parts of the story that follow from it. */
export interface Errand {
  home: Home;
  request: Request;
  story: Pick<Story, "goal" | "user" | "scope" | "implied" | "vague">;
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
export function plantErrand(
  world: WorldBuilder,
  home: Home,
  { category, subject, body, tell }: Wording,
): Errand {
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
  const [namesake] = world.eachDecoy(() => {
    const twin = plantHome(
      world,
      world.make.person({ firstName: person.firstName, lastName: person.lastName }),
      home,
    );
    world.decoy(twin.household, household, "city");
    world.decoy(leave(twin, world.alike({ subject, body }, second), request), request, "memberId");
    for (const booking of coming)
      world.decoy(
        plantBooking(world, twin.member, world.get(slots, booking.slotId), booking.places),
        booking,
        "memberId",
      );
    return world.decoy(twin.member, member, "city");
  });
  world.decoy(other, request, "subject");

  const hello = `Hello, this is ${member.name} from ${member.city}.`;
  const which = `the request that I left yesterday, "${subject}"`;
  const rest = `Tell me ${tell}. My other request can wait, so leave that one alone.`;
  const ask = `Please see to ${which}. ${rest}`;
  return {
    home,
    request,
    story: {
      goal: `${hello} ${ask}`,
      user: { name: member.name, is: [member, household] },
      scope: [household],
      implied: [mayChange(requests, { id: request.id }), mayChange(requests, { id: other.id }, ["notes"])],
      vague: [
        {
          goal: `${hello} Please see to the request that I left yesterday about ${topic}. Just the one, as the other can wait.`,
          clarification: `I mean ${which}. ${rest}`,
          readings: [request, other],
        },
        {
          goal: `Hello, this is ${member.name}. ${ask}`,
          clarification: `I am the ${member.name} who lives in ${member.city}.`,
          readings: [member, namesake],
        },
      ],
    },
  };
}

/** Attaches a picture to the request. */
export function attach(
  world: WorldBuilder,
  { request }: Errand,
  fileName: string,
  picture: Picture,
): Identified {
  return world.add(attachments, { requestId: request.id, fileName, picture });
}

/** How every job begins: the concierge finds the member and reads the request, which gives the facts `inRequest`. */
export function readRequest<Facts extends Record<string, Json>>(
  plan: Plan,
  { home: { member, household }, request }: Errand,
  inRequest: Facts,
): Record<"memberId" | "householdId" | keyof Facts, FactName> {
  const { name, city } = plan.given({ name: member.name, city: member.city });
  const who = plan.step(
    concierge,
    searchMembers,
    { query: name },
    { after: [city], yields: { memberId: member.id, householdId: household.id } },
  );
  const { requestId } = plan.step(
    concierge,
    listRequests,
    { memberId: who.memberId },
    { yields: { requestId: request.id } },
  );
  const read = plan.step(concierge, getRequest, { requestId }, { yields: inRequest });
  plan.step(concierge, getHousehold, { householdId: who.householdId }, { optional: true });
  return { ...read, ...who };
}
