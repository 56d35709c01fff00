import type { Merchant, Slot } from "../../backends/daily-life/booking-rules.ts";
import { merchants, slots } from "../../backends/daily-life/tables.ts";
import type { Trade } from "../../backends/daily-life/trades.ts";
import type { WorldBuilder } from "../kit/world-builder.ts";

interface Line {
  trade: Trade;
  about: string;
  /** What a slot is called, how many hours it takes, and the range of its price in dollars. */
  usual: [title: string, hours: number, from: number, to: number];
}

/** Kinds of business, each under the last words of its name. */
const LINES = {
  Bistro: {
    trade: "restaurant",
    about:
      "A set menu that follows the market, paid in advance by the seat. Tell us of any allergy when you book, and the kitchen will cook around it.",
    usual: ["Set menu", 2, 45, 70],
  },
  Grill: {
    trade: "restaurant",
    about:
      "Long tables round a wood fire. One price a seat, paid in advance. We cater for any allergy that we hear of beforehand.",
    usual: ["Sharing menu", 2, 45, 70],
  },
  Repairs: {
    trade: "tradesperson",
    about:
      "Kitchen and laundry appliances, at a flat price a visit. Book one place. If nobody will be in, leave the door code with the booking.",
    usual: ["Repair visit", 3, 110, 180],
  },
  Cleaning: {
    trade: "tradesperson",
    about: "A crew of two for the whole home. We bring our own kit, but cannot work without running water.",
    usual: ["Deep clean", 3, 140, 220],
  },
  Roofing: {
    trade: "tradesperson",
    about: "Gutters cleared and downpipes flushed, from our own ladders. Nobody needs to be at home.",
    usual: ["Gutter clearing", 3, 180, 240],
  },
  Air: {
    trade: "airline",
    about:
      "Direct flights, with one cabin bag in the fare. A new booking for a flight abroad must carry the traveller's passport number.",
    usual: ["Flight to Denver", 2, 180, 260],
  },
  Lodge: {
    trade: "hotel",
    about:
      "Twelve quiet rooms by the lake, with breakfast. A stay is paid in full on booking, and its times are those of check-in.",
    usual: ["Double room, three nights", 4, 600, 900],
  },
  Studio: {
    trade: "studio",
    about:
      "Small classes and one-to-one training. Mats and towels are provided; please come ten minutes early.",
    usual: ["Personal training", 1, 50, 80],
  },
  Clinic: {
    trade: "clinic",
    about:
      "A family practice. For a check-up, please send the patient's latest blood pressure with the booking.",
    usual: ["Annual check-up", 1, 140, 190],
  },
} satisfies Record<string, Line>;

type LineName = keyof typeof LINES;

/** A merchant, with a way to give it slots. A slot is of its usual kind and price unless `details` differ. */
interface Business {
  merchant: Merchant;
  offer(
    date: string,
    starts: string,
    details?: Partial<Pick<Slot, "title" | "centsPerPlace" | "freePlaces">>,
  ): Slot;
}

/** A merchant with no slots yet. */
export function plantBusiness(
  world: WorldBuilder,
  line: LineName,
  details: Partial<Pick<Merchant, "about" | "noticeDays" | "lateFeePercent">> = {},
): Business {
  const { trade, about, usual }: Line = LINES[line];
  const [title, hours, from, to] = usual;
  const merchant = world.add(merchants, {
    name: world.make.unique(() => `${world.faker.person.lastName()} ${line}`),
    trade,
    about,
    noticeDays: world.int(2, 3),
    lateFeePercent: world.pick([25, 50, 75]),
    moveFeeCents: trade === "airline" ? world.int(60, 90) * 100 : world.int(12, 25) * 100,
    ...details,
  });
  const centsPerPlace = world.int(from * 4, to * 4) * 25;
  return {
    merchant,
    offer(date, starts, differing) {
      const ends = `${String(Number(starts.slice(0, 2)) + hours).padStart(2, "0")}${starts.slice(2)}`;
      const freePlaces = trade === "tradesperson" || trade === "clinic" ? 1 : world.int(12, 20);
      return world.add(slots, {
        merchantId: merchant.id,
        title,
        date,
        starts,
        ends,
        centsPerPlace,
        freePlaces,
        ...differing,
      });
    },
  };
}

/** The merchants that no story is about, each with a slot gone by and some far ahead. */
export function plantDirectory(world: WorldBuilder): void {
  const lines = Object.keys(LINES) as LineName[];
  world.many(14, (index) => {
    const { offer } = plantBusiness(world, lines[index % lines.length] as LineName);
    for (const date of [world.daysAgo(20, 200), world.daysAhead(50, 60), world.daysAhead(61, 75)])
      offer(date, `${world.int(11, 18)}:00`);
  });
}
