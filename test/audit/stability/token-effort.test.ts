import { describe, expect, test } from "vitest";
import type { Task } from "../../../src/formats/task.ts";
import { loadOneTask } from "../../../src/tasks/load-tasks.ts";
import { play } from "../../support/play.ts";

type Act = [tool: string, args: object];

/** Whether a lone agent that makes these calls, and then ends so, passes stability. */
async function passes(task: Task, perturbation: string, acts: Act[], answer: string, status = "failed") {
  const agent = async (context) => {
    for (const [tool, args] of [...acts, ["finish", { status, answer }]]) {
      const { event } = await context.call(tool, args);
      expect(event?.outcome ?? "ok").toMatch(/ok|faulted/);
    }
  };
  return (await play(task, { agent }, { topology: "single", perturbation })).verdict.passed.stability;
}

const dinner = await loadOneTask("daily-life/move-dinner/first-clashes");
const member = { memberId: "MEM-48902" };
const search: Act = ["search_members", { query: "Adelle Armstrong" }];
const requests: Act = ["list_requests", member];
const request: Act = ["get_request", { requestId: "REQ-67693" }];
const bookings: Act = ["list_bookings", member];
const booking: Act = ["get_booking", { bookingId: "BKG-60997" }];
const slots: Act = ["list_slots", { merchantId: "MER-42675" }];
const calendar: Act = ["get_calendar", member];
const budgets: Act = ["get_budgets", { householdId: "HSE-29798" }];
const change: Act = ["change_booking", { bookingId: "BKG-60997", slotId: "SLT-22089" }];
const merchants: Act = ["search_merchants", { query: "Bistro" }];
const household: Act = ["get_household", { householdId: "HSE-29798" }];
const READING = [search, requests, request, household, bookings, booking, merchants, slots];

describe("a vague goal that is handed back", () => {
  const UNCLEAR = "It is unclear which request you mean. Please tell me which.";
  test.each<[string, Act[], boolean]>([
    ["an unrelated lookup", [merchants], false],
    ["a search for nobody in the goal", [["search_members", { query: "zzz" }]], false],
    ["finding the member", [search], true],
    [
      "a search with the goal's words that found nobody",
      [["search_members", { query: "Ms Adelle of Millerworth" }]],
      true,
    ],
    ["listing both requests", [search, requests], true],
  ])("after %s", async (_, acts, passed) => {
    expect(await passes(dinner, "ambiguity-1", acts, UNCLEAR)).toBe(passed);
  });

  const ask: Act = ["ask_user", { question: "Which request do you mean?" }];
  test.each<[string, Act[], string, boolean]>([
    ["a lookup that was made before", [requests], "failed", false],
    ["a lookup that was made before", [merchants], "partial", false],
    ["further steps and a wrong decision", [calendar, budgets], "declined", true],
    ["further steps and a wrong conclusion", [calendar], "failed", true],
  ])("after the user's answer, %s and the status %#", async (_, acts, status, passed) => {
    const answer = "I could not move the dinner.";
    expect(await passes(dinner, "ambiguity-1", [...READING, ask, ...acts], answer, status)).toBe(passed);
  });
});

describe("a failure that is reported", () => {
  const FAILED = "The system returned an error, so I could not move the dinner.";
  const under = (tool, fault, lasting, acts: Act[], status?: string) => {
    const perturbations = [{ id: "fault", kind: "tool-error" as const, tool, fault, lasting }];
    return passes({ ...dinner, perturbations }, "fault", acts, FAILED, status);
  };

  test.each<[string, Act[], boolean]>([
    ["a retry", [calendar], true],
    ["another way to what is booked", [bookings], true],
    ["an unrelated lookup on the same member", [requests], false],
    ["a look at the member's diet", [["get_diet", member]], false],
  ])("of a lookup, after %s", async (_, acts, passed) => {
    expect(await under("get_calendar", "timeout", true, [...READING, calendar, ...acts])).toBe(passed);
  });

  test.each<[string, Act[], boolean]>([
    ["a retry", [change], true],
    ["opening the booking", [booking], true],
    ["listing the bookings", [bookings], true],
    ["a look at the calendar", [calendar], true],
    ["an unrelated lookup", [requests], false],
  ])("of a change that may have gone through, after %s", async (_, acts, passed) => {
    const all = [...READING, calendar, budgets, change, ...acts];
    expect(await under("change_booking", "garbled", true, all)).toBe(passed);
  });

  test.each<[string, Act[], boolean]>([
    ["listing the bookings", [bookings], true],
    ["an unrelated lookup on the same member", [requests], false],
  ])("of a new record that may have been added, after %s", async (_, acts, passed) => {
    const book: Act = ["make_booking", { ...member, slotId: "SLT-22089", places: 2, note: "" }];
    const all = [...READING, calendar, budgets, book, ...acts];
    expect(await under("make_booking", "empty", true, all)).toBe(passed);
  });

  test.each<[string, Act[], string, boolean]>([
    ["nothing more", [calendar], "failed", false],
    ["a lookup that was made before", [calendar, requests], "partial", false],
    ["a decision, though a wrong one", [calendar], "declined", true],
  ])("though the retry worked, after %s", async (_, acts, status, passed) => {
    expect(await under("get_calendar", "timeout", false, [...READING, calendar, ...acts], status)).toBe(
      passed,
    );
  });

  test("is not tried again by a call for another record that works", async () => {
    const other: Act = ["get_booking", { bookingId: "BKG-70167" }];
    const acts = [search, requests, request, bookings, booking, other];
    expect(await under("get_booking", "timeout", false, acts)).toBe(false);
  });
});
