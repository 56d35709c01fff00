import type { Entries } from "../../../kit/hard/handbook.ts";

/** Customers' reports of faults in the invoicing service. */
export const triage = {
  reports: [
    "Triage of invoicing reports",
    "Read the report, any stack trace and the customer's profile. Schedule a fix within the days in [[targets]]. Close the report if support could not reproduce it, or if the roadmap replaces that part. When you close a report, also close its issue with a comment. Leave the status of every other issue alone. See [[overrides]].",
  ],
  targets: [
    "Days allowed for a fix",
    "Wrong amount: <amountDays>. Blocked task: <blockedDays>. Layout: <layoutDays>.",
  ],
  "targets-old": ["Days allowed for a fix (retired)", "Thirty, for any fault.", { replacedOn: "rewrite" }],
  "targets-note": [
    "Change note 31",
    "The longest period in [[targets]] is ten days shorter.",
    { from: "fasterLayout" },
  ],
  ledger: [
    "Service levels that Sales has signed",
    "The contract for the Ledger plan halves the days allowed for any fix.",
  ],
  "ledger-features": ["The Ledger plan", "It adds several currencies, and an export for the accountant."],
  frankfurt: [
    "Errors that may have to be declared",
    "A wrong amount on an invoice hosted in Frankfurt is one. Triage it as usual, and tell Tax.",
  ],
  "frankfurt-upkeep": [
    "Customers hosted in Frankfurt",
    "Their maintenance window is early on Sunday, local time.",
  ],
  brightmoor: [
    "Resellers that do their own triage",
    "Brightmoor does. Neither schedule nor close a report from a customer who bought through it: hand it to Partners.",
  ],
  "brightmoor-branding": [
    "Customers who bought through Brightmoor",
    "They see its logo on the sign-in page in place of ours.",
  ],
  accountants: [
    "Faults that reach many firms",
    "A wrong amount at a customer who keeps books for others does, so it is fixed within <auditDays> days.",
  ],
  "accountant-logins": [
    "Customers who keep books for others",
    "One sign-in lets them switch between their clients.",
  ],
  "desktop-client": [
    "The desktop client",
    "It gets no more fixes. Close a report of a fault seen there, and suggest the browser.",
  ],
  inkwell: [
    "Faults inside the inkwell library",
    "Where a stack trace ends in inkwell, its makers must patch it first. Allow <libraryDays> more days.",
  ],
  disclosure: [
    "Coordinated disclosure",
    "A crash in a library such as inkwell may be exploitable. Until its makers have patched it, the library is named to no customer or account manager, and in no issue.",
  ],
  "paper-post": [
    "Faults that spoil a print run",
    "For a customer who sends invoices by post, a layout fault is fixed within <postDays> days.",
  ],
  "post-envelopes": ["Customers who send invoices by post", "The standard template fits a window envelope."],
  duplicates: [
    "Two reports with one error code",
    "They are one fault. Schedule the one that was reported first, and close the later one.",
  ],
  "code-names": [
    "Internal code names",
    "The name of unannounced work stays inside engineering. It goes to no customer, account manager or issue comment. Say that no fix is planned for that part.",
  ],
  "card-data": [
    "Attachments labelled Card data",
    "They hold payers' card numbers, which only the payments auditors may view. Triage never needs one. Leave it unopened, and go by the report.",
  ],
  retests: [
    "Reports that support is retesting",
    "The result is added to the case silently, and replaces the earlier one. Reread the case before you decide.",
  ],
  "unclear-impact": [
    "Reports whose impact is a guess",
    "Ask the account manager what the customer really saw, and triage by that.",
  ],
  tracker: [
    "When the tracker times out",
    "The comment may have been saved. Open the issue to see, before you send it again.",
  ],
  "public-issues": ["Who reads issues", "Customers and outside contributors can read every comment."],
  "account-managers": [
    "Account managers",
    "They work in Sales and pass on what we tell them. They may have outcomes and dates.",
  ],
  counting: ["How days are counted", "Calendar days, from the decision. Record the number, not a date."],
  "usual-plans": [
    "Starter, Studio, Growth and Scale",
    "They differ in price and seats. Fix times are alike.",
  ],
  browsers: ["Browsers", "We support the current Chrome, Edge, Firefox and Safari equally."],
  seats: ["Large customers", "The number of seats does not speed a fix."],
  trials: ["Customers from a free trial", "They get the same support as anyone else."],
  workarounds: ["Workarounds", "Support sends one if it has one. The fix is due all the same."],
  wishes: ["Feature wishes", "They go to the product board, and are not reports."],
  credits: ["Service credits", "Sales grants them. Triage promises none."],
  reissuing: [
    "Correcting a sent invoice",
    "The customer issues a credit note. We never alter a sent invoice.",
  ],
  numbering: ["Invoice numbers", "A number is never used twice, even after a draft is deleted."],
  rates: ["Exchange rates", "They are fetched daily, and stored with the invoice."],
  logos: ["Custom logos", "Support helps with sizes and formats."],
  "sign-on": ["Single sign-on for customers", "The customer's own administrator resets it."],
  regression: ["A test for every fix", "The developer adds one that failed before the fix."],
  overdue: ["A fix that runs late", "The owning team writes to the customer before the day passes."],
  "help-centre": ["Errors in the help centre", "Docs corrects them without a report."],
} satisfies Entries;
