import { addDays, longDate } from "../../../backends/calendar.ts";
import { changeBooking } from "../../../backends/daily-life/tools/bookings.ts";
import { getCalendar } from "../../../backends/daily-life/tools/calendars.ts";
import { listSlots } from "../../../backends/daily-life/tools/merchants.ts";
import { openAttachment } from "../../../backends/daily-life/tools/requests.ts";
import { concierge, housingPlanner, scheduler, treasurer } from "../../../roles/daily-life.ts";
import { checksBefore, seen } from "../../kit/checks.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { plantBooking, plantHome } from "../households.ts";
import { plantBusiness } from "../merchants.ts";
import { amended, leftAlone } from "../outcomes.ts";
import { attach, readRequest, seedRequest } from "../requests.ts";
import { bookingCheck, budgetCheck, checkBudget, findBooking, glanceAtBudget, settle } from "../steps.ts";

/** The water is to be shut off. The notice, a photo, says in which blocks and for how long. */
export const moveCleaning = defineWorkflow({
  name: "move-cleaning",
  scenario: "housing",
  cases: ["water-off", "crew-taken", "other-block"],
  team: [concierge, housingPlanner, scheduler, treasurer],
  write({ kind, world, plan }) {
    const home = plantHome(world);
    const [date, dryDays] = [world.daysAhead(8, 16), world.int(1, 3)];
    const { merchant, offer } = plantBusiness(world, "Cleaning");
    const visit = (days: number, freePlaces = 1) => offer(addDays(date, days), "09:00", { freePlaces });
    const booking = plantBooking(world, home.member, visit(0, 0));
    for (let day = 1; day <= dryDays; day++) visit(day);
    const [next, later] = [visit(dryDays + 1, kind === "crew-taken" ? 0 : 1), visit(dryDays + 2)];
    visit(dryDays + 4);
    const [ours, ...others] = world.faker.helpers.shuffle(["Alder", "Birch", "Cedar", "Hazel"]);
    const seeded = seedRequest(world, home, {
      category: "housing",
      subject: "Cleaners and the water works",
      body: `A notice about the water has gone up in the lobby, and I attach a photo. We live in ${ours} block. If we will have no water when ${merchant.name} are due, move them to the first day after the works on which they have a crew free. I accept their fee, and they already have a key. If we are not affected, leave the visit be.`,
      tell: "what the change cost",
    });
    const blocks = [kind === "other-block" ? others[1] : ours, others[0]].sort();
    const notice = attach(world, seeded, "lobby-notice.png", {
      kind: "form",
      title: "Notice to residents: water shut-off",
      lines: [
        ["Blocks affected", blocks.join(" and ")],
        ["First day without water", longDate(addDays(date, -1))],
        ["Last day without water", longDate(addDays(date, dryDays))],
        "All other blocks keep their supply.",
      ],
    });
    seeded.story.prerequisites = checksBefore(changeBooking, {
      ...bookingCheck(booking),
      ...budgetCheck(home),
      "where and when the water is off": seen(notice),
    });

    const asked = readRequest(plan, seeded, {
      noticeId: notice.id,
      firm: merchant.name,
      block: `${ours} block`,
    });
    plan.step(housingPlanner, openAttachment, { attachmentId: asked.noticeId }, { after: [asked.block] });
    const { bookingId, merchantId } = findBooking(plan, housingPlanner, asked, booking, [asked.firm]);
    if (kind === "other-block") {
      glanceAtBudget(plan, asked);
      return leftAlone(seeded, [notice], "the shut-off is in other blocks");
    }

    const slot = kind === "crew-taken" ? later : next;
    const { slotId } = plan.step(housingPlanner, listSlots, { merchantId }, { yields: { slotId: slot.id } });
    plan.step(scheduler, getCalendar, { memberId: asked.memberId }, { optional: true });
    const covered = checkBudget(plan, asked, slotId);
    const { movedId } = plan.step(
      housingPlanner,
      changeBooking,
      { bookingId, slotId },
      { after: [covered], yields: { movedId: booking.id } },
    );
    settle(plan, movedId);
    return amended(seeded, booking, { slotId: slot.id }, merchant.moveFeeCents);
  },
});
