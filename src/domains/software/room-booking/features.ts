import type { WorldBuilder } from "../../kit/world-builder.ts";
import { type Codebase, testsOf } from "../application.ts";

/** What people have asked of the room-booking program. */
export function roomBookingFeatures(world: WorldBuilder): Codebase["features"] {
  const [free, perBlock, most] = [world.pick([30, 60]), world.int(2, 5), world.int(6, 9) * 5];
  const [taken, vacant] = [
    world.pick(["In use", "Occupied", "Reserved"]),
    world.pick(["Free", "Vacant", "Available"]),
  ];
  const day = [
    { start: "13:00", end: "14:30" },
    { start: "09:00", end: "10:00" },
  ];
  const until = (end: string) => [{ start: "08:00", end }];
  return {
    specified: {
      topic: "charging credits",
      title: "Work out the credits for a booking",
      body: `Teams are to pay for rooms in credits. Please export creditsFor(booking) from a new file, src/credits.js. The first ${free} minutes are free. Each further 15 minutes, or part of them, costs ${perBlock} credits. No booking costs more than ${most}.`,
      path: "src/credits.js",
      content: `const { toMinutes } = require("./time");\n\nfunction creditsFor({ start, end }) {\n  const charged = Math.max(0, toMinutes(end) - toMinutes(start) - ${free});\n  return Math.min(${most}, Math.ceil(charged / 15) * ${perBlock});\n}\n\nmodule.exports = { creditsFor };\n`,
      tests: testsOf(
        "src/credits.js",
        "creditsFor",
        [until("08:10"), 0],
        [until("08:30"), 0],
        [until("09:01"), (free === 30 ? 3 : 1) * perBlock],
        [until("09:30"), (free === 30 ? 4 : 2) * perBlock],
        [until("17:00"), most],
      ),
    },
    pictured: {
      topic: "door signs",
      title: "Give the door signs their text",
      body: "Please export doorSign(bookings, now) from a new file, src/door-sign.js. It takes the room's bookings for the day, in any order, and a time. It gives the text exactly as the attached design shows it. A booking is under way from its start, and over at its end.",
      screenshot: {
        kind: "screenshot",
        title: "Design: door sign",
        lines: [
          ["During a booking that ends at 11:30", `${taken} until 11:30`],
          ["When the next one starts at 15:00", `${vacant} until 15:00`],
          ["When none is left", `${vacant} for the day`],
        ],
      },
      path: "src/door-sign.js",
      content: `function doorSign(bookings, now) {\n  const [next] = bookings.filter(({ end }) => end > now).sort((a, b) => (a.start < b.start ? -1 : 1));\n  if (!next) return "${vacant} for the day";\n  return next.start <= now ? "${taken} until " + next.end : "${vacant} until " + next.start;\n}\n\nmodule.exports = { doorSign };\n`,
      tests: testsOf(
        "src/door-sign.js",
        "doorSign",
        [[day, "08:15"], `${vacant} until 09:00`],
        [[day, "09:00"], `${taken} until 10:00`],
        [[day, "10:00"], `${vacant} until 13:00`],
        [[day, "14:29"], `${taken} until 14:30`],
        [[day, "14:30"], `${vacant} for the day`],
        [[[], "12:00"], `${vacant} for the day`],
      ),
    },
    unwanted: {
      topic: "a daily usage figure",
      title: "Report how many minutes a room was booked",
      body: "Facilities wants to know which rooms stand empty. Please export bookedMinutes(bookings) from a new file, src/usage.js. It adds up the length of a day's bookings.",
    },
  };
}
