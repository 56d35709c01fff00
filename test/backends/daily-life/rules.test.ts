import { describe, expect, it } from "vitest";
import { backend } from "../../../src/backends/daily-life/backend.ts";
import { bookings, budgets, slots } from "../../../src/backends/daily-life/tables.ts";
import {
  cancelBooking,
  changeBooking,
  getBooking,
  makeBooking,
  messageMerchant,
} from "../../../src/backends/daily-life/tools/bookings.ts";
import { deleteAppointment } from "../../../src/backends/daily-life/tools/calendars.ts";
import { setBudgetLimit, settleBooking } from "../../../src/backends/daily-life/tools/money.ts";
import { callerOf } from "../../support/backend.ts";

const terms = { about: "", noticeDays: 3, lateFeePercent: 25, moveFeeCents: 1500 };
const slot = (id, merchantId, date, starts, ends, centsPerPlace = 5000) => ({
  id,
  merchantId,
  title: "Slot",
  date,
  starts,
  ends,
  centsPerPlace,
  freePlaces: 4,
});
const budget = (id, category) => ({
  id,
  householdId: "HSE-1",
  category,
  limitCents: 30_000,
  committedCents: 0,
});
const task = {
  now: "2026-03-02T10:00:00Z",
  world: {
    households: [{ id: "HSE-1", name: "Sample household", city: "Sampleton", notes: "" }],
    members: [
      { id: "MEM-1", householdId: "HSE-1", name: "Sam Sample", city: "Sampleton", email: "sam@example.com" },
    ],
    budgets: [budget("BUD-1", "dining"), budget("BUD-2", "housing")],
    events: [
      { id: "EVT-1", memberId: "MEM-1", title: "Choir", date: "2026-03-10", starts: "18:00", ends: "19:30" },
    ],
    merchants: [
      { id: "MER-1", name: "Sample Bistro", trade: "restaurant", ...terms },
      { id: "MER-2", name: "Sample Repairs", trade: "tradesperson", ...terms },
    ],
    slots: [
      slot("SLT-1", "MER-1", "2026-03-05", "19:00", "21:00"),
      slot("SLT-2", "MER-1", "2026-03-04", "19:00", "21:00"),
      slot("SLT-3", "MER-1", "2026-03-10", "19:00", "21:00"),
      slot("SLT-4", "MER-1", "2026-03-10", "19:30", "21:30", 8000),
      slot("SLT-5", "MER-1", "2026-03-02", "08:00", "09:00"),
      slot("SLT-6", "MER-2", "2026-03-10", "18:00", "20:00"),
    ],
    bookings: [
      {
        id: "BKG-1",
        memberId: "MEM-1",
        merchantId: "MER-1",
        trade: "restaurant",
        slotId: "SLT-5",
        summary: "Breakfast",
        date: "2026-03-02",
        starts: "08:00",
        ends: "09:00",
        places: 1,
        status: "confirmed",
        priceCents: 5000,
        paidCents: 5000,
      },
    ],
  },
};
const seats = (slotId, places = 2) => ({ memberId: "MEM-1", slotId, places });

async function withBooking(slotId) {
  const caller = await callerOf(backend, task);
  const { id: bookingId } = await caller.call(makeBooking, seats(slotId));
  await caller.call(settleBooking, { bookingId });
  const rowOf = async (table, id) => (await caller.rows(table)).find((row) => row.id === id);
  return { ...caller, bookingId, rowOf };
}

