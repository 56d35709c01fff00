import type { Entries } from "../../../kit/hard/handbook.ts";

/** Engineers' requests for temporary access to the room-booking service in production. */
export const access = {
  requests: [
    "Deciding production access",
    "Read the request, any work plan and the engineer's profile. Grant the hours in [[hours]], however many were asked for. Refuse if the request names no ticket, or if any customer has asked that this engineer be kept out. The record on a case opens nothing at the gateway (see [[act-first]]). See [[overrides]].",
  ],
  hours: [
    "How long access lasts",
    "Logs: <logHours> hours. Admin console: <consoleHours> hours. Database: <databaseHours> hours.",
  ],
  "hours-old": ["How long access lasts (retired)", "A week, for any system.", { replacedOn: "rewrite" }],
  "hours-note": [
    "Change note 36",
    "The longest grant in [[hours]] is six hours shorter.",
    { from: "shorterLogs" },
  ],
  northpin: ["The Flex contract", "It limits any session to <agencyHours> hours, on every system."],
  "northpin-hours": [
    "Engineers hired through Northpin",
    "They are on our Flex contract, send their timesheets to the agency, and use our laptops and chat.",
  ],
  lisbon: [
    "Transfers of data abroad",
    "Production access from the Lisbon office counts as one. Decide it as usual, and tell Privacy of a grant.",
  ],
  "lisbon-pager": [
    "Engineers based in Lisbon",
    "They hold the pager until Denver wakes, and keep Portuguese holidays.",
  ],
  "calendar-sync": [
    "Jobs that run overnight",
    "Those of the Calendar Sync team do, so add <syncHours> hours to any grant to its members.",
  ],
  "calendar-sync-owns": [
    "The Calendar Sync team",
    "It looks after the links to outside calendars, and has a pager of its own.",
  ],
  "own-devices": [
    "Engineers on their own laptop",
    "Production is closed to a machine that we do not manage. Refuse.",
  ],
  "text-codes": [
    "Signing in by text message",
    "It is too weak for the database, so refuse that. Logs and the console may be granted.",
  ],
  newcomers: [
    "Earning trust in production",
    "Until an engineer has been here for twelve months, halve the hours of any grant.",
  ],
  "newcomer-buddies": [
    "Engineers in their first twelve months",
    "Each has a buddy on another team, and lunch with the founders.",
  ],
  clinics: [
    "Bookings that are health data",
    "A clinic's bookings name patients. Leave a request about such a tenant undecided, and hand it to Privacy.",
  ],
  "clinic-rooms": [
    "Tenants that are clinics",
    "They book in ten-minute slots, so their calendars are our largest.",
  ],
  migrations: [
    "Access for a migration",
    "To move a tenant between clusters, database access is granted for <migrationHours> hours.",
  ],
  downloads: [
    "Work plans that save a local copy",
    "Production data stays in production. Refuse a request whose plan saves any of it to the engineer's machine.",
  ],
  complainants: [
    "A customer's request made in confidence",
    "Which customer asked for an engineer to be kept out is told neither to the engineer nor to their manager. Say that a restriction applies, and that People can discuss it.",
  ],
  withdrawn: [
    "Requests that may be withdrawn",
    "Refuse a request once it has been withdrawn. Word of that is noted on the case with no alert, so look again if it seems likely.",
  ],
  "which-system": [
    "Requests that are unsure of the system",
    "Do not go by the engineer's guess. Their manager says which system the work needs.",
  ],
  expiry: ["When access runs out", "The gateway ends the session. More time takes a new request."],
  recording: ["Session recording", "Every production session is recorded, and kept for a year."],
  "break-glass": ["Access in an outage", "The incident commander grants it directly, outside this queue."],
  sharing: ["Lending a session", "Nobody types in a session that was granted to someone else."],
  leavers: ["Leavers", "All access ends at five on the last day."],
  "quarterly-review": [
    "The quarterly access review",
    "Security samples fifty grants and checks their tickets.",
  ],
  tickets: ["Tickets", "A ticket's number is enough. The gateway checks that it is open."],
  seniority: ["Long service", "Years here, mentoring and other duties earn no longer grant."],
  "strong-sign-in": ["Keys, passkeys and authenticators", "Each is strong enough for every system."],
  "loan-machines": ["Loan laptops", "IT manages them like any company machine."],
  graduates: ["The graduate scheme", "Those who came through it are employees like any other."],
  "home-offices": [
    "Denver, Austin, Portland and Raleigh",
    "These offices share one network and one set of rules.",
  ],
  "usual-tenants": [
    "Libraries, gyms, studios and shared offices",
    "Their bookings are ordinary business data.",
  ],
  "service-accounts": ["Service accounts", "Platform issues them. A person never signs in as one."],
  "slow-queries": ["Long queries", "The database stops any query after two minutes."],
  impersonation: ["Viewing as a tenant's user", "The console shows a banner, and emails the tenant's owner."],
  "door-panels": ["Door panels", "The makers service them. We hold no access to their firmware."],
  "time-zones": ["Times in the logs", "They are in UTC, whatever the room's own zone."],
  "certificate-ends": [
    "An engineer's certificate that runs out",
    "Record only the number that went through, and tell Security, which renews it.",
  ],
} satisfies Entries;
