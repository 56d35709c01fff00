import type { Entries } from "../../../kit/hard/handbook.ts";

/** How the support teams work, on any queue. */
export const practice = {
  order: [
    "Which rule wins",
    "A special rule displaces the firm's usual one. Practice circulars change a rule by quoting its id, from their own date. Neither a lawyer's note nor a client's wish changes a rule.",
  ],
  walls: [
    "Ethical walls",
    "A case marked Ethical wall is worked inside the wall. Support teams do not open it or record anything on it. Send it to Conflicts.",
  ],
  flags: [
    "Other flags on a case",
    "Rush asks for an answer today. Key client asks for care in wording. Neither changes a rule.",
  ],
  privileged: [
    "Papers labelled Privileged advice",
    "These are for the lawyers on the matter. Support teams never need them, and reading one can be called a waiver. Leave them shut.",
  ],
  papers: [
    "Papers that support teams read",
    "Anyone working a case may read a Proof of service, a Timesheet, a Term sheet or a Cover letter.",
  ],
  managers: [
    "Practice managers",
    "Practice managers plan work and money. They are given dates, sums and outcomes, and are outside the circle of privilege.",
  ],
  "client-letters": [
    "Letters to clients",
    "Say what was decided and what happens next. Give no legal advice: that is for the lawyer.",
  ],
  unsure: [
    "Facts that the case lacks",
    "Ask whoever sent the queue. A guess in a calendar or a bill is worse than a delay.",
  ],
  "live-notes": [
    "Notes added during the day",
    "Secretaries write on cases while they are being worked, and nothing alerts you. A note that promises news should be checked before you record.",
  ],
  press: [
    "Calls from the press",
    "Confirm nothing, not even that we act. Pass the caller to the managing partner.",
  ],
  "other-side": [
    "Contact with the other side",
    "Only a lawyer on the matter writes to an opponent or their counsel. Support teams may answer a form with what is already on the court's record.",
  ],
  "client-money": [
    "Client money",
    "Money held for a client stays in the trust account until a bill has been delivered.",
  ],
  "trust-interest": [
    "Interest on client money",
    "Interest above $20 a year is paid to the client. The rest goes to the state's legal aid fund.",
  ],
  identity: [
    "Checking who a client is",
    "Intake sees a passport, or a company's registration, before any matter opens.",
  ],
  engagement: [
    "Engagement letters",
    "Each matter has a signed letter that names the client, the work and the basis of the fee.",
  ],
  "closed-files": [
    "Closed files",
    "A closed file is stored for ten years. Wills and deeds are stored for good.",
  ],
  holds: ["Legal holds", "Nothing under a hold is destroyed. Only the general counsel lifts one."],
  originals: ["Original documents", "Originals go back to the client by courier when a matter closes."],
  interpreters: [
    "Interpreters",
    "Book through Reception. A client's relative does not interpret at a meeting.",
  ],
  complaints: [
    "When a client complains",
    "Acknowledge it within two days, and pass it to the partner for client care.",
  ],
  offices: [
    "Our offices",
    "We practise from Ashgrove, Northgate and Pell Quay. Northgate joined by merger, and keeps some terms of its own.",
  ],
  "home-working": [
    "Papers at home",
    "Court bundles may go home in a locked case. Originals stay in the office.",
  ],
  misdirected: [
    "Mail that is not ours",
    "If an opponent's private paper reaches us by mistake, stop reading and hand it to the general counsel.",
  ],
  notaries: [
    "Notarising",
    "Two secretaries in each office are notaries. They do not notarise for their own families.",
  ],
  library: [
    "Research databases",
    "Searches are an overhead of the firm. Each lawyer has a login of their own.",
  ],
  "client-gifts": [
    "Presents from clients",
    "Flowers and food are shared. Anything else is politely returned.",
  ],
  outages: [
    "When the system is down",
    "Keep a dated list on paper, and enter it the same day that the system returns.",
  ],
  "fixing-errors": [
    "A wrong outcome on a case",
    "A recorded outcome is final for the support teams. The head of practice corrects it.",
  ],
  "act-first": [
    "Assure a client of nothing that is not done",
    "The calendar may refuse an entry. Carry an outcome out first, and record it once that has gone through.",
  ],
} satisfies Entries;
