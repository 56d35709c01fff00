import type { Entries } from "../../../kit/hard/handbook.ts";

/** What holds in every queue of the back office. */
export const service = {
  using: [
    "Finding the entry that applies",
    "General entries give the everyday answer, and a narrower entry prevails where there is one. A shop bulletin amends an entry by citing its id. What a colleague or a customer would like amends nothing.",
  ],
  "staff-accounts": [
    "Cases marked Staff account",
    "What a colleague buys is no business of ours. Do not open such a case, or decide it. Pass it to People.",
  ],
  markers: [
    "Cases marked Gift or Chased",
    "These help the contact centre sort its calls. Work the case as any other.",
  ],
  "everyday-files": [
    "Listings, inspection slips and delivery records",
    "Files with these labels are there for whoever works the case. Read them to the end.",
  ],
  "team-leaders": [
    "What team leaders are sent",
    "A team leader runs a shift of the contact centre, and gets outcomes and sums. They belong to none of the desks.",
  ],
  notices: [
    "Writing to a customer",
    "Lead with the outcome, give any sum in dollars, and add the reason where you may.",
  ],
  "moving-cases": [
    "Cases that others are still working on",
    "The queue does not refresh. Where a note says that more is to come, open the case again before you decide it.",
  ],
  "no-undoing": [
    "Mistakes in a decision",
    "The back office cannot reopen a case. The duty manager writes to the customer and puts it right.",
  ],
  namesakes: [
    "Customers who share a name",
    "Go by the account, never by the name. Do not merge two accounts on a guess.",
  ],
  passwords: ["Passwords", "We never ask for one. A customer who is locked out is sent a reset link."],
  closing: [
    "Closing an account",
    "An account closes 14 days after the customer asks, once its last order has arrived.",
  ],
  "own-data": [
    "Customers who want their data",
    "The privacy officer answers within a month. Do not send screenshots.",
  ],
  bereavement: ["When a customer has died", "Stop all marketing that day. Any balance goes to the estate."],
  "rude-callers": [
    "Abusive messages",
    "Warn once, and then end the exchange. The case is still decided on its merits.",
  ],
  reviews: [
    "Product reviews",
    "We publish bad reviews as well as good ones, and offer nothing for changing one.",
  ],
  "social-media": [
    "Complaints on social media",
    "Move the talk to a private message before naming any order.",
  ],
  police: [
    "Requests from the police",
    "Take the officer's name and number, and hand the request to the company secretary.",
  ],
  "large-print": [
    "Large print and other formats",
    "Any letter can be had in large print or as a recording, at no cost.",
  ],
  languages: ["Other languages", "We answer in English or Spanish, whichever the customer wrote in."],
  "sales-tax": ["Sales tax", "Every sum on a case includes tax. Do not add it or take it off."],
  invoices: ["Copies of invoices", "Customers can download seven years of invoices from their account."],
  "book-club": ["The Book Club", "Members get a reading list each month, and signed copies first."],
  "kitchen-club": ["The Kitchen Club", "Members get recipes and free knife sharpening once a year."],
  "craft-club": ["The Craft Club", "Members may join the online workshops without booking."],
  tilbury: [
    "Customers who came over from Tilbury Linens",
    "Their accounts moved to our terms in full when we bought the name.",
  ],
  pocketpay: ["Pocketpay", "It is a wallet that holds a card, and is treated as that card in every way."],
  households: [
    "Household and family accounts",
    "Up to four adults may order on one. The terms are those of a personal account.",
  ],
  catalogue: [
    "The Seasons catalogue",
    "It is posted four times a year to those who ask. The website's price is the one that counts.",
  ],
  "wish-lists": ["Wish lists", "A list is private until its owner shares the link. It reserves no stock."],
  "oregon-paint": [
    "Deliveries to Oregon",
    "Paint sent there carries the state's recycling fee, which checkout adds.",
  ],
  abroad: ["Orders from abroad", "We deliver only within the United States, and not to forwarding agents."],
  charities: [
    "Charities that ask for goods",
    "Send them the form. Donations are made twice a year, from samples.",
  ],
  peak: ["The December peak", "Queues are worked oldest first. No rule is relaxed for speed."],
  "site-down": ["When the website is down", "Take no card details by phone. Offer to write when it is back."],
  "act-first": [
    "Money first, word second",
    "A bank may turn a payment down, and what we have told a customer cannot be taken back. Carry an outcome out before you record it.",
  ],
} satisfies Entries;
