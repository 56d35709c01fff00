import { addDays, longDate } from "../../../backends/calendar.ts";
import { changeBooking } from "../../../backends/daily-life/tools/bookings.ts";
import { concierge, diningPlanner, scheduler, treasurer } from "../../../roles/daily-life.ts";
import { checksBefore } from "../../kit/checks.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { plantAppointment, plantBooking, plantHome } from "../households.ts";
import { plantBusiness } from "../merchants.ts";
import { amended, leftAlone } from "../outcomes.ts";
import { readRequest, seedRequest } from "../requests.ts";
import {
  bookingCheck,
  budgetCheck,
  calendarCheck,
  checkBudget,
  findBooking,
  glanceAtBudget,
  pickFreeSlot,
  settle,
  shortlist,
} from "../steps.ts";

/** An anniversary dinner must move to one of two evenings, and the calendar decides which. */
export const moveDinner = defineWorkflow({
  name: "move-dinner",
  scenario: "dining",
  cases: ["first-evening", "first-clashes", "both-clash"],
  team: [concierge, diningPlanner, scheduler, treasurer],
  write({ kind, world, plan }) {
    const home = plantHome(world);
    const date = world.daysAhead(8, 16);
    const { merchant, offer } = plantBusiness(world, "Bistro");
    const booking = plantBooking(world, home.member, offer(date, "19:30"), 2);
    const [first, second] = [offer(addDays(date, 2), "19:30"), offer(addDays(date, 5), "19:30")];
    offer(first.date, "12:30");
    offer(addDays(date, 3), "19:30");
    const [morning, evening] = [
      { starts: "08:00", ends: "09:30" },
      { starts: "18:30", ends: "21:00" },
    ];
    const appointments = [
      plantAppointment(world, home, "Meeting at the school", {
        date: first.date,
        ...(kind === "first-evening" ? morning : evening),
      }),
      plantAppointment(world, home, "Choir rehearsal", {
        date: second.date,
        ...(kind === "both-clash" ? evening : morning),
      }),
    ];
    const seeded = seedRequest(world, home, {
      category: "dining",
      subject: "Moving our anniversary dinner",
      body: `Could our table at ${merchant.name} move to ${longDate(first.date)}, at the same hour? If I am busy then, ${longDate(second.date)} would do. No other evening suits us, so if I am busy on both, keep the table as it is. I do not mind paying their fee.`,
      tell: "what the change cost",
    });
    seeded.story.prerequisites = checksBefore(changeBooking, {
      ...bookingCheck(booking),
      ...calendarCheck(home),
      ...budgetCheck(home),
    });

    const asked = readRequest(plan, seeded, {
      restaurant: merchant.name,
      evenings: [first.date, second.date],
    });
    const { bookingId, merchantId } = findBooking(plan, diningPlanner, asked, booking, [
      asked.restaurant,
      asked.evenings,
    ]);
    const slot = { "first-evening": first, "first-clashes": second, "both-clash": undefined }[kind];
    const slotId = pickFreeSlot(
      plan,
      asked,
      shortlist(plan, diningPlanner, merchantId, [first, second]),
      slot,
    );
    if (!slot) {
      glanceAtBudget(plan, asked);
      return leftAlone(seeded, appointments, "both evenings clash with the calendar");
    }

    const covered = checkBudget(plan, asked, slotId);
    const { movedId } = plan.step(
      diningPlanner,
      changeBooking,
      { bookingId, slotId },
      { after: [covered], yields: { movedId: booking.id } },
    );
    settle(plan, movedId);
    return amended(seeded, booking, { slotId: slot.id }, merchant.moveFeeCents);
  },
});
