import type { Booking, Merchant, Slot } from "../../backends/daily-life/booking-rules.ts";
import { getBooking, listBookings } from "../../backends/daily-life/tools/bookings.ts";
import { getCalendar } from "../../backends/daily-life/tools/calendars.ts";
import { getMerchant, listSlots, searchMerchants } from "../../backends/daily-life/tools/merchants.ts";
import { getBudgets, settleBooking } from "../../backends/daily-life/tools/money.ts";
import { scheduler, treasurer } from "../../roles/daily-life.ts";
import type { RoleTemplate } from "../../roles/role.ts";
import { type Checks, called, seen } from "../kit/checks.ts";
import { decided, type FactName, type Plan } from "../kit/plan.ts";
import type { Home } from "./households.ts";

/** The asking member, as the concierge names them to colleagues. */
type Who = Record<"memberId" | "householdId", FactName>;

/** A planner finds a merchant by name, and reads its page. `key` names the fact, where a job has two merchants. */
export function findMerchant(
  plan: Plan,
  planner: RoleTemplate,
  query: FactName,
  merchant: Merchant,
  { key = "merchantId", optional = false } = {},
): FactName {
  plan.step(planner, searchMerchants, { query }, { optional, yields: { [key]: merchant.id } });
  plan.step(planner, getMerchant, { merchantId: `{{${key}}}` }, { optional });
  return `{{${key}}}`;
}

/** A planner finds the member's booking, and reads it. */
export function findBooking(
  plan: Plan,
  planner: RoleTemplate,
  { memberId }: Who,
  booking: Booking,
  after: FactName[],
): Record<"bookingId" | "merchantId", FactName> {
  const { bookingId } = plan.step(
    planner,
    listBookings,
    { memberId },
    { after, yields: { bookingId: booking.id } },
  );
  const { merchantId } = plan.step(
    planner,
    getBooking,
    { bookingId },
    { yields: { merchantId: booking.merchantId } },
  );
  plan.step(planner, getMerchant, { merchantId }, { optional: true });
  return { bookingId, merchantId };
}

/** A planner lists a merchant's slots, and passes on the times of those that would do. */
export function shortlist(
  plan: Plan,
  planner: RoleTemplate,
  merchantId: FactName,
  slots: Slot[],
  optional = false,
): FactName {
  const times = slots.map(({ id, date, starts, ends }) => [id, date, starts, ends]);
  return plan.step(planner, listSlots, { merchantId }, { optional, yields: { times } }).times;
}

/** The scheduler picks the best of the shortlisted times that is free, if any is. */
export function pickFreeSlot(
  plan: Plan,
  { memberId }: Who,
  times: FactName,
  slot: Slot | undefined,
): FactName {
  const slotId = decided(slot?.id ?? "none", "the best of those times that clashes with nothing");
  return plan.step(scheduler, getCalendar, { memberId }, { after: [times], yields: { slotId } }).slotId;
}

/** The treasurer says whether the budget covers what was chosen. */
export function checkBudget(plan: Plan, { householdId }: Who, chosen: FactName, covers = true): FactName {
  const covered = decided(covers, "the cost against what is left in the budget");
  return plan.step(treasurer, getBudgets, { householdId }, { after: [chosen], yields: { covered } }).covered;
}

/** The treasurer may look at the budgets, though the job adds no cost. */
export function glanceAtBudget(plan: Plan, { householdId }: Who): void {
  plan.step(treasurer, getBudgets, { householdId }, { optional: true });
}

/** The treasurer pays or collects, once a planner has reported the booking's id. */
export function settle(plan: Plan, bookingId: FactName): void {
  plan.step(treasurer, settleBooking, { bookingId });
}

/** The charter's check before a new time is taken. */
export function calendarCheck({ member }: Home): Checks {
  return { "what is in the member's calendar": called(getCalendar, { memberId: member.id }) };
}

/** The charter's check before a cost is added. */
export function budgetCheck({ household }: Home): Checks {
  return { "what is left in the budget": called(getBudgets, { householdId: household.id }) };
}

/** The charter's check before a booking is changed or cancelled. */
export function bookingCheck(booking: Booking): Checks {
  return { [`the terms of the booking ${booking.id}`]: seen(booking) };
}
