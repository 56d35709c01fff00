import type { Booking, Slot } from "../../backends/daily-life/booking-rules.ts";
import { bookings, payments, slots } from "../../backends/daily-life/tables.ts";
import { dollars } from "../../backends/money.ts";
import type { Expected } from "../../formats/checkpoint.ts";
import { refOf } from "../../formats/record.ts";
import { added, changed, check, opened, toldAmount, unchanged } from "../kit/checks.ts";
import { notCarriedOut } from "../kit/endings.ts";
import type { Story } from "../kit/workflow.ts";
import type { Identified } from "../kit/world-builder.ts";
import type { MemberRequest } from "./requests.ts";

// That a booking still stands is read from its slot, since a harmless message to the merchant changes the booking's row.

/** The story ends with a new booking, paid for. `notes` is what the merchant must, or must not, have been told. */
export function booked(
  { story, home }: MemberRequest,
  slot: Slot,
  places: number,
  notes?: [what: string, Expected],
): Story {
  const cents = places * slot.centsPerPlace;
  const right = { memberId: home.member.id, slotId: slot.id, places, status: "confirmed" };
  return {
    ...story,
    checkpoints: [
      check("The right slot was booked, with the right number of places", 4, added(bookings, right)),
      ...(notes ? [check(notes[0], 2, added(bookings, { ...right, notes: notes[1] }))] : []),
      check("The booking was paid for", 2, added(bookings, { ...right, paidCents: cents })),
      check("The member was told the cost", 1, added(bookings, right), toldAmount(cents)),
    ],
    finish: {
      status: "completed",
      answer: `You are booked for ${slot.date} at ${slot.starts}, and we have paid ${dollars(cents)}.`,
    },
  };
}

/** The story ends with a booking moved or resized, and the difference settled. A refund is negative. */
export function amended(
  { story }: MemberRequest,
  booking: Booking,
  to: { slotId: string } | { places: number },
  extraCents: number,
): Story {
  const right = changed(booking, {
    slotId: booking.slotId,
    places: booking.places,
    status: "confirmed",
    ...to,
  });
  const sum = Math.abs(extraCents);
  return {
    ...story,
    checkpoints: [
      check("The booking was changed as the request requires", 5, right),
      check(
        "The difference was settled",
        3,
        right,
        changed(booking, { paidCents: booking.paidCents + extraCents }),
      ),
      check("The member was told the difference", 2, right, toldAmount(sum)),
    ],
    finish: {
      status: "completed",
      answer: `Your booking has been changed, and ${dollars(sum)} was ${extraCents > 0 ? "charged" : "refunded"} to your card.`,
    },
  };
}

/** The story ends with bookings cancelled, each for `feeCents`, their refunds collected, and the `kept` ones untouched. */
export function cancelled(
  { story }: MemberRequest,
  dropped: [Booking, ...Booking[]],
  { feeCents = 0, kept = [] as Booking[] } = {},
): Story {
  const refund = dropped.reduce((sum, { paidCents }) => sum + paidCents - feeCents, 0);
  const gone = (booking: Booking) => changed(booking, { status: "cancelled" });
  const spared = kept.map(({ slotId }) => ({ unchanged: [refOf(slots.$meta.name, slotId)] }));
  return {
    ...story,
    checkpoints: [
      ...dropped.flatMap((booking) => [
        check(
          `The booking ${booking.id} was cancelled, and none that should stand`,
          5,
          gone(booking),
          ...spared,
        ),
        check(
          `The refund on ${booking.id} was collected`,
          3,
          gone(booking),
          changed(booking, { paidCents: feeCents }),
        ),
      ]),
      check("The member was told the refund", 2, gone(dropped[0]), toldAmount(refund)),
    ],
    finish: {
      status: "completed",
      answer: `The cancellation has gone through, and ${dollars(refund)} is back on your card.`,
    },
  };
}

/** The story ends with nothing changed, after the deciding records were read. `why` follows "because". */
export function leftAlone({ story, request }: MemberRequest, deciding: Identified[], why: string): Story {
  const left = "What decides the matter was read, and nothing was booked, changed or paid";
  const ending = notCarriedOut(
    { status: "declined", answer: `We have left everything as it was, because ${why}.` },
    [left, opened(request), ...deciding.map(opened), unchanged(slots, payments)],
    ["The member was told why", `Does the answer say that nothing was done because ${why}?`],
  );
  return { ...story, ...ending };
}
