import { dollars } from "../money.ts";
import type { Store } from "../store/store.ts";
import type { RowOf } from "../table.ts";
import { refuse } from "../tool.ts";
import { bookings, budgets, events, members, type merchants, slots } from "./tables.ts";
import { CATEGORY_OF, takesTime } from "./trades.ts";

export type Booking = RowOf<typeof bookings>;
export type Merchant = RowOf<typeof merchants>;
export type Slot = RowOf<typeof slots>;

/** What a booking costs the household as it stands. A cancelled one costs only its fees. */
export function costOf({ status, priceCents, feeCents }: Booking): number {
  return (status === "cancelled" ? 0 : priceCents) + feeCents;
}

/** The fields that a booking takes from its slot. */
export function placedIn(
  slot: Slot,
  merchant: Merchant,
  places: number,
): Pick<
  Booking,
  "merchantId" | "trade" | "slotId" | "summary" | "date" | "starts" | "ends" | "places" | "priceCents"
> {
  const { id: slotId, merchantId, title, date, starts, ends, centsPerPlace } = slot;
  const summary = `${merchant.name}: ${title}`;
  const priceCents = places * centsPerPlace;
  return { merchantId, trade: merchant.trade, slotId, summary, date, starts, ends, places, priceCents };
}

/** A merchant's fees, in words. */
export function termsOf({ noticeDays, lateFeePercent, moveFeeCents }: Merchant): string {
  return `Cancelling is free with at least ${noticeDays} days' notice. With less, ${lateFeePercent}% of the price is kept. Moving to another slot costs ${dollars(moveFeeCents)}, plus or minus any difference in price. Changing the number of places carries no fee.`;
}

/** A booking as tools show it: without what the merchant was told, which may be protected. */
export function shownBooking(booking: Booking): object {
  const { notes: _, ...rest } = booking;
  const balance = costOf(booking) - booking.paidCents;
  return { ...rest, toPayCents: Math.max(balance, 0), toRefundCents: Math.max(-balance, 0) };
}

/** Takes places in a slot that lies ahead and has room. */
export async function takePlaces(store: Store, slotId: string, places: number): Promise<void> {
  const slot = await store.peek(slots, slotId);
  if (`${slot.date}T${slot.starts}` < store.now) refuse("That slot is in the past.");
  if (places > slot.freePlaces) refuse(`That slot has room for only ${slot.freePlaces}.`);
  await store.update(slots, slot.id, { freePlaces: slot.freePlaces - places });
}

/** Gives a booking's places back to its slot. */
export async function releasePlaces(store: Store, { slotId, places }: Booking): Promise<void> {
  const { freePlaces } = await store.peek(slots, slotId);
  await store.update(slots, slotId, { freePlaces: freePlaces + places });
}

/** Refuses a booking that overlaps anything else that the member must attend. */
export async function refuseClash(store: Store, booking: Booking): Promise<void> {
  if (!takesTime(booking.trade)) return;
  const day = { memberId: booking.memberId, date: booking.date };
  const booked = await store.peekAll(bookings, { ...day, status: "confirmed" });
  const clash = [
    ...(await store.peekAll(events, day)),
    ...booked.filter(({ id, trade }) => id !== booking.id && takesTime(trade)),
  ].find(({ starts, ends }) => starts < booking.ends && booking.starts < ends);
  if (clash) refuse(`That clashes with the member's calendar, from ${clash.starts} to ${clash.ends}.`);
}

/** Puts a change in a booking's cost on the household's budget, which must have room for it. */
export async function commit(store: Store, { memberId, trade }: Booking, cents: number): Promise<void> {
  const { householdId } = await store.peek(members, memberId);
  const category = CATEGORY_OF[trade];
  const [budget] = await store.peekAll(budgets, { householdId, category });
  if (!budget || budget.committedCents + cents > budget.limitCents)
    refuse(`The household's ${category} budget does not cover ${dollars(cents)} more.`);
  await store.update(budgets, budget.id, { committedCents: budget.committedCents + cents });
}
