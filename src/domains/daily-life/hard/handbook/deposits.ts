import type { Entries } from "../../../kit/hard/handbook.ts";

export const deposits = {
  deposits: [
    "Table deposits: working the queue",
    "We hold the deposit for each table that we book. When the meal does not take place, read the case and the member's profile, and return what [[table-notice]] allows. The record on a case pays nothing (see [[act-first]]). See [[precedence]].",
  ],
  "table-notice": [
    "How much of a deposit goes back",
    "With <noticeHours> hours' notice or more, all of it. With less, half. If the party neither came nor cancelled, nothing. If the restaurant could not have seated them anyway, all of it goes back whatever they did.",
  ],
  "table-notice-old": [
    "How much of a deposit goes back (withdrawn)",
    "All of it up to two hours before the meal, even for a party that forgot to come.",
    { replacedOn: "relaunch" },
  ],
  "short-share": [
    "House notice 14: late changes of plan",
    "For meals from <newShare>, the half in [[table-notice]] becomes <shortPercent> per cent.",
    { from: "newShare" },
  ],
  evergreen: [
    "Terms that outlive a product",
    "We no longer sell Evergreen. Those who still have that plan get a whole table deposit back, however late they cancel.",
  ],
  "evergreen-hours": [
    "The Evergreen plan",
    "It includes six hours of errands a month, and unused hours carry over.",
  ],
  juniper: [
    "Partner agreement, Schedule C",
    "These bill us for every booking given up. Take $<juniperFee> a guest off whatever would go back.",
  ],
  "juniper-booking": [
    "The Juniper Room",
    "Its book opens six weeks ahead, and it asks for jackets after seven. It is on Schedule C of our partner agreement.",
  ],
  terrace: [
    "Seats that resell themselves",
    "Restaurants fill the terrace from passers-by, so the whole deposit on a table there goes back on any cancellation, however late.",
  ],
  "terrace-weather": [
    "Tables on the terrace",
    "If it rains, the restaurant moves the party inside where it can.",
  ],
  brunch: [
    "Sittings that cost a restaurant little",
    "When a brunch is cancelled late, we keep only $<brunchFee> for the table and return the rest.",
  ],
  "brunch-hours": ["Brunch sittings", "They run from ten until two, and tables are held for ninety minutes."],
  "standing-order": [
    "Members who pay by standing order",
    "We hold no card for them, so a table deposit that we pay back waits with Treasury. Pay and record it as usual, and tell Treasury to post it.",
  ],
  "billing-details": [
    "Billing details",
    "Concierges are freelance, and are kept out of billing. They are not told whether a member pays by standing order, or how else.",
  ],
  "set-menu": [
    "A set menu chosen ahead",
    "The kitchen has bought for it. With late notice, none of the deposit goes back.",
  ],
  "private-hire": [
    "Private hire of a restaurant",
    "Restaurants tell us who has hired their room on trust. The hirer's name goes to no member, concierge or outsider. Say only that the table could not have been provided.",
  ],
  voicemail: [
    "Tables cancelled by voicemail",
    "The time on a voicemail is when it was played, which can be days after it was left. Ask whoever sent the queue for the notice that the phone log shows, and go by that.",
  ],
  "indoor-seats": [
    "Booths, windows and the main room",
    "We pass on a wish for a seat, but restaurants do not promise it.",
  ],
  corkage: ["Corkage", "Members who bring wine pay the restaurant on the night."],
  allergies: ["Allergies at the table", "Tell the restaurant when booking, and again on the day."],
  "high-chairs": ["High chairs", "A child in a high chair is not counted as a guest."],
  "large-parties": [
    "Parties of twelve or more",
    "These are booked under a contract of their own, and never reach the deposits queue.",
  ],
  "running-late": [
    "Running late for a table",
    "Most restaurants wait a quarter of an hour. The concierge rings ahead.",
  ],
  cakes: ["Birthday cakes", "A runner delivers the cake by four. Some kitchens charge for plates."],
  "waiting-lists": ["Waiting lists for tables", "Nothing is paid until a table is offered and accepted."],
  "bad-meals": [
    "A disappointing meal",
    "Partners takes it up with the restaurant. It has no bearing on a deposit.",
  ],
} satisfies Entries;
