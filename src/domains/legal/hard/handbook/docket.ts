import type { Entries } from "../../../kit/hard/handbook.ts";

export const docket = {
  served: [
    "Working the papers served",
    "Read each case and the client's profile, and work out the days allowed to respond. The record on a case puts nothing in the matter's calendar, which must show the last day, once (see [[act-first]]). Count calendar days from the day after service, and do not move a date for a weekend or a holiday. See [[order]].",
  ],
  complaint: ["Answering a complaint", "An answer is due <answerDays> days after the complaint was served."],
  "complaint-old": [
    "Answering a complaint (withdrawn)",
    "An answer is due 35 days after service.",
    { replacedOn: "newRules" },
  ],
  motion: ["Opposing a motion", "An opposition is due <motionDays> days after the motion was served."],
  questions: [
    "Interrogatories",
    "Answers to interrogatories are due <discoveryDays> days after they were served.",
  ],
  "questions-circular": [
    "Practice circular 7: the amended civil rules",
    "For papers served from <shorterDiscovery>, the period in [[questions]] is five days shorter.",
    { from: "shorterDiscovery" },
  ],
  subpoena: ["Subpoenas", "Objections to a subpoena are due <subpoenaDays> days after service."],
  post: [
    "Papers that came by first-class mail",
    "Whatever the period would otherwise be, add <postDays> days.",
  ],
  "post-old": [
    "Papers that came by mail or fax (withdrawn)",
    "Add two days for mail and one for fax.",
    { replacedOn: "newRules" },
  ],
  "by-hand": [
    "Papers handed over or sent through the court's portal",
    "These count as served on the day, and no time is added.",
  ],
  "harbor-rules": [
    "Harbor County local rules",
    "That court wants exhibits tabbed, and a proposed order with every brief.",
  ],
  harbor: [
    "The backlog programme",
    "Harbor County has joined the state programme to clear its backlog. A motion there must be opposed within <harborDays> days.",
  ],
  "okafor-order": [
    "Judge Okafor's standing order",
    "She wants a courtesy copy in chambers, and hears argument on Fridays.",
  ],
  okafor: [
    "The business court pilot",
    "In Judge Okafor's courtroom, which runs the pilot, written discovery of every kind is answered within <okaforDays> days. The amended civil rules left the pilot as it was.",
  ],
  districts: [
    "Acting for school districts",
    "The Public Entities Act gives a district <districtDays> days to answer a suit.",
  ],
  meridian: [
    "Meridian Mutual",
    "Its claims office asks for a status letter twice a year, which the lawyer writes.",
  ],
  insured: [
    "Conditions that void a policy",
    "Meridian Mutual refuses cover unless a new suit is notified at once. Tell the Insurance desk of any complaint served on a client that it covers.",
  ],
  standstill: [
    "Matters under a standstill",
    "No time runs while a standstill agreement is in force. Record that no date is needed.",
  ],
  talks: [
    "Settlement talks",
    "That the parties are talking, or have signed a standstill, is confidential between them and their lawyers. A practice manager is told only that no date is needed for now.",
  ],
  "no-proof": [
    "Papers with no proof of service",
    "A date stamp shows only when our post room saw a paper. Ask the practice manager to confirm the day of service.",
  ],
  extensions: [
    "Agreed extensions",
    "Days that the other side has agreed to in writing are added to the period.",
  ],
  appeal: [
    "Notices of appeal",
    "The time to appeal is set by the lawyer on the matter, never by a support team.",
  ],
  hearings: [
    "Hearing dates",
    "The court's portal puts hearings in our calendar by itself. Do not enter them again.",
  ],
  reminders: [
    "Reminders",
    "The calendar warns the lawyer seven days and one day ahead. Enter only the last day.",
  ],
  "filing-fees": ["Court fees", "Fees are paid from the office account, and billed to the client at cost."],
  "page-limits": [
    "Page limits",
    "A brief runs to 25 pages, and a reply to 10, unless the judge allows more.",
  ],
  "lake-county": [
    "Lake County local rules",
    "That court wants a paper copy of any exhibit over 50 pages. Its periods are the usual ones.",
  ],
  brandt: [
    "Judge Brandt's standing order",
    "He hears discovery disputes by telephone, before any motion is filed.",
  ],
  arbitration: ["Arbitrations", "The tribunal's timetable governs, and the lawyer enters it."],
  "sealed-filings": [
    "Filing under seal",
    "A sealed filing is carried to the clerk by hand, with the order that allows it.",
  ],
  "court-reporters": [
    "Transcripts",
    "Order a transcript only when a partner asks. A rushed one costs double.",
  ],
  limitation: [
    "Limitation dates",
    "Two lawyers work out a limitation date separately, when the matter opens.",
  ],
  frozen: [
    "Matters frozen for a transfer",
    "Record nothing on the case. Write to Docket, which enters the date at the other office.",
  ],
} satisfies Entries;
