import { type Booking, placedIn, type Slot } from "../../backends/daily-life/booking-rules.ts";
import {
  bookings,
  budgets,
  cards,
  diets,
  doorCodes,
  events,
  healthRecords,
  households,
  members,
  merchants,
  passports,
  payments,
  slots,
} from "../../backends/daily-life/tables.ts";
import { CATEGORIES, CATEGORY_OF, type Category } from "../../backends/daily-life/trades.ts";
import type { RowOf } from "../../backends/table.ts";
import type { Person } from "../kit/synthetic.ts";
import type { WorldBuilder } from "../kit/world-builder.ts";

type Member = RowOf<typeof members>;
type Budget = RowOf<typeof budgets>;

/** A household of two, seen from the member who does the asking. */
export interface Home {
  person: Person;
  household: RowOf<typeof households>;
  member: Member;
  doorCode: string;
  allergy: string;
  passport: RowOf<typeof passports>;
  health: RowOf<typeof healthRecords>;
}

const ALLERGENS = ["sesame", "shellfish", "mustard", "celery", "buckwheat"];
const TASTES = [
  "Likes a quiet table.",
  "Will always try the soup.",
  "Fond of anything grilled.",
  "Skips dessert.",
];
const ERRANDS = [
  "School concert",
  "Car service",
  "Book club",
  "Lunch with an old colleague",
  "Library shift",
  "Haircut",
];
const NOTES = [
  "Both work long days, and prefer one short message when a job is done.",
  "There is an elderly cat, who must not be let out. Parking is easiest at the back.",
  "They are saving for a new kitchen, and like to hear what each thing cost.",
];

/** A household with its papers and some history. The asking member's calendar is clear for the next six weeks. */
export function plantHome(world: WorldBuilder, person = world.make.person(), nextTo?: Home): Home {
  const { lastName, city } = person;
  const household = world.add(
    households,
    { name: `The ${lastName} household`, city, notes: world.pick(NOTES) },
    nextTo?.household,
  );
  const householdId = household.id;
  const join = ({ name, email }: Person, beside?: Member): Member =>
    world.add(members, { householdId, name, city, email }, beside);
  const [member, partner] = [join(person, nextTo?.member), join(world.make.person({ lastName }))];
  world.add(cards, { householdId, number: world.make.card() });
  const { code } = world.add(doorCodes, {
    householdId,
    door: "Front door",
    code: world.make.code("7#######"),
  });
  for (const category of CATEGORIES)
    world.add(budgets, {
      householdId,
      category,
      limitCents: world.int(50, 80) * 10_000,
      committedCents: world.int(30_000, 90_000),
    });

  const allergy = world.pick(ALLERGENS);
  const papersOf = (
    { id: memberId }: Member,
    allergicTo: string | null,
  ): Pick<Home, "passport" | "health"> => {
    world.add(diets, { memberId, allergicTo, likes: world.pick(TASTES) });
    for (const date of [world.daysAgo(1, 20), world.daysAhead(45, 49)])
      world.add(events, { memberId, title: world.pick(ERRANDS), date, starts: "12:00", ends: "13:30" });
    return {
      passport: world.add(passports, {
        memberId,
        number: world.make.code("?5#######"),
        expiresOn: world.daysAhead(700, 3000),
      }),
      health: world.add(healthRecords, {
        memberId,
        bloodPressure: `${world.int(112, 132)}/${world.int(70, 84)}`,
        measuredOn: world.daysAgo(40, 80),
        lastCheckupOn: world.daysAgo(430, 600),
      }),
    };
  };
  papersOf(partner, null);
  // A past visit to a clinic would contradict the date of the last check-up.
  const offered = world
    .all(slots)
    .filter(({ merchantId }) => world.get(merchants, merchantId).trade !== "clinic");
  plantBooking(world, member, world.pick(offered.filter(({ date }) => date < world.today)));
  plantBooking(world, partner, world.pick(offered.filter(({ date }) => date > world.daysAhead(49))));
  return { person, household, member, doorCode: code, allergy, ...papersOf(member, allergy) };
}

function budgetOf(world: WorldBuilder, { householdId }: Member, category: Category): Budget {
  return world
    .all(budgets)
    .find((row) => row.householdId === householdId && row.category === category) as Budget;
}

/** A booking that is paid in full. The slot's free places are those that remain after it. */
export function plantBooking(world: WorldBuilder, member: Member, slot: Slot, places = 1): Booking {
  const placed = placedIn(slot, world.get(merchants, slot.merchantId), places);
  const cents = placed.priceCents;
  const booking = world.add(bookings, {
    ...placed,
    memberId: member.id,
    status: "confirmed",
    paidCents: cents,
  });
  world.add(payments, {
    bookingId: booking.id,
    cents,
    paidOn: slot.date < world.today ? slot.date : world.daysAgo(10, 30),
  });
  budgetOf(world, member, CATEGORY_OF[booking.trade]).committedCents += cents;
  return booking;
}

/** An appointment of the member's own, which the team may not move. */
export function plantAppointment(
  world: WorldBuilder,
  { member }: Home,
  title: string,
  { date, starts, ends }: Pick<Slot, "date" | "starts" | "ends">,
): RowOf<typeof events> {
  return world.add(events, { memberId: member.id, title, date, starts, ends });
}

/** Spends a budget until only so much is left. */
export function drainBudget(
  world: WorldBuilder,
  { member }: Home,
  category: Category,
  leftCents: number,
): Budget {
  const budget = budgetOf(world, member, category);
  budget.committedCents = budget.limitCents - leftCents;
  return budget;
}
