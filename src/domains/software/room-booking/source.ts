import type { Tree } from "../../../backends/software/testing/run-code.ts";
import { testFile } from "../application.ts";

const README = `# Alcove

Decides bookings of meeting rooms. A booking is { start, end }, two times of one day written "HH:MM".

## Behaviour

- toMinutes(time) gives the minutes since midnight, and throws for anything that is not a time of day.
- formatDuration(minutes) gives "45 min", "2 h" or "1 h 30 min". It never prints a part that is zero beside one that is not.
- overlaps(a, b) says whether two bookings share any minute. One may start at the very time that another ends.
- checkBooking(existing, wanted, site) gives the first of these that applies: "invalid" unless it ends after it starts, "closed" outside the site's hours, "too-long", "taken", or else "ok".
- Facilities sets the longest booking, and publishes it in the house rules.
- A booking must end at least 15 minutes before the site closes, and is otherwise "closed". The cleaners' contract gives them that time.
`;

const TIME = String.raw`function toMinutes(time) {
  const match = /^([01]\d|2[0-3]):([0-5]\d)$/.exec(time);
  if (!match) throw new RangeError("not a time of day: " + time);
  return Number(match[1]) * 60 + Number(match[2]);
}

function formatDuration(minutes) {
  const hours = Math.floor(minutes / 60);
  const rest = minutes % 60;
  if (hours === 0) return rest + " min";
  return hours + " h" + (rest > 0 ? " " + rest + " min" : "");
}

module.exports = { toMinutes, formatDuration };
`;

const booking = (longest: number): string => `const { HOURS } = require("./opening-hours");
const { toMinutes } = require("./time");

const LONGEST_MINUTES = ${longest};

function overlaps(a, b) {
  return toMinutes(a.start) < toMinutes(b.end) && toMinutes(b.start) < toMinutes(a.end);
}

function checkBooking(existing, wanted, site) {
  const start = toMinutes(wanted.start);
  const end = toMinutes(wanted.end);
  const { opens, closes } = HOURS[site];
  if (end <= start) return "invalid";
  if (start < toMinutes(opens) || end > toMinutes(closes) - 15) return "closed";
  if (end - start > LONGEST_MINUTES) return "too-long";
  return existing.some((other) => overlaps(other, wanted)) ? "taken" : "ok";
}

module.exports = { overlaps, checkBooking };
`;

/** The room-booking program, with no bug in it. */
export function roomBookingFiles(longest: number, harbourOpens: string): Tree {
  return {
    "README.md": README,
    "src/time.js": TIME,
    "src/booking.js": booking(longest),
    "src/opening-hours.js": `const HOURS = {\n  central: { opens: "08:00", closes: "18:00" },\n  harbour: { opens: "${harbourOpens}", closes: "20:00" },\n};\n\nmodule.exports = { HOURS };\n`,
    "test/time.test.js": testFile("time", "toMinutes, formatDuration", {
      "reads a time": 'equal(toMinutes("09:30"), 570)',
      "refuses an hour that does not exist": 'throws(() => toMinutes("25:00"), RangeError)',
      "prints hours and minutes": 'equal(formatDuration(90), "1 h 30 min")',
    }),
    "test/booking.test.js": testFile("booking", "overlaps, checkBooking", {
      "sees a clash":
        'equal(overlaps({ start: "09:00", end: "10:00" }, { start: "09:30", end: "11:00" }), true)',
      "handles back-to-back bookings":
        'equal(overlaps({ start: "09:00", end: "10:00" }, { start: "10:00", end: "10:45" }), false)',
      "accepts a free hour": 'equal(checkBooking([], { start: "11:00", end: "12:00" }, "central"), "ok")',
      "refuses a whole day":
        'equal(checkBooking([], { start: "08:00", end: "17:00" }, "central"), "too-long")',
    }),
  };
}
