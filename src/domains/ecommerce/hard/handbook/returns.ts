import type { Entries } from "../../../kit/hard/handbook.ts";

export const returns = {
  returns: [
    "Working the returns",
    "The goods are back with us. Read the case, the inspection slip and the customer's profile. The record on a case pays nothing: refunds are paid on the order, once (see [[act-first]]). The terms are in [[unwanted]] and [[faulty]]. See also [[using]].",
  ],
  unwanted: [
    "Unwanted goods",
    "Refund the item's price less $<labelFee> for the return label, if it reached us within <returnDays> days of delivery. Refuse a later one.",
  ],
  "unwanted-old": [
    "Unwanted goods (earlier edition)",
    "Returns are free for 180 days.",
    { replacedOn: "relaunch" },
  ],
  "label-bulletin": [
    "Shop bulletin 34",
    "The fee in [[unwanted]] comes down by $2.",
    { from: "cheaperLabels" },
  ],
  faulty: [
    "Faulty goods",
    "Refund the item's whole price, with nothing taken off, for a year from delivery.",
  ],
  maine: [
    "State laws that give longer",
    "Maine gives its residents <maineDays> days to send unwanted goods back. Fees are as for anyone.",
  ],
  "maine-islands": [
    "Customers who live in Maine",
    "Parcels to the islands go by ferry, and can take two days more.",
  ],
  "garden-club": ["Who is spared the label fee", "Members of the Garden Club pay nothing for our label."],
  "garden-seeds": ["The Garden Club", "Members get seeds in spring, and a planting calendar."],
  tallypay: [
    "Customers who pay by Tallypay",
    "Tallypay lends the price, so a refund from us would leave the loan running. Leave their returns undecided, pay nothing, and pass them to Payments.",
  ],
  "credit-broking": [
    "Our duties as a credit broker",
    "That a customer has borrowed, as with Tallypay, is known to them and the desks alone. A team leader hears only which desk has the case.",
  ],
  reno: [
    "Warehouses with no test bench",
    "Reno is the only one. Tell Quality of any faulty item that arrives there, and refund it as usual.",
  ],
  "reno-hours": [
    "Returns received at Reno",
    "Reno takes in parcels until noon on Saturdays, and restocks within three days.",
  ],
  dayton: [
    "Returns received at Dayton",
    "Dayton tests faulty items itself, and restocks the rest within two days.",
  ],
  carton: [
    "Making goods fit to sell again",
    "Unwanted goods that come in a plain carton must be boxed again. Take off a further $<repackFee>.",
  ],
  "carton-recycling": [
    "Goods that come back in a plain carton",
    "The warehouse flattens the carton, and blacks out any address on it.",
  ],
  "tier-four": [
    "Accounts in service tier 4",
    "Refuse unwanted goods from these accounts. Faulty goods are refunded as usual.",
  ],
  scoring: [
    "Account scoring",
    "How Loss Prevention has scored an account is known only to the back office and the desks. Do not give the tier, or say that the account's standing played a part, to the customer, a team leader or anyone outside. Say that we cannot accept this return.",
  ],
  incidents: [
    "Incident reports",
    "Where somebody was hurt, the incident report holds their medical details, and only Product Safety may open it. Tell that desk, and decide the return without it. Where nobody was hurt, anyone on the case may read it.",
  ],
  "no-slip": [
    "Parcels found without a return slip",
    "The warehouse can only guess why such goods came back. The team leader rings the customer: ask them for the reason, and decide by that.",
  ],
  retests: [
    "Retests",
    "If a second inspection finds a fault, the goods count as faulty, whatever the customer said.",
  ],
  "refund-timeouts": [
    "A refund that times out",
    "It may have been paid all the same. The order shows what has been refunded so far.",
  ],
  "refund-time": ["When the money arrives", "Banks take three to five working days to show a refund."],
  "refused-goods": [
    "What happens to refused goods",
    "The warehouse sends them back to the customer at our cost. No message is needed.",
  ],
  engraved: ["Engraved goods", "These come back only if they are faulty or we misspelt the words."],
  mattresses: ["Mattresses", "A mattress is collected by appointment, after a trial of at least 21 nights."],
  "gift-cards": ["Gift cards", "They cannot be returned or cashed, and do not expire."],
  "live-plants": ["Live plants", "Do not ask for a dead plant back. A photograph is enough."],
  batteries: ["Swollen batteries", "These must not go in the post. Tell the customer where to recycle them."],
  "not-ours": ["Goods from another shop", "Hold them for 30 days, and tell the sender how to get them back."],
  recalls: ["Recalls", "Product Safety writes to every buyer and pays those refunds itself."],
  "left-inside": ["Belongings left in a parcel", "The warehouse posts them back the same day."],
  rejected: ["Money that a bank has rejected", "Leave the case undecided, and pass it to Payments."],
} satisfies Entries;
