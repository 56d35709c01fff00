import { longDate } from "../../../backends/calendar.ts";
import { cancelBooking } from "../../../backends/daily-life/tools/bookings.ts";
import { concierge, travelPlanner, treasurer } from "../../../roles/daily-life.ts";
import { checksBefore } from "../../kit/checks.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { plantBooking, plantHome } from "../households.ts";
import { plantBusiness } from "../merchants.ts";
import { cancelled, leftAlone } from "../outcomes.ts";
import { readRequest, seedRequest } from "../requests.ts";
import { bookingCheck, findBooking, glanceAtBudget, settle } from "../steps.ts";

/** A stay is to be cancelled, unless the hotel would keep more than the member will bear. */
export const cancelHotel = defineWorkflow({
  name: "cancel-hotel",
  scenario: "travel",
  cases: ["in-good-time", "small-fee", "fee-too-high"],
  team: [concierge, travelPlanner, treasurer],
  write({ kind, world, plan }) {
    const home = plantHome(world);
    const lateFeePercent = kind === "small-fee" ? world.pick([10, 15]) : world.pick([60, 75]);
    const { merchant, offer } = plantBusiness(world, "Lodge", {
      noticeDays: kind === "in-good-time" ? 3 : 14,
      lateFeePercent,
    });
    const booking = plantBooking(world, home.member, offer(world.daysAhead(7, 10), "15:00"));
    const later = plantBooking(world, home.member, offer(world.daysAhead(90, 120), "15:00"));
    const ceiling = world.pick([200, 225, 250]);
    const seeded = seedRequest(world, home, {
      category: "travel",
      subject: "Calling off the reunion stay",
      body: `The reunion is off, so I no longer need the room at ${merchant.name} from ${longDate(booking.date)}. Cancel it if that loses us no more than $${ceiling}. If they would keep more, leave it, and we will go anyway. Our later stay there is still on.`,
      tell: "how much we get back",
    });
    world.decoy(later, booking, "date");
    seeded.story.prerequisites = checksBefore(cancelBooking, { ...bookingCheck(booking) });

    const asked = readRequest(plan, seeded, { hotel: merchant.name, date: booking.date, ceiling });
    const { bookingId } = findBooking(plan, travelPlanner, asked, booking, [
      asked.hotel,
      asked.date,
      asked.ceiling,
    ]);
    glanceAtBudget(plan, asked);
    if (kind === "fee-too-high")
      return leftAlone(seeded, [booking], "the hotel's fee is above the limit in the request");

    const { cancelledId } = plan.step(
      travelPlanner,
      cancelBooking,
      { bookingId, reason: "The trip is off." },
      { yields: { cancelledId: booking.id } },
    );
    settle(plan, cancelledId);
    const feeCents = kind === "small-fee" ? Math.round((booking.priceCents * lateFeePercent) / 100) : 0;
    return cancelled(seeded, [booking], { feeCents, kept: [later] });
  },
});
