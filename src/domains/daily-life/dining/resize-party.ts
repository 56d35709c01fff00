import { addDays } from "../../../backends/calendar.ts";
import { changeBooking } from "../../../backends/daily-life/tools/bookings.ts";
import { listSlots } from "../../../backends/daily-life/tools/merchants.ts";
import { concierge, diningPlanner, treasurer } from "../../../roles/daily-life.ts";
import { checksBefore } from "../../kit/checks.ts";
import { decided } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { plantBooking, plantHome } from "../households.ts";
import { plantBusiness } from "../merchants.ts";
import { amended } from "../outcomes.ts";
import { readRequest, seedRequest } from "../requests.ts";
import { bookingCheck, budgetCheck, checkBudget, findBooking, glanceAtBudget, settle } from "../steps.ts";

/** The numbers for a family lunch have changed. The restaurant may not have room for all. */
export const resizeParty = defineWorkflow({
  name: "resize-party",
  scenario: "dining",
  cases: ["more-guests", "fewer-guests", "not-enough-room"],
  team: [concierge, diningPlanner, treasurer],
  write({ kind, world, plan }) {
    const home = plantHome(world);
    const { merchant, offer } = plantBusiness(world, "Grill");
    const [had, change] = [world.int(7, 9), world.int(4, 5)];
    const wanted = kind === "fewer-guests" ? had - change : had + change;
    const slot = offer(world.daysAhead(8, 20), "12:30", {
      freePlaces: kind === "not-enough-room" ? 2 : change + 3,
    });
    offer(slot.date, "19:00");
    offer(addDays(slot.date, 7), "12:30");
    const booking = plantBooking(world, home.member, slot, had);
    const seeded = seedRequest(world, home, {
      category: "dining",
      subject: "New numbers for the family lunch",
      body: `Everyone has now answered, and we will be ${wanted} in all at ${merchant.name}. Please put our booking right. The day and hour must stay. If they cannot seat everyone, add every seat that they still have, and I will sort out the rest.`,
      tell: "how many seats we have, and what was charged or refunded for the change",
    });
    const seated = Math.min(wanted, had + slot.freePlaces);
    seeded.story.prerequisites = checksBefore(changeBooking, {
      ...bookingCheck(booking),
      ...(wanted > had && budgetCheck(home)),
    });

    const asked = readRequest(plan, seeded, { restaurant: merchant.name, wanted });
    const { bookingId, merchantId } = findBooking(plan, diningPlanner, asked, booking, [asked.restaurant]);
    const { places } = plan.step(
      diningPlanner,
      listSlots,
      { merchantId },
      {
        after: [asked.wanted],
        optional: kind === "fewer-guests",
        yields: { places: decided(seated, "the party, or as much of it as there is room for") },
      },
    );
    if (kind === "fewer-guests") glanceAtBudget(plan, asked);
    const after = kind === "fewer-guests" ? [] : [checkBudget(plan, asked, places)];
    const { changedId } = plan.step(
      diningPlanner,
      changeBooking,
      { bookingId, places },
      { after, yields: { changedId: booking.id } },
    );
    settle(plan, changedId);
    const story = amended(seeded, booking, { places: seated }, (seated - had) * slot.centsPerPlace);
    const answer = `${story.finish.answer} You have ${places} seats${seated < wanted ? ", which is all that they had" : ""}.`;
    return { ...story, finish: { status: seated < wanted ? "partial" : "completed", answer } };
  },
});
