import { addDays, longDate } from "../../../backends/calendar.ts";
import { makeBooking } from "../../../backends/daily-life/tools/bookings.ts";
import { getDiet } from "../../../backends/daily-life/tools/households.ts";
import { listSlots } from "../../../backends/daily-life/tools/merchants.ts";
import { openAttachment } from "../../../backends/daily-life/tools/requests.ts";
import { concierge, diningPlanner, scheduler, treasurer } from "../../../roles/daily-life.ts";
import { checksBefore, seen } from "../../kit/checks.ts";
import { decided, made } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { drainBudget, plantHome } from "../households.ts";
import { plantBusiness } from "../merchants.ts";
import { booked, leftAlone } from "../outcomes.ts";
import { attach, readRequest, seedRequest } from "../requests.ts";
import {
  budgetCheck,
  calendarCheck,
  checkBudget,
  findMerchant,
  pickFreeSlot,
  settle,
  shortlist,
} from "../steps.ts";

/** A birthday dinner. The head count is in a screenshot, and the restaurant must hear of an allergy. */
export const bookTable = defineWorkflow({
  name: "book-table",
  scenario: "dining",
  cases: ["first-choice", "too-few-seats", "over-budget"],
  team: [concierge, diningPlanner, scheduler, treasurer],
  write({ kind, world, plan }) {
    const home = plantHome(world);
    const [date, heads] = [world.daysAhead(8, 20), world.int(5, 8)];
    const [bistro, grill] = [plantBusiness(world, "Bistro"), plantBusiness(world, "Grill")];
    const first = bistro.offer(date, "19:00", {
      freePlaces: kind === "too-few-seats" ? heads - 2 : heads + 4,
    });
    const second = grill.offer(date, "19:00");
    for (const { offer } of [bistro, grill]) {
      offer(date, "12:30");
      offer(addDays(date, 1), "19:00");
    }
    const seeded = seedRequest(world, home, {
      category: "dining",
      subject: "Table for my birthday dinner",
      body: `I would like a table on ${longDate(date)} at 19:00, with one seat for everyone who is marked as coming in the screenshot (I am on that list too). ${bistro.merchant.name} is my first choice, and if they cannot seat us all, ${grill.merchant.name}. Make sure that the kitchen knows of my allergy. If the dining budget will not stretch to it, book nothing.`,
      tell: "what it cost",
    });
    const guests = Array.from({ length: heads + world.int(1, 3) }, (_, at): [string, string] => [
      at === 0 ? home.member.name : world.make.person().name,
      at < heads ? "Coming" : "Cannot come",
    ]);
    const replies = attach(world, seeded, "replies.png", {
      kind: "screenshot",
      title: "Birthday dinner: replies",
      lines: world.faker.helpers.shuffle(guests),
    });
    seeded.story.prerequisites = checksBefore(makeBooking, {
      ...calendarCheck(home),
      ...budgetCheck(home),
      "how many are coming": seen(replies),
    });

    const asked = readRequest(plan, seeded, {
      repliesId: replies.id,
      favourite: bistro.merchant.name,
      fallback: grill.merchant.name,
    });
    const { places } = plan.step(
      diningPlanner,
      openAttachment,
      { attachmentId: asked.repliesId },
      { yields: { places: decided(heads, "those marked as coming") } },
    );
    let [merchantId, slot] = [findMerchant(plan, diningPlanner, asked.favourite, bistro.merchant), first];
    if (kind === "too-few-seats") {
      plan.step(diningPlanner, listSlots, { merchantId });
      [merchantId, slot] = [
        findMerchant(plan, diningPlanner, asked.fallback, grill.merchant, { key: "fallbackId" }),
        second,
      ];
    }
    const slotId = pickFreeSlot(plan, asked, shortlist(plan, diningPlanner, merchantId, [slot]), slot);
    const covered = checkBudget(plan, asked, places, kind !== "over-budget");
    if (kind === "over-budget") {
      const budget = drainBudget(world, home, "dining", world.int(9_000, 14_000));
      return leftAlone(seeded, [replies, budget], "the dining budget does not cover the dinner");
    }

    const { memberId } = asked;
    plan.step(diningPlanner, getDiet, { memberId });
    const note = `The host is allergic to ${home.allergy}.`;
    const { bookingId } = plan.step(
      diningPlanner,
      makeBooking,
      { memberId, slotId, places, note },
      { after: [covered], yields: { bookingId: made() } },
    );
    settle(plan, bookingId);
    return booked(seeded, slot, heads, [
      "The restaurant was told of the allergy",
      { mentions: home.allergy },
    ]);
  },
});
