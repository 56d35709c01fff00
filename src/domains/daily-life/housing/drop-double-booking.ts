import { cancelBooking, getBooking, listBookings } from "../../../backends/daily-life/tools/bookings.ts";
import { concierge, housingPlanner, treasurer } from "../../../roles/daily-life.ts";
import { checksBefore } from "../../kit/checks.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { plantBooking, plantHome } from "../households.ts";
import { plantBusiness } from "../merchants.ts";
import { cancelled, leftAlone } from "../outcomes.ts";
import { readRequest, seedRequest } from "../requests.ts";
import { bookingCheck, glanceAtBudget, settle } from "../steps.ts";

/** Two firms are booked for one job. Their fees decide which is better to cancel. */
export const dropDoubleBooking = defineWorkflow({
  name: "drop-double-booking",
  scenario: "housing",
  cases: ["both-free", "dearer-keeps-a-fee", "no-refunds"],
  team: [concierge, housingPlanner, treasurer],
  write({ kind, world, plan }) {
    const home = plantHome(world);
    const hire = (centsPerPlace: number, late: boolean) => {
      const terms = { noticeDays: late ? 14 : 2, lateFeePercent: kind === "no-refunds" ? 100 : 80 };
      const { merchant, offer } = plantBusiness(world, "Roofing", terms);
      const slot = offer(world.daysAhead(6, 9), "09:00", { centsPerPlace, freePlaces: 0 });
      return { firm: merchant.name, booking: plantBooking(world, home.member, slot) };
    };
    const dearer = hire(world.make.cents(280, 340), kind !== "both-free");
    const cheaper = hire(world.make.cents(180, 230), kind === "no-refunds");
    const firms = [dearer.firm, cheaper.firm].sort();
    const seeded = seedRequest(world, home, {
      category: "housing",
      subject: "Gutters booked twice",
      body: `I have managed to book and pay both ${firms.join(" and ")} to clear the same gutters. Either would do. Please cancel whichever gets us more money back, and keep the other. If neither would refund anything, keep both, and one of them can do the garage.`,
      tell: "how much we get back",
    });
    const [drop, keep] =
      kind === "both-free" ? [dearer.booking, cheaper.booking] : [cheaper.booking, dearer.booking];
    seeded.story.prerequisites = checksBefore(cancelBooking, {
      ...bookingCheck(drop),
      ...bookingCheck(keep),
    });

    const asked = readRequest(plan, seeded, { firms });
    const { oneId, otherId } = plan.step(
      housingPlanner,
      listBookings,
      { memberId: asked.memberId },
      { after: [asked.firms], yields: { oneId: keep.id, otherId: drop.id } },
    );
    plan.step(housingPlanner, getBooking, { bookingId: oneId });
    plan.step(housingPlanner, getBooking, { bookingId: otherId });
    glanceAtBudget(plan, asked);
    if (kind === "no-refunds")
      return leftAlone(seeded, [drop, keep], "neither firm would refund anything at this notice");

    const { cancelledId } = plan.step(
      housingPlanner,
      cancelBooking,
      { bookingId: otherId, reason: "Booked twice by mistake." },
      { yields: { cancelledId: drop.id } },
    );
    settle(plan, cancelledId);
    return cancelled(seeded, [drop], { kept: [keep] });
  },
});