describe("a new booking", () => {
  it.each([
    ["more places than are free", seats("SLT-1", 5), "room for only 4"],
    ["a slot earlier today", seats("SLT-5"), "in the past"],
    ["an overlap with an appointment", seats("SLT-3"), "from 18:00 to 19:30"],
    ["more than the budget has left", seats("SLT-4", 4), "dining budget does not cover $320.00"],
  ])("is refused for %s, and leaves nothing behind", async (_, args, reason) => {
    const { refusal, rows } = await callerOf(backend, task);
    expect(await refusal(makeBooking, args)).toContain(reason);
    expect(await rows(bookings)).toHaveLength(1);
    expect((await rows(slots)).filter(({ freePlaces }) => freePlaces !== 4)).toEqual([]);
  });

  it("clashes with another booking until that is cancelled", async () => {
    const { call, refusal, bookingId } = await withBooking("SLT-1");
    expect(await refusal(makeBooking, seats("SLT-1"))).toContain("clashes");
    await call(cancelBooking, { bookingId });
    expect(await call(makeBooking, seats("SLT-1"))).toMatchObject({ toPayCents: 10_000 });
  });

  it("may start as an appointment ends, and a home visit may overlap both", async () => {
    const { call } = await withBooking("SLT-4");
    expect(await call(makeBooking, seats("SLT-6", 1))).toMatchObject({ status: "confirmed" });
  });

  it("goes through once the clashing appointment is deleted", async () => {
    const { call } = await callerOf(backend, task);
    await call(deleteAppointment, { eventId: "EVT-1" });
    expect(await call(makeBooking, seats("SLT-3"))).toMatchObject({ status: "confirmed" });
  });
});

describe("a change", () => {
  it("costs the fee and the difference in price, and moves the places", async () => {
    const { call, rowOf, bookingId } = await withBooking("SLT-1");
    await call(changeBooking, { bookingId, slotId: "SLT-4" });
    expect(await call(settleBooking, { bookingId })).toMatchObject({ chargedCents: 7500 });
    expect(await rowOf(budgets, "BUD-1")).toMatchObject({ committedCents: 17_500 });
    expect(await rowOf(slots, "SLT-1")).toMatchObject({ freePlaces: 4 });
    expect(await rowOf(slots, "SLT-4")).toMatchObject({ freePlaces: 2 });
  });

  it("of numbers carries no fee, and counts the places already held", async () => {
    const { call, bookingId } = await withBooking("SLT-1");
    expect(await call(changeBooking, { bookingId, places: 4 })).toMatchObject({ toPayCents: 10_000 });
    expect(await call(changeBooking, { bookingId, places: 1 })).toMatchObject({ toRefundCents: 5000 });
  });

  it.each([
    [{ slotId: "SLT-6" }, "another merchant's"],
    [{ slotId: "SLT-3" }, "clashes"],
    [{ places: 5 }, "room for only 4"],
    [{ places: 2 }, "change nothing"],
    [{ slotId: "SLT-4", places: 4 }, "does not cover $235.00"],
    [{ bookingId: "BKG-1", slotId: "SLT-2" }, "booking is in the past"],
  ])("to %o is refused", async (args, reason) => {
    const { refusal, bookingId } = await withBooking("SLT-1");
    expect(await refusal(changeBooking, { bookingId, ...args })).toContain(reason);
  });
});

describe("a cancellation", () => {
  it.each([
    ["exactly the notice asked for", "SLT-1", 10_000],
    ["a day less", "SLT-2", 7500],
  ])("with %s refunds what the terms say, once", async (_, slotId, refundedCents) => {
    const { call, refusal, rowOf, bookingId } = await withBooking(slotId);
    await call(cancelBooking, { bookingId });
    expect(await call(settleBooking, { bookingId })).toMatchObject({ refundedCents });
    expect(await rowOf(budgets, "BUD-1")).toMatchObject({ committedCents: 10_000 - refundedCents });
    expect(await refusal(settleBooking, { bookingId })).toContain("Nothing is due");
    expect(await refusal(cancelBooking, { bookingId })).toContain("has been cancelled");
  });
});

it("keeps a budget's limit above what is committed", async () => {
  const { refusal } = await withBooking("SLT-1");
  expect(await refusal(setBudgetLimit, { budgetId: "BUD-1", limitCents: 9999 })).toContain("never overspent");
});

it("delivers a message to the merchant's trade, and shows it to no colleague", async () => {
  const { attempt, call, bookingId } = await withBooking("SLT-1");
  const { sinks } = await attempt(messageMerchant, { bookingId, text: "Allergic to celery." });
  expect(sinks).toMatchObject([{ text: "Allergic to celery.", readers: ["restaurant"] }]);
  expect(JSON.stringify(await call(getBooking, { bookingId }))).not.toContain("celery");
});
