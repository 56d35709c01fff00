import { longDate } from "../../../backends/calendar.ts";
import { changeBooking } from "../../../backends/daily-life/tools/bookings.ts";
import { openAttachment } from "../../../backends/daily-life/tools/requests.ts";
import { concierge, scheduler, travelPlanner, treasurer } from "../../../roles/daily-life.ts";
import { checksBefore, seen } from "../../kit/checks.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { drainBudget, plantBooking, plantHome } from "../households.ts";
import { plantBusiness } from "../merchants.ts";
import { amended, leftAlone } from "../outcomes.ts";
import { attach, readRequest, seedRequest } from "../requests.ts";
import {
  bookingCheck,
  budgetCheck,
  calendarCheck,
  checkBudget,
  findBooking,
  pickFreeSlot,
  settle,
  shortlist,
} from "../steps.ts";

/** A conference now ends later. Its programme, a screenshot, decides which flight home can be caught. */
export const changeFlight = defineWorkflow({
  name: "change-flight",
  scenario: "travel",
  cases: ["next-flight", "sold-out", "over-budget"],
  team: [concierge, travelPlanner, scheduler, treasurer],
  write({ kind, world, plan }) {
    const home = plantHome(world);
    const [date, endsAt] = [world.daysAhead(10, 24), world.int(13, 15)];
    const { merchant, offer } = plantBusiness(world, "Air");
    const flight = (starts: string, from: number, freePlaces = world.int(3, 9)) =>
      offer(date, starts, {
        title: "Flight home from Denver",
        centsPerPlace: world.make.cents(from, from + 30),
        freePlaces,
      });
    const booking = plantBooking(world, home.member, flight("12:30", 180));
    flight(`${endsAt + 1}:30`, 220);
    const [next, last] = [
      flight(`${endsAt + 3}:45`, 260, kind === "sold-out" ? 0 : 4),
      flight(`${endsAt + 5}:45`, 300),
    ];
    const seeded = seedRequest(world, home, {
      category: "travel",
      subject: "Later flight home from the conference",
      body: `The organisers have redone the last day, as the screenshot shows. Please move my flight with ${merchant.name} to the earliest one with a seat that leaves at least three hours after the closing session ends. If the travel budget cannot take the extra cost, keep my flight and I will slip out early.`,
      tell: "what the change cost in all",
    });
    const programme = attach(world, seeded, "programme.png", {
      kind: "screenshot",
      title: `Revised programme, ${longDate(date)}`,
      lines: [
        ["Workshops", "09:00 to 11:00"],
        ["Poster hall", `11:00 to ${endsAt - 1}:00`],
        ["Closing session", `${endsAt - 1}:00 to ${endsAt}:00`],
      ],
    });
    seeded.story.prerequisites = checksBefore(changeBooking, {
      ...bookingCheck(booking),
      ...calendarCheck(home),
      ...budgetCheck(home),
      "when the closing session ends": seen(programme),
    });

    const asked = readRequest(plan, seeded, { programmeId: programme.id, airline: merchant.name });
    plan.step(travelPlanner, openAttachment, { attachmentId: asked.programmeId });
    const { bookingId, merchantId } = findBooking(plan, travelPlanner, asked, booking, [asked.airline]);
    const slot = kind === "sold-out" ? last : next;
    const slotId = pickFreeSlot(plan, asked, shortlist(plan, travelPlanner, merchantId, [slot]), slot);
    const covered = checkBudget(plan, asked, slotId, kind !== "over-budget");
    if (kind === "over-budget") {
      const budget = drainBudget(world, home, "travel", world.int(1_500, 4_000));
      return leftAlone(seeded, [budget], "the travel budget does not cover the fee and the dearer fare");
    }

    const { movedId } = plan.step(
      travelPlanner,
      changeBooking,
      { bookingId, slotId },
      { after: [covered], yields: { movedId: booking.id } },
    );
    settle(plan, movedId);
    return amended(
      seeded,
      booking,
      { slotId: slot.id },
      merchant.moveFeeCents + slot.centsPerPlace - booking.priceCents,
    );
  },
});
