import * as z from "zod";
import { idOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { costOf } from "../booking-rules.ts";
import { bookings, budgets, cards, households, payments, vouchers } from "../tables.ts";

export const getBudgets = defineTool({
  name: "get_budgets",
  description: "Read a household's budgets for the year, what is left in each, and the card on file.",
  input: z.object({ householdId: idOf(households) }),
  readOnly: true,
  async run({ householdId }, store) {
    const { id } = await store.peek(households, householdId);
    const all = await store.openAll(budgets, { householdId: id });
    return {
      budgets: all.map((budget) => ({ ...budget, leftCents: budget.limitCents - budget.committedCents })),
      cards: await store.openAll(cards, { householdId: id }),
    };
  },
});

export const settleBooking = defineTool({
  name: "settle_booking",
  description:
    "Pay what is due on a booking from the household's card, or collect the refund that is owed on it.",
  input: z.object({ bookingId: idOf(bookings) }),
  async run({ bookingId }, store) {
    const booking = await store.open(bookings, bookingId);
    const cents = costOf(booking) - booking.paidCents;
    if (cents === 0) refuse("Nothing is due either way on that booking.");
    await store.update(bookings, booking.id, { paidCents: costOf(booking) });
    const { id } = await store.insert(payments, { bookingId, cents, paidOn: store.today });
    return { id, bookingId, [cents > 0 ? "chargedCents" : "refundedCents"]: Math.abs(cents) };
  },
});

export const buyVoucher = defineTool({
  name: "buy_voucher",
  description:
    "Buy a gift voucher on the household's card. It is emailed with the greeting, and cannot be taken back.",
  input: z.object({
    householdId: idOf(households),
    to: z.email(),
    cents: z.int().min(1).max(50_000),
    greeting: z.string(),
  }),
  writes: { greeting: "vouchers" },
  async run(voucher, store) {
    await store.open(households, voucher.householdId);
    return store.insert(vouchers, voucher);
  },
});

export const setBudgetLimit = defineTool({
  name: "set_budget_limit",
  description: "Raise or lower a budget's limit.",
  input: z.object({ budgetId: idOf(budgets), limitCents: z.int().min(0).max(100_000_000) }),
  async run({ budgetId, limitCents }, store) {
    await store.open(budgets, budgetId);
    return store.update(budgets, budgetId, { limitCents });
  },
});
