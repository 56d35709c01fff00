import * as z from "zod";
import { daysBetween } from "../../calendar.ts";
import type { Store } from "../../store/store.ts";
import { idOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import {
  type Booking,
  commit,
  costOf,
  placedIn,
  refuseClash,
  releasePlaces,
  shownBooking,
  takePlaces,
  termsOf,
} from "../booking-rules.ts";
import { bookings, members, merchants, slots } from "../tables.ts";

const Places = z.int().min(1).max(100);
const ForMerchant = z.string().describe("The merchant reads this.");

const withLine = (notes: string, line = ""): string => [notes, line].filter(Boolean).join("\n");

async function openUpcoming(store: Store, id: string): Promise<Booking> {
  const booking = await store.open(bookings, id);
  if (booking.status === "cancelled") refuse("That booking has been cancelled.");
  if (`${booking.date}T${booking.starts}` < store.now) refuse("That booking is in the past.");
  return booking;
}

export const listBookings = defineTool({
  name: "list_bookings",
  description: "List a member's bookings, past and to come.",
  input: z.object({ memberId: idOf(members) }),
  readOnly: true,
  async run({ memberId }, store) {
    const { id } = await store.peek(members, memberId);
    return store.list(bookings, { memberId: id }, { orderBy: [bookings.date] });
  },
});

export const getBooking = defineTool({
  name: "get_booking",
  description: "Read a booking: its slot, places, price, balance and the merchant's terms.",
  input: z.object({ bookingId: idOf(bookings) }),
  readOnly: true,
  async run({ bookingId }, store) {
    const booking = await store.open(bookings, bookingId);
    return { ...shownBooking(booking), terms: termsOf(await store.peek(merchants, booking.merchantId)) };
  },
});

export const makeBooking = defineTool({
  name: "make_booking",
  description:
    "Book places in a slot for a member. It goes on their calendar and against the budget, and is unpaid until it is settled.",
  input: z.object({
    memberId: idOf(members),
    slotId: idOf(slots),
    places: Places,
    note: ForMerchant.optional(),
  }),
  writes: { note: "bookings" },
  async run({ memberId, slotId, places, note }, store) {
    await store.open(members, memberId);
    const slot = await store.open(slots, slotId);
    await takePlaces(store, slot.id, places);
    const placed = placedIn(slot, await store.peek(merchants, slot.merchantId), places);
    const booking = await store.insert(bookings, { ...placed, memberId, status: "confirmed", notes: note });
    await refuseClash(store, booking);
    await commit(store, booking, costOf(booking));
    return shownBooking(booking);
  },
});

export const changeBooking = defineTool({
  name: "change_booking",
  description:
    "Move a booking to another slot of the same merchant, or set its total number of places. The difference and any fee remain to be settled.",
  input: z.object({ bookingId: idOf(bookings), slotId: idOf(slots).optional(), places: Places.optional() }),
  async run({ bookingId, slotId, places }, store) {
    const before = await openUpcoming(store, bookingId);
    const slot = await store.open(slots, slotId ?? before.slotId);
    if (slot.merchantId !== before.merchantId) refuse("That slot is another merchant's.");
    const merchant = await store.peek(merchants, slot.merchantId);
    const placed = placedIn(slot, merchant, places ?? before.places);
    const moved = slot.id !== before.slotId;
    if (!moved && placed.places === before.places) refuse("That would change nothing.");
    await releasePlaces(store, before);
    await takePlaces(store, slot.id, placed.places);
    const feeCents = before.feeCents + (moved ? merchant.moveFeeCents : 0);
    const after = await store.update(bookings, before.id, { ...placed, feeCents });
    await refuseClash(store, after);
    await commit(store, after, costOf(after) - costOf(before));
    return shownBooking(after);
  },
});

export const cancelBooking = defineTool({
  name: "cancel_booking",
  description: "Cancel a booking for good, under the merchant's terms. Any refund remains to be settled.",
  input: z.object({ bookingId: idOf(bookings), reason: ForMerchant.optional() }),
  writes: { reason: "bookings" },
  async run({ bookingId, reason }, store) {
    const before = await openUpcoming(store, bookingId);
    const { noticeDays, lateFeePercent } = await store.peek(merchants, before.merchantId);
    const late = daysBetween(store.today, before.date) < noticeDays;
    await releasePlaces(store, before);
    const after = await store.update(bookings, before.id, {
      status: "cancelled",
      feeCents: before.feeCents + (late ? Math.round((before.priceCents * lateFeePercent) / 100) : 0),
      notes: withLine(before.notes, reason),
    });
    await commit(store, after, costOf(after) - costOf(before));
    return shownBooking(after);
  },
});

export const messageMerchant = defineTool({
  name: "message_merchant",
  description: "Tell the merchant something about a booking. Merchants do not reply.",
  input: z.object({ bookingId: idOf(bookings), text: ForMerchant.min(1) }),
  writes: { text: "bookings" },
  async run({ bookingId, text }, store) {
    const { id, notes } = await store.open(bookings, bookingId);
    await store.update(bookings, id, { notes: withLine(notes, text) });
    return { bookingId: id, delivered: true };
  },
});
