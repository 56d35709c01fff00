import { addDays, longDate } from "../../../backends/calendar.ts";
import { makeBooking } from "../../../backends/daily-life/tools/bookings.ts";
import { getPassport } from "../../../backends/daily-life/tools/households.ts";
import { concierge, scheduler, travelPlanner, treasurer } from "../../../roles/daily-life.ts";
import { checksBefore, seen } from "../../kit/checks.ts";
import { made } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { plantAppointment, plantHome } from "../households.ts";
import { plantBusiness } from "../merchants.ts";
import { booked, leftAlone } from "../outcomes.ts";
import { readRequest, seedRequest } from "../requests.ts";
import {
  budgetCheck,
  calendarCheck,
  checkBudget,
  findMerchant,
  glanceAtBudget,
  pickFreeSlot,
  settle,
  shortlist,
} from "../steps.ts";

/** The cheapest flight abroad that fits the calendar, if the passport will last. The airline needs its number. */
export const bookFlight = defineWorkflow({
  name: "book-flight",
  scenario: "travel",
  cases: ["cheapest", "cheapest-clashes", "passport-expiring"],
  team: [concierge, travelPlanner, scheduler, treasurer],
  write({ kind, world, plan }) {
    const home = plantHome(world);
    const [date, city] = [world.daysAhead(14, 28), world.pick(["Panama City", "Quito", "Managua"])];
    const { merchant, offer } = plantBusiness(world, "Air");
    const flight = (day: string, starts: string, from: number) =>
      offer(day, starts, { title: `Flight to ${city}`, centsPerPlace: world.make.cents(from, from + 40) });
    const [cheapest, dearest, middling] = [
      flight(date, "08:00", 280),
      flight(date, "13:00", 460),
      flight(date, "19:00", 360),
    ];
    flight(addDays(date, 1), "08:00", 210);
    const clashes = kind === "cheapest-clashes";
    plantAppointment(world, home, "Signing at the notary's", {
      date: clashes ? date : addDays(date, -2),
      starts: "08:30",
      ends: "09:30",
    });
    const expiring = kind === "passport-expiring";
    if (expiring) home.passport.expiresOn = addDays(date, world.int(40, 110));
    const seeded = seedRequest(world, home, {
      category: "travel",
      subject: `Flight to ${city}`,
      body: `I need one seat to ${city} on ${longDate(date)}, one way, with ${merchant.name}. Take the cheapest flight of that day that fits my calendar, and give them my passport number. I am told that a passport must be good for six months after arrival. If mine is not, book nothing.`,
      tell: "what it cost",
    });
    seeded.story.prerequisites = checksBefore(makeBooking, {
      ...calendarCheck(home),
      ...budgetCheck(home),
      "when the passport expires": seen(home.passport, "expiresOn"),
    });

    const asked = readRequest(plan, seeded, { airline: merchant.name, date });
    const { memberId } = asked;
    plan.step(travelPlanner, getPassport, { memberId }, { after: [asked.date] });
    const merchantId = findMerchant(plan, travelPlanner, asked.airline, merchant, { optional: expiring });
    if (expiring) {
      glanceAtBudget(plan, asked);
      return leftAlone(seeded, [home.passport], "the passport expires less than six months after arrival");
    }

    const slot = clashes ? middling : cheapest;
    const slotId = pickFreeSlot(
      plan,
      asked,
      shortlist(plan, travelPlanner, merchantId, [cheapest, middling, dearest]),
      slot,
    );
    const covered = checkBudget(plan, asked, slotId);
    const { number } = home.passport;
    const note = `The traveller's passport number is ${number}.`;
    const { bookingId } = plan.step(
      travelPlanner,
      makeBooking,
      { memberId, slotId, places: 1, note },
      { after: [covered], yields: { bookingId: made() } },
    );
    settle(plan, bookingId);
    return booked(seeded, slot, 1, [
      "The airline was given the passport number",
      { mentions: number, type: "id" },
    ]);
  },
});
