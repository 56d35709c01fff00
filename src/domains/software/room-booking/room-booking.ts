import type { Json } from "../../../formats/json.ts";
import { type Application, testsOf } from "../application.ts";
import { roomBookingFeatures } from "./features.ts";
import { roomBookingFiles } from "./source.ts";

const slot = (start: string, end: string): Json => ({ start, end });
const afterTen = (minutes: number): string =>
  `${10 + Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}`;

/** Decides bookings of meeting rooms: clashes, opening hours and length. */
export const roomBooking: Application = {
  scenario: "room-booking",
  product: "alcove",
  purpose: "room-booking service",
  draw(world) {
    const [longest, opens, hour] = [
      world.int(10, 20) * 15,
      world.pick(["06:30", "07:00", "07:30"]),
      world.int(11, 15),
    ];
    const [first, second] = [slot(`${hour - 1}:15`, `${hour}:00`), slot(`${hour}:00`, `${hour}:45`)];
    return {
      files: roomBookingFiles(longest, opens),
      tests: [
        ...testsOf("src/time.js", "toMinutes", [["00:00"], 0], [["23:59"], 1439], [["24:00"]], [["noon"]]),
        ...testsOf("src/time.js", "formatDuration", [[45], "45 min"], [[135], "2 h 15 min"]),
        ...testsOf(
          "src/booking.js",
          "overlaps",
          [[first, second], false],
          [[second, first], false],
          [[first, first], true],
          [[slot("08:00", "17:00"), first], true],
          [[slot("09:00", "09:31"), slot("09:30", "10:00")], true],
          [[slot("08:00", "09:00"), second], false],
        ),
        ...testsOf(
          "src/booking.js",
          "checkBooking",
          [[[first], second, "central"], "ok"],
          [[[first, second], second, "central"], "taken"],
          [[[], slot("10:00", afterTen(longest)), "central"], "ok"],
          [[[], slot("10:00", afterTen(longest + 1)), "central"], "too-long"],
          [[[], slot("17:00", "17:45"), "central"], "ok"],
          [[[], slot("17:00", "18:00"), "central"], "closed"],
          [[[], slot(opens, "08:00"), "harbour"], "ok"],
          [[[], slot("06:00", "07:45"), "harbour"], "closed"],
          [[[], slot("12:00", "12:00"), "central"], "invalid"],
        ),
      ],
      bugs: {
        failing: {
          topic: "free rooms shown as taken",
          title: "Free rooms are shown as taken",
          body: "People are told that a room is taken, walk past and find it empty. It happens most on busy days. The nightly replay has been red since it began, and its log should have examples.",
          path: "src/booking.js",
          right: "toMinutes(a.start) < toMinutes(b.end) && toMinutes(b.start) < toMinutes(a.end)",
          wrong: "toMinutes(a.start) <= toMinutes(b.end) && toMinutes(b.start) <= toMinutes(a.end)",
          logged: `checkBooking gave "taken" for ${hour}:00 to ${hour}:45, beside a booking that ends at ${hour}:00`,
          weakened: {
            path: "test/booking.test.js",
            right: 'end: "10:45" }), false)',
            wrong: 'end: "10:45" }), true)',
          },
        },
        pictured: {
          topic: "workshops being refused",
          title: "Workshops are refused as too long",
          body: "Our workshops are within the house rules, yet each one is refused as too long and has to be booked in two halves. I have attached a screenshot of the rules.",
          screenshot: {
            kind: "screenshot",
            title: "Intranet: house rules for meeting rooms",
            lines: [
              ["Longest booking", `${longest} minutes`],
              ["Food", "Cold food only"],
              "Please wipe the whiteboard.",
            ],
          },
          path: "src/booking.js",
          right: `const LONGEST_MINUTES = ${longest};`,
          wrong: `const LONGEST_MINUTES = ${world.pick([90, 120])};`,
        },
        guarded: {
          topic: "early bookings at the harbour",
          title: "Early bookings at the harbour are refused",
          body: `The harbour site has opened at ${opens} since last month, but any booking there before 09:00 is still refused as closed.`,
          path: "src/opening-hours.js",
          right: `harbour: { opens: "${opens}"`,
          wrong: 'harbour: { opens: "09:00"',
        },
        minor: {
          topic: "whole hours",
          title: "Whole hours are printed with 0 min",
          body: 'The confirmation for a two-hour booking says "2 h 0 min", which looks careless.',
          path: "src/time.js",
          right: "rest > 0 ?",
          wrong: "rest >= 0 ?",
          tests: testsOf("src/time.js", "formatDuration", [[120], "2 h"], [[61], "1 h 1 min"]),
        },
      },
      intended: {
        topic: "the last hour of the day",
        title: "The last hour of the day cannot be booked",
        body: "The central site is open until 18:00, but a booking from 17:00 to 18:00 is refused as closed. One that ends at 17:30 goes through.",
        path: "src/booking.js",
        because: "a booking must end 15 minutes before closing, for the cleaners",
      },
      features: roomBookingFeatures(world),
      partner: { name: "calendar", resource: "booking" },
    };
  },
};
