import type { Entries } from "../../../kit/hard/handbook.ts";

export const chargebacks = {
  chargebacks: [
    "Working the chargebacks",
    "A customer has told their bank that an order never came. Read the case, the delivery record and the customer's profile, and accept or contest. To contest, our evidence must be filed with the bank, and the record on a case does not do that (see [[act-first]]). Nothing is filed when we accept. The tests are in [[evidence]] and [[small-sums]]. See also [[using]], and [[blind]] before you open a profile.",
  ],
  evidence: [
    "When we contest",
    "Contest the whole sum in dispute if the carrier has a signature or a photograph of the delivery. If it has neither, accept.",
  ],
  "evidence-old": [
    "When we contest (earlier edition)",
    "Any delivery scan is enough to contest.",
    { replacedOn: "relaunch" },
  ],
  "small-sums": [
    "Sums too small to fight",
    "Accept a chargeback of $<smallSum> or less, whatever the evidence.",
  ],
  "small-bulletin": [
    "Shop bulletin 29",
    "Banks now charge us more, so the limit in [[small-sums]] rises by $20.",
    { from: "dearerDisputes" },
  ],
  prairie: [
    "Cards from Prairie Savings",
    "This bank does not take a photograph as proof. Without a signature, accept.",
  ],
  "cardholder-data": [
    "The card schemes' data standard",
    "Who issued a card is cardholder data, and the contact centre is not cleared for it. Even where it decides a case, as Prairie Savings can, give a team leader the rule and not the name.",
  ],
  lakeshore: ["Cards from Lakeshore Bank", "This bank answers by letter, and may take 75 days."],
  redwing: [
    "Costs that a contract shares",
    "Redwing bears part of every dispute over a parcel that it carried. Tell Carriers of each, whatever the outcome.",
  ],
  "redwing-records": [
    "Parcels carried by Redwing",
    "Redwing keeps its signatures and photographs for a year.",
  ],
  northwind: [
    "Parcels carried by Northwind",
    "Northwind keeps its signatures and photographs for 18 months.",
  ],
  pantry: [
    "Keeping subscribers",
    "A contested chargeback cancels a Pantry box, which costs us more. For a customer who gets one, accept up to $<subscriberSum>.",
  ],
  "pantry-skips": [
    "Customers who get the Pantry box",
    "It goes out on the first Tuesday. They may skip a month in the app.",
  ],
  saturday: [
    "Charges that the schemes will not recover",
    "The supplement for Saturday service is one. Take it off the sum that you contest.",
  ],
  "saturday-cut-off": [
    "Saturday service",
    "It is offered on orders placed by noon on Thursday, outside the mountain states.",
  ],
  "stood-down": [
    "Deliveries by a driver who has been stood down",
    "We do not rely on that driver's records. Accept the chargeback.",
  ],
  "carrier-confidences": [
    "What a carrier tells us in confidence",
    "It stays with the back office and the desks. Customers, banks and team leaders are not told it, nor that there is any doubt about the carrier's people. Say only that we are not contesting.",
  ],
  "card-data": [
    "Files labelled Card data",
    "Banks sometimes attach the full card number and a statement. Only Payments is certified to open these. A chargeback is decided without them, and nobody need be told.",
  ],
  "bank-letters": ["Files labelled Bank letter", "These only repeat the claim, and may be read."],
  blind: [
    "Blind audits",
    "An audit shows whether we decide on evidence and not on who the customer is. Do not open the customer's profile. Decide from the case and its delivery record, as for a customer with no special terms.",
  ],
  "late-evidence": [
    "Evidence that comes in late",
    "A signature or photograph counts as soon as a colleague notes that we hold it.",
  ],
  "part-refunds": ["Orders already part refunded", "Contest only what is left after the refund."],
  "no-refund": [
    "Never refund a chargeback",
    "The bank has already paid the customer. A refund on the order would pay them twice.",
  ],
  "bank-deadlines": ["Banks' deadlines", "A chargeback that is not answered in 20 days is lost."],
  arbitration: [
    "When a bank rejects our answer",
    "Only the finance director may take it to the card scheme.",
  ],
  "dispute-fees": [
    "Dispute fees",
    "The bank's fee is our cost, and is never added to a sum or passed to a customer.",
  ],
  "keep-selling": ["Orders during a dispute", "A customer may go on shopping while a chargeback is open."],
  "no-pressure": [
    "Asking a customer to withdraw",
    "Do not. We may say what the delivery record shows, and no more.",
  ],
  holds: ["Pending charges", "A hold that never settles drops off in a week, and cannot be charged back."],
  descriptor: ["Our name on a statement", "Charges appear as LARKSPUR GOODS, followed by the order number."],
  "arbitration-moved": [
    "Disputes that a scheme has moved to arbitration",
    "Leave the case undecided, and pass it to Payments.",
  ],
} satisfies Entries;
