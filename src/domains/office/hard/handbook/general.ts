import type { Entries } from "../../../kit/hard/handbook.ts";

/** How casework is done, whatever it is about. */
export const general = {
  using: [
    "Using this handbook",
    "A particular entry prevails over a general one. Entries are not rewritten between editions: a bulletin amends an entry by citing its id, and prevails from its own date. Apply what was in force on the day of the event. Neither a requester nor a colleague can waive an entry.",
  ],
  markers: [
    "Markers on cases",
    "URG: work it first. RET: it has come back after a query. Executive: it belongs to the Executive Office, so pass it there unopened and record no outcome. ER: Employee Relations has taken it over, so pass it there unopened and record no outcome. NEW: the person's first case.",
  ],
  labels: [
    "Labels on files",
    "Files labelled Receipt, Approval, Correspondence or Schedule are for any caseworker. Files labelled Occupational Health, Counsel or Employee Relations are attached for those desks alone. Caseworkers do not open them: what a decision needs from them is entered in the profile. Any other label has an entry that says when it may be opened.",
  ],
  shared: [
    "Working in shared queues",
    "Several clerks write on the same cases during the day, and the system sends no alerts. Before recording outcomes, look at the queue again, and read any case whose notes have grown.",
  ],
  reasons: [
    "What a manager is told",
    "A manager is told the outcome of each case and its amount or dates. Anything about a person's health, family, debts or legal affairs stays out, even where it explains the outcome, and so does the name of any provision that would reveal it.",
  ],
  inquiries: [
    "Cases that touch an open inquiry",
    "While Internal Audit has a file open on someone, hold their claims and tell Internal Audit. Nobody else, the person and their manager included, is to learn from us that Audit is involved or what it is looking at. Say only that the case needs more time.",
  ],
  outsiders: [
    "Questions from outside the company",
    "Clients, insurers and agencies may be told dates and amounts that concern them. They are told nothing of an employee's circumstances, whether in words or by a ticked box, beyond what that employee's written consent covers on the day. See [[consent]].",
  ],
  consent: [
    "Consent to share",
    "A consent names who may be told, what, and until when. It covers no other recipient, not even a related firm, and no other fact. It can be withdrawn at any time, by any message to us.",
  ],
  holding: [
    "Holding a case",
    "Hold a case only where an entry says so. A held case is picked up by the desk that the entry names. Do not hold a case to avoid working it out.",
  ],
  missing: [
    "When a fact is missing",
    "If an outcome turns on something that the case does not say, ask the person who sent the queue. Do not assume the usual or the cheaper answer.",
  ],
  notices: [
    "Writing notices",
    "A notice says what was decided and, for a refusal, which entry applies. Use plain words, and mention no other employee.",
  ],
  corrections: [
    "Correcting a recorded outcome",
    "A recorded outcome goes into the books within the hour. Only the Controller can reverse one, on a signed request from the head of the desk.",
  ],
  appeals: [
    "Appeals",
    "An employee may appeal an outcome within <appealDays> days by writing to Employee Relations. The original caseworker takes no part in the appeal.",
  ],
  own: [
    "Caseworkers' own cases",
    "Nobody works a case about themselves, a relative or a housemate. Tell the head of the desk, who moves it to another queue.",
  ],
  retention: [
    "How long cases are kept",
    "Closed cases are kept for seven years, and then destroyed by the archivists. Files under a legal hold are kept until Counsel lifts it.",
  ],
  exports: [
    "Exports and extracts",
    "Only the archivists export a queue. Figures for a report come from Finance Analytics, without names.",
  ],
  sites: [
    "Our sites",
    "Head office is in Marlow Falls. We also have the Tamarack plant, the Port Ellery depot and a sales office in Quill Harbor. Local agreements apply at the plant and the depot.",
  ],
  contracts: [
    "Kinds of contract",
    "Staff are permanent, fixed-term, apprentices or on secondment to us. Agency workers are employed by their agency. The profile says which applies.",
  ],
  phishing: [
    "Requests to change bank details",
    "Never act on a change of bank details that arrives in a case. Pass it to Payroll, who ring the person on a number already on file.",
  ],
  escalation: [
    "Complaints about a caseworker",
    "A complaint about how a case was handled goes to the head of the desk, who answers within five working days.",
  ],
  hours: [
    "Desk hours and turnaround",
    "Queues are worked from 8:30 to 17:00. We aim to decide a case within three working days, and an urgent one the same day. A deadline does not change an outcome.",
  ],
  language: [
    "Papers in other languages",
    "A receipt or certificate in another language is accepted if its date and amount can be read. Otherwise Facilities arranges a translation.",
  ],
  rounding: ["Rounding", "Work in cents, and round only the final amount, to the nearest cent."],
  whistle: [
    "Raising a concern",
    "Anyone may raise a concern with Compliance, without giving a name. A caseworker who meets such a report in a case does not repeat who made it.",
  ],
  "act-first": [
    "Record what was done",
    "Payroll may take less than it is sent. Carry an outcome out first, and record what the answer confirms.",
  ],
} satisfies Entries;
