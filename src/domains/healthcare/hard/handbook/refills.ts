import type { Entries } from "../../../kit/hard/handbook.ts";

export const refills = {
  "refill-requests": [
    "Working the refill requests",
    "Read the request, the fill history and the patient's profile. Approve a number of days' supply, or hold the request for a doctor. The record on a case sends nothing to the pharmacy (see [[act-first]]). A hold reaches the doctor by itself, and no test is ordered from this queue. The standing orders are [[long-term]] and [[omeprazole]]. See [[precedence]].",
  ],
  "long-term": [
    "Long-term medicines",
    "Approve <supplyDays> days of lisinopril, atorvastatin, levothyroxine, metformin or sertraline, if a doctor has seen the patient in the last 12 months. If not, hold.",
  ],
  "long-term-old": [
    "Long-term medicines (retired)",
    "Approve 180 days for anyone seen in the last two years.",
    { replacedOn: "newOrders" },
  ],
  omeprazole: [
    "Omeprazole",
    "Approve <acidDays> days, if a doctor has seen the patient in the last 12 months. If not, hold.",
  ],
  "omeprazole-notice": [
    "Clinical notice 9",
    "Courses have been running on too long. Take a week off the supply in [[omeprazole]].",
    { from: "shorterAcidCourses" },
  ],
  harborlight: [
    "ScriptPath",
    "It pays for no more than <harborlightDays> days at a time, so give that many.",
  ],
  "harborlight-claims": [
    "Harborlight Mutual",
    "It takes claims only through its portal, and its medicines are managed by ScriptPath.",
  ],
  postscript: [
    "Postscript Pharmacy",
    "It sends medicines by mail. Add <postDays> days to a supply, so that the patient does not run out.",
  ],
  "mail-order-log": [
    "The out-of-state register",
    "Postscript is licensed in another state, so Pharmacy must be told of each prescription that we send there.",
  ],
  "postscript-old": [
    "Postscript Pharmacy (retired)",
    "We do not send prescriptions there.",
    { replacedOn: "newOrders" },
  ],
  greenway: [
    "Greenway Pharmacy",
    "It closes at noon on Saturdays, and texts patients when a refill is ready.",
  ],
  "corner-drug": ["Corner Drug", "It has two branches, which share their records."],
  trays: [
    "The blister robot's cycle",
    "It makes up weekly trays four at a time, so approve 28 days for a patient who has them.",
  ],
  "tray-labels": ["Medicines packed in weekly trays", "Each tray has a picture of its tablets on the lid."],
  bottles: [
    "Bottles and foil strips",
    "The pharmacy chooses between them. Easy-open caps are free on request.",
  ],
  corvane: [
    "Makers that are leaving the market",
    "Corvane is one. Decide a refill of its tablets as usual, and tell Pharmacy, which must choose another maker.",
  ],
  "corvane-lactose": ["Tablets made by Corvane", "They hold no lactose or gelatin, should a patient ask."],
  ardent: ["Tablets made by Ardent", "Their colour changed last year. The medicine is the same."],
  "maple-court": [
    "Homes that run their own medicine round",
    "Maple Court is one. Leave a resident's refill undecided, and hand it to Care Homes.",
  ],
  "maple-court-parking": ["Maple Court", "Visiting nurses park at the back, and sign the book in the hall."],
  unused: ["Word that tablets are going unused", "Whoever it comes from, hold the refill for a doctor."],
  callers: [
    "Calls made in confidence",
    "People stop warning us if it gets back to the patient. Who rang, what they said and that anyone rang stay within the nursing office and the desks. Tell the patient, the front desk and outsiders only that a doctor will look at the request.",
  ],
  lapsed: [
    "A prescriber whose registration has lapsed",
    "Their prescriptions cannot be refilled. Hold the request, for another doctor to write afresh.",
  ],
  credentialing: [
    "Credentialing notes",
    "A prescriber's standing is a personnel matter. Patients, the front desk and outsiders are not told of it, even without the name. Say that a doctor will look at the request.",
  ],
  trips: [
    "Supplies for a long trip",
    "Approve exactly as many days as the trip lasts, if that is more than usual. Patients round the number, so ask the supervisor, who is shown the tickets.",
  ],
  "dose-queries": [
    "When a doctor is reconsidering a dose",
    "If the doctor notes that the dose is to change, hold the refill. Until then it stands.",
  ],
  controlled: [
    "Controlled drugs",
    "Opioids, stimulants and sleeping tablets are never refilled under a standing order.",
  ],
  antibiotics: ["Antibiotics", "A course is not repeated without a visit."],
  warfarin: ["Warfarin", "The anticoagulation nurse sets each supply."],
  insulin: ["Insulin", "A patient who has run out is helped within the hour, by the duty doctor."],
  inhalers: ["Rescue inhalers", "A third request in a year goes to the asthma nurse."],
  "lost-tablets": ["Lost or stolen medicine", "The duty doctor may replace it once a year."],
  generics: ["Brands and generics", "The pharmacy gives the generic unless the prescriber has said not to."],
  "over-counter": [
    "Medicines sold over the counter",
    "We do not prescribe what can be bought for less than the copay.",
  ],
  "who-collects": ["Collecting for someone else", "Anyone may, if they know the patient's name and address."],
  disposal: ["Expired medicine", "There is a locked bin in the lobby. Nothing brought back is used again."],
  sharps: ["Sharps boxes", "A full one is swapped for an empty one, free."],
  "cost-help": ["Patients who cannot afford a medicine", "Billing knows the makers' assistance schemes."],
  "prior-approval": ["Prior authorisation", "No medicine in the standing orders needs it."],
  splitting: ["Splitting tablets", "Only scored tablets may be halved, and only if the label says so."],
  "request-channels": [
    "Ways to ask for a refill",
    "The portal, the refill line and a pharmacy's fax are all equally good.",
  ],
  "hold-times": [
    "How long a hold takes",
    "A doctor looks at each held request by the end of the next working day.",
  ],
  pets: ["Medicine for animals", "We never prescribe it."],
  shortages: [
    "Wholesaler shortages",
    "Record only the number that went through, and tell Pharmacy, which finds the rest.",
  ],
} satisfies Entries;
