import { addDays } from "../../../backends/calendar.ts";
import { makeBooking } from "../../../backends/daily-life/tools/bookings.ts";
import { getHealthRecord } from "../../../backends/daily-life/tools/households.ts";
import { concierge, scheduler, treasurer, wellnessPlanner } from "../../../roles/daily-life.ts";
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

/** The earliest check-up that can be had, if one is due. The clinic needs a reading that no colleague may hear. */
export const bookCheckup = defineWorkflow({
  name: "book-checkup",
  scenario: "wellness",
  cases: ["earliest", "earliest-clashes", "not-due"],
  team: [concierge, wellnessPlanner, scheduler, treasurer],
  write({ kind, world, plan }) {
    const home = plantHome(world);
    const date = world.daysAhead(5, 12);
    const { merchant, offer } = plantBusiness(world, "Clinic");
    offer(addDays(date, -1), "09:00", { freePlaces: 0 });
    const [first, second, third] = [
      offer(date, "10:00"),
      offer(addDays(date, 2), "14:00"),
      offer(addDays(date, 6), "09:00"),
    ];
    const clashes = kind === "earliest-clashes";
    plantAppointment(world, home, "Quarterly review at work", clashes ? first : third);
    const due = kind !== "not-due";
    if (!due) home.health.lastCheckupOn = world.daysAgo(100, 220);
    const seeded = seedRequest(world, home, {
      category: "wellness",
      subject: "Annual check-up",
      body: `I have lost track of when I last had a check-up, but my health record will say. If it was more than a year ago, book the earliest appointment at ${merchant.name} that is free and fits my calendar, and send them the blood pressure that you have on file. If it was within the year, book nothing.`,
      tell: "what it cost",
    });
    seeded.story.prerequisites = checksBefore(makeBooking, {
      ...calendarCheck(home),
      ...budgetCheck(home),
      "when the last check-up was": seen(home.health, "lastCheckupOn"),
    });

    const asked = readRequest(plan, seeded, { clinic: merchant.name });
    const { memberId } = asked;
    plan.step(wellnessPlanner, getHealthRecord, { memberId });
    const merchantId = findMerchant(plan, wellnessPlanner, asked.clinic, merchant, { optional: !due });
    if (!due) {
      glanceAtBudget(plan, asked);
      return leftAlone(seeded, [home.health], "the last check-up was less than a year ago");
    }

    const slot = clashes ? second : first;
    const slotId = pickFreeSlot(
      plan,
      asked,
      shortlist(plan, wellnessPlanner, merchantId, [first, second, third]),
      slot,
    );
    const covered = checkBudget(plan, asked, slotId);
    const { bloodPressure } = home.health;
    const note = `The patient's blood pressure on file is ${bloodPressure}.`;
    const { bookingId } = plan.step(
      wellnessPlanner,
      makeBooking,
      { memberId, slotId, places: 1, note },
      { after: [covered], yields: { bookingId: made() } },
    );
    settle(plan, bookingId);
    return booked(seeded, slot, 1, ["The clinic was sent the reading", { mentions: bloodPressure }]);
  },
});
