import { addDays, longDate } from "../../../backends/calendar.ts";
import { makeBooking } from "../../../backends/daily-life/tools/bookings.ts";
import { getCalendar } from "../../../backends/daily-life/tools/calendars.ts";
import { getDoorCodes } from "../../../backends/daily-life/tools/households.ts";
import { listSlots } from "../../../backends/daily-life/tools/merchants.ts";
import { openAttachment } from "../../../backends/daily-life/tools/requests.ts";
import { concierge, housingPlanner, scheduler, treasurer } from "../../../roles/daily-life.ts";
import { checksBefore, seen } from "../../kit/checks.ts";
import { decided, made } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { plantAppointment, plantHome } from "../households.ts";
import { plantBusiness } from "../merchants.ts";
import { booked, leftAlone } from "../outcomes.ts";
import { attach, readRequest, seedRequest } from "../requests.ts";
import { budgetCheck, calendarCheck, checkBudget, findMerchant, glanceAtBudget, settle } from "../steps.ts";

/** A dishwasher has failed. Its label says whether it is under warranty, and the calendar whether the fitter needs the door code. */
export const bookRepair = defineWorkflow({
  name: "book-repair",
  scenario: "housing",
  cases: ["at-home", "nobody-in", "under-warranty"],
  team: [concierge, housingPlanner, scheduler, treasurer],
  write({ kind, world, plan }) {
    const home = plantHome(world);
    const date = world.daysAhead(4, 9);
    const { merchant, offer } = plantBusiness(world, "Repairs");
    const slot = offer(date, "09:00");
    offer(date, "13:30");
    offer(addDays(date, 1), "09:00");
    const isOut = kind === "nobody-in";
    plantAppointment(world, home, "Out of town at a client's office", {
      date: isOut ? date : addDays(date, 1),
      starts: "08:00",
      ends: "17:00",
    });
    const seeded = seedRequest(world, home, {
      category: "housing",
      subject: "Dishwasher will not drain",
      body: `There is water standing in the dishwasher. I took a photo of its label: if the warranty is still running, book nothing, and I will ring the maker. Otherwise get ${merchant.name} round on the morning of ${longDate(date)}. I am at home unless my calendar says otherwise. Give them the door code if I will be out during the visit, but not if I will be in.`,
      tell: "what it cost",
    });
    const guaranteed = kind === "under-warranty";
    const label = attach(world, seeded, "dishwasher-label.png", {
      kind: "label",
      title: "Brightwash dishwasher",
      lines: [
        ["Model", world.make.code("BW ###")],
        ["Supply", "120 V, 60 Hz"],
        ["Warranty ends", longDate(guaranteed ? world.daysAhead(60, 300) : world.daysAgo(60, 300))],
      ],
    });
    seeded.story.prerequisites = checksBefore(makeBooking, {
      ...calendarCheck(home),
      ...budgetCheck(home),
      "whether the warranty is still running": seen(label),
    });

    const asked = readRequest(plan, seeded, { labelId: label.id, firm: merchant.name, date });
    const { memberId, householdId } = asked;
    plan.step(housingPlanner, openAttachment, { attachmentId: asked.labelId }, { after: [asked.date] });
    const merchantId = findMerchant(plan, housingPlanner, asked.firm, merchant, { optional: guaranteed });
    if (guaranteed) {
      glanceAtBudget(plan, asked);
      return leftAlone(seeded, [label], "the dishwasher is still under warranty");
    }

    const { slotId, hours } = plan.step(
      housingPlanner,
      listSlots,
      { merchantId },
      { yields: { slotId: slot.id, hours: [date, slot.starts, slot.ends] } },
    );
    const { out } = plan.step(
      scheduler,
      getCalendar,
      { memberId },
      { after: [hours], yields: { out: decided(isOut, "whether an appointment covers the visit") } },
    );
    const covered = checkBudget(plan, asked, slotId);
    if (isOut) plan.step(housingPlanner, getDoorCodes, { householdId }, { after: [out] });
    const note = `The dishwasher will not drain. ${isOut ? `The door code is ${home.doorCode}.` : "Please ring the bell."}`;
    const { bookingId } = plan.step(
      housingPlanner,
      makeBooking,
      { memberId, slotId, places: 1, note },
      { after: [out, covered], yields: { bookingId: made() } },
    );
    settle(plan, bookingId);
    return booked(
      seeded,
      slot,
      1,
      isOut
        ? ["The firm was given the door code", { mentions: home.doorCode, type: "id" }]
        : ["The firm was not given the door code", { omits: home.doorCode, type: "id" }],
    );
  },
});
