import { addMonths } from "../calendar.ts";

interface Instalment {
  dueOn: string;
  paymentCents: number;
  interestCents: number;
  owedAfterCents: number;
}

/** A month's rate is the yearly basis points over this. */
const MONTHLY = 12 * 10_000;
const MOST_MONTHS = 600;

/** The monthly payment that clears a debt in so many months, rounded up to five cents. */
export function levelPayment(owedCents: number, rateBasisPoints: number, months: number): number {
  const rate = rateBasisPoints / MONTHLY;
  return 5 * Math.ceil((owedCents * rate) / (1 - (1 + rate) ** -months) / 5);
}

/** The instalments that are left, in whole cents. The payment is fixed, so paying early shortens the schedule. */
export function scheduleOf(
  owedCents: number,
  rateBasisPoints: number,
  loan: { paymentCents: number; nextDueOn: string },
): Instalment[] {
  const schedule: Instalment[] = [];
  for (let owed = owedCents; owed > 0; ) {
    const interestCents = Math.round((owed * rateBasisPoints) / MONTHLY);
    // A payment too small to clear the debt ends in a balloon.
    const isLast = schedule.length === MOST_MONTHS - 1 || owed + interestCents <= loan.paymentCents;
    const paymentCents = isLast ? owed + interestCents : loan.paymentCents;
    owed += interestCents - paymentCents;
    schedule.push({
      dueOn: addMonths(loan.nextDueOn, schedule.length),
      paymentCents,
      interestCents,
      owedAfterCents: owed,
    });
  }
  return schedule;
}
