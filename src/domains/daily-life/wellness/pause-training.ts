import { addDays, longDate } from "../../../backends/calendar.ts";
import { cancelBooking, getBooking, listBookings } from "../../../backends/daily-life/tools/bookings.ts";
import { openAttachment } from "../../../backends/daily-life/tools/requests.ts";
import { concierge, treasurer, wellnessPlanner } from "../../../roles/daily-life.ts";
import { checksBefore, seen } from "../../kit/checks.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { plantBooking, plantHome } from "../households.ts";
import { plantBusiness } from "../merchants.ts";
import { cancelled, leftAlone } from "../outcomes.ts";
import { attach, readRequest, seedRequest } from "../requests.ts";
import { glanceAtBudget, settle } from "../steps.ts";

/** A physiotherapist has ordered rest. Her note, a photo, decides how many weekly sessions must go. */
export const pauseTraining = defineWorkflow({
  name: "pause-training",
  scenario: "wellness",
  cases: ["one-session", "two-sessions", "fit-in-time"],
  team: [concierge, wellnessPlanner, treasurer],
  write({ kind, world, plan }) {
    const home = plantHome(world);
    const date = world.daysAhead(7, 10);
    const { merchant, offer } = plantBusiness(world, "Studio");
    const sessions = [0, 7, 14].map((days) =>
      plantBooking(world, home.member, offer(addDays(date, days), "18:00")),
    );
    const seeded = seedRequest(world, home, {
      category: "wellness",
      subject: "Resting my ankle",
      body: `The physiotherapist has told me to rest, and I attach her note. Please cancel each of my sessions at ${merchant.name} that falls within the rest, and keep any that come after it.`,
      tell: "how much we get back in all",
    });
    const missed = { "fit-in-time": 0, "one-session": 1, "two-sessions": 2 }[kind];
    const note = attach(world, seeded, "physio-note.png", {
      kind: "form",
      title: "Physiotherapy: advice to patient",
      lines: [
        ["Patient", home.member.name],
        ["Seen on", longDate(world.daysAgo(2))],
        ["No training until the end of", longDate(addDays(date, 7 * missed - world.int(3, 4)))],
        "Normal training may resume the next day.",
      ],
    });
    seeded.story.prerequisites = checksBefore(cancelBooking, { "when the rest ends": seen(note) });

    const asked = readRequest(plan, seeded, { noteId: note.id, studio: merchant.name });
    plan.step(wellnessPlanner, openAttachment, { attachmentId: asked.noteId });
    const yields = Object.fromEntries(sessions.map(({ id }, at) => [`session${at}`, id]));
    plan.step(wellnessPlanner, listBookings, { memberId: asked.memberId }, { after: [asked.studio], yields });
    plan.step(wellnessPlanner, getBooking, { bookingId: "{{session0}}" }, { optional: true });
    glanceAtBudget(plan, asked);
    const [first, ...more] = sessions.slice(0, missed);
    if (!first) return leftAlone(seeded, [note], "the rest ends before the first session");

    for (const [at, { id }] of [first, ...more].entries())
      plan.step(
        wellnessPlanner,
        cancelBooking,
        { bookingId: `{{session${at}}}` },
        { yields: { [`cancelled${at}`]: id } },
      );
    for (let at = 0; at < missed; at++) settle(plan, `{{cancelled${at}}}`);
    return cancelled(seeded, [first, ...more], { kept: sessions.slice(missed) });
  },
});
