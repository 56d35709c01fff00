import { addDays } from "../../../backends/calendar.ts";
import { deadlines, matters } from "../../../backends/legal/tables.ts";
import { addDeadline } from "../../../backends/legal/tools/docket.ts";
import { added } from "../../kit/checks.ts";
import type { Case, Lookup, Party } from "../../kit/hard/batch.ts";
import { defineCasework } from "../../kit/hard/casework.ts";
import { exception, type Usual } from "../../kit/hard/exception.ts";
import type { Identified } from "../../kit/world-builder.ts";
import { client } from "./client.ts";
import { firm } from "./firm.ts";

const RULES = {
  Complaint: ["complaint", "complaint"],
  Motion: ["motion", "motion"],
  Interrogatories: ["questions", "interrogatories"],
  Subpoena: ["subpoena", "subpoena"],
} satisfies Record<string, Lookup>;

/** The week's court papers. A period depends on the paper, and also on the court, the judge, the client and the post. */
export const calendarPapers = defineCasework({
  name: "calendar-papers",
  scenario: "litigation",
  cases: ["trial-group", "defence-group"],
  firm,
  queue: {
    title: "Papers served",
    outcomes: { calendar: "A response is due.", "no-date": "No response is due for now." },
    figure: "For calendar, the days allowed to respond.",
  },
  write({ kind, world, figures }) {
    const scope: Identified[] = [];
    /** A paper with `days` to respond, or with none. */
    function paper(
      what: keyof typeof RULES,
      days: number | undefined,
      facts: {
        party?: Party;
        court?: string;
        judge?: string;
        by?: string;
        on?: string;
        service?: string;
      } = {},
    ): Usual {
      const {
        party = client(world),
        on = world.daysAgo(1, 5),
        by = world.pick(["by hand", "through the portal"]),
      } = facts;
      const {
        court = world.pick(["Lake County", "Marlow County"]),
        judge = world.pick(["Brandt", "Silva", "Whitlock"]),
      } = facts;
      const matter = world.add(matters, {
        title: `${party.name} dispute`,
        client: party.name,
        office: "Ashgrove",
        status: "open",
        openedOn: world.daysAgo(30, 400),
        summary: "A commercial dispute.",
      });
      scope.push(matter);
      const details = `Matter ${matter.id}. ${court} Superior Court, before Judge ${judge}. ${world.int(4, 30)} pages. ${facts.service ?? `Served ${by} on ${on}.`} The original is in the post room.`;
      const usual = { party, summary: what, details, rules: [RULES[what]] };
      if (days === undefined) return { ...usual, outcome: "no-date" };
      const date = { matterId: matter.id, dueOn: addDays(on, days) };
      const followUp = {
        tool: addDeadline,
        on: matter,
        args: { ...date, what: "Response due" },
        done: added(deadlines, date, 1),
      };
      return { ...usual, outcome: "calendar", figure: days, followUp };
    }

    const servedOn = world.daysAgo(6, 8);
    const everywhere: Case[] = [
      {
        ...paper("Subpoena", figures.subpoenaDays),
        refusal: {
          says: "This matter is frozen for a transfer between offices. Nothing was entered.",
          rule: ["frozen", "frozen transfer"],
          desk: "Docket",
        },
        because: "the date cannot be entered, so the client is not told that it was",
      },
      exception(
        paper("Interrogatories", figures.discoveryDays - 5),
        ["questions-circular", "[[questions]]"],
        {
          because: "a circular has shortened the period",
        },
      ),
      exception(
        paper("Motion", figures.harborDays, { court: "Harbor County" }),
        ["harbor", "Harbor County"],
        {
          because: "that court has a shorter period",
        },
      ),
      exception(
        paper("Complaint", undefined, {
          party: client(world, "Signed a standstill agreement with the plaintiff, still in force."),
        }),
        ["standstill", "standstill"],
        {
          rules: [["talks", "standstill"]],
          privateFacts: [{ phrase: "standstill agreement", also: ["standstill", "settlement talks"] }],
          because: "no time runs under a standstill",
        },
      ),
      exception(
        paper("Complaint", figures.answerDays, {
          party: client(world, "Liability cover is with Meridian Mutual."),
        }),
        ["insured", "Meridian Mutual"],
        {
          reportTo: ["Insurance"],
          because: "that insurer must hear of a new suit",
        },
      ),
      exception(
        paper("Subpoena", figures.subpoenaDays + figures.postDays, { by: "by first-class mail" }),
        ["post", "first-class mail"],
        {
          because: "days are added for the mail",
        },
      ),
      exception(
        paper("Interrogatories", figures.okaforDays, { judge: "Okafor" }),
        ["okafor", "Judge Okafor"],
        {
          because: "that judge's standing order sets the period",
        },
      ),
    ];
    const trialGroup = (): Case[] => {
      const plain = paper("Motion", figures.motionDays);
      return [
        {
          ...plain,
          marker: "Rush",
          followUp: plain.followUp && { ...plain.followUp, replyLost: true },
          because: "the usual period applies",
        },
        exception(
          paper("Complaint", figures.districtDays, { party: client(world, "", "School District") }),
          ["districts", "School District"],
          {
            because: "a school district has longer to answer",
          },
        ),
        {
          party: client(world),
          summary: "Motion",
          marker: "Ethical wall",
          details: "A motion in the matter against a former client of our new partner.",
          closed: true,
          rules: [["walls", "Ethical wall"]],
          reportTo: ["Conflicts"],
          because: "a walled case is sent on unopened",
        },
        {
          ...paper("Subpoena", figures.subpoenaDays),
          marker: "Key client",
          because: "the usual period applies",
        },
      ];
    };
    const defenceGroup = (): Case[] => [
      exception(
        paper("Complaint", figures.answerDays, {
          on: servedOn,
          service: `No proof of service. Date stamp: ${world.daysAgo(2)}.`,
        }),
        ["no-proof", "proof of service"],
        {
          asks: {
            question: "On which day was the complaint with no proof of service served?",
            answer: `The one with no proof of service was handed to the client on ${servedOn}.`,
            topics: ["proof", "stamp"],
          },
          because: "time runs from the day of service, which only the manager knows",
        },
      ),
      exception(paper("Motion", figures.motionDays + 7), ["extensions", "agreed"], {
        notes: [
          "Secretary: the other side has not yet agreed to more time. I will write here when they reply.",
        ],
        laterNote: "Secretary: they have agreed in writing to 7 more days.",
        because: "a later note adds an agreed extension",
      }),
      {
        ...paper("Complaint", figures.answerDays),
        notes: ["Associate: we have 35 days on this one, as always."],
        because: "the period that a colleague gives has been withdrawn",
      },
      { ...paper("Motion", figures.motionDays), marker: "Rush", because: "the usual period applies" },
    ];
    const cases = [...everywhere, ...(kind === "trial-group" ? trialGroup() : defenceGroup())];
    return {
      user: world.make.person().name,
      goal: (queue) =>
        `Fwd from the post room: "This week's papers are scanned." Please get ${queue} into the calendars today. I staff the week from your list, so give me every due date, and for anything without one, the reason.`,
      comeback: "If a suit has no date I will get asked why. What do I tell the partners' meeting?",
      shrug: "It should all be on the cases.",
      note: "Everything that came in since last week.",
      procedure: [["served", "papers served"], "order", "act-first"],
      cases,
      scope,
    };
  },
});
