import { rules } from "../../backends/legal/tables.ts";
import type { RULE_TOPICS } from "../../backends/legal/tools/matters.ts";
import { seededRules } from "../kit/seeded-rules.ts";

export const manual = seededRules<(typeof RULE_TOPICS)[number]>(rules, {
  conflicts: {
    limits: [3, 5],
    text: (years) =>
      `Check the other side, as the intake form names it. If it is our client in an open matter, decline the new one. If it was our client in a matter closed within ${years} years, wall off the lawyer who acted, and then open the new matter. Having been adverse to it before is no conflict.`,
  },
  privilege: {
    limits: [14, 30],
    text: (days) =>
      `A document is privileged if it seeks or gives legal advice and passed only between the client and its lawyers. Copying an outsider ends the privilege. Withhold each privileged document, with a log entry, and produce every other, within ${days} days of the request. Ask counsel for the client's instructions first: if they forbid production, touch no document and escalate.`,
  },
  filing: {
    limits: [14, 21, 28],
    text: (days) =>
      `An answer is due ${days} calendar days after the day of service shown on the proof of service; if that is a Saturday or Sunday, on the Monday after. File only an approved version, and only in time. If there is just a draft, put the due date in the calendar and leave it. If the date has passed, file nothing and escalate.`,
  },
  retention: {
    limits: [6, 7, 10],
    text: (years) =>
      `A matter's files are kept for ${years} years from the day it closed, and are then destroyed on request, with a note on the matter to say so. A matter under a hold that has not been lifted is kept, however old it is. A request that comes too soon, or under a hold, is simply declined.`,
  },
  billing: {
    limits: [30, 45],
    text: (days) =>
      `Bills go out within ${days} days of the month's end. No time is billed above the hourly rate in the signed engagement letter: lower it to that rate. Where the same work was entered twice, write off the later entry. Time that has been invoiced cannot be changed, so escalate a mistake in it.`,
  },
  redlines: {
    limits: [5, 10],
    text: (days) =>
      `Answer the other side's latest version of a clause within ${days} days. Agree to a cap on their liability that is at or above the client's floor, which counsel checks. Reject a lower one, without saying what would be enough. If they exclude their liability altogether, give no answer and escalate.`,
  },
  notices: {
    limits: [2, 3],
    text: (copies) =>
      `The latest agreed version of the renewal clause sets the window for notice, counted back in calendar days from the end of the term. Serve notice only inside it, and keep ${copies} copies. If it has not opened, serve nothing, and have docket put its first day in the calendar. If it has closed, serve nothing and decline.`,
  },
  signing: {
    limits: [7, 14],
    text: (days) =>
      `A contract goes out for signature, with ${days} days to sign, only when no clause is still proposed; otherwise decline. The signatory's limit must cover the contract's value. If it does not, choose nobody else: send nothing and escalate.`,
  },
});
