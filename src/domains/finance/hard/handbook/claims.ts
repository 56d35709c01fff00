import type { Entries } from "../../../kit/hard/handbook.ts";

export const claims = {
  settling: [
    "Settling property claims",
    "Read the claim, any invoice and the member's profile. For storm, theft, fire or escape of water, pay the cost less the deductible in [[deductibles]]. Deny a claim reported more than <reportDays> days after the loss, or one that has been paid elsewhere. The record on a case pays nothing (see [[act-first]]). See [[precedence]].",
  ],
  deductibles: ["The deductible", "It is $<deductible> for each claim."],
  "deductibles-old": ["The deductible (earlier edition)", "It is $250.", { replacedOn: "lastEdition" }],
  "deductibles-notice": [
    "Member notice 8",
    "For theft, the sum in [[deductibles]] is $100 higher.",
    { from: "dearerTheft" },
  ],
  "flat-roofs": [
    "Buildings with a flat roof",
    "The deductible is doubled for storm claims, and for no others.",
  ],
  "risk-map": [
    "Keeping the risk map up to date",
    "Tell Surveyors of each storm claim that is paid on a house with a flat roof.",
  ],
  students: [
    "Inner limits",
    "On a house that is let to students, we pay at most $<studentCap> for theft, after the deductible.",
  ],
  "student-summers": ["Houses let to students", "They do not count as empty over the summer vacation."],
  meters: [
    "Early warning of leaks",
    "A smart meter gives it, so a claim for escape of water at a house with one bears no deductible.",
  ],
  "meter-cover": [
    "Buildings with a smart meter",
    "The meter belongs to the utility, and is not insured by us.",
  ],
  "stone-walls": [
    "Hidden damage after heat",
    "Heat weakens the mortar in stone walls. Settle a fire claim at such a house as usual, and tell Surveyors.",
  ],
  "stone-masons": ["Buildings with stone walls", "Masons are scarce, so repairs may take longer to begin."],
  "call-outs": [
    "Call-out fees on an invoice",
    "They are not insured. Take the fee off the cost, and then the deductible.",
  ],
  "wood-stoves": [
    "Buildings heated by a wood stove",
    "The service centre does not decide a fire claim at one. Leave it undecided and refer it to Surveyors.",
  ],
  "weekend-homes": [
    "Exclusions for houses that often stand empty",
    "The policy excludes escape of water at a weekend home. Deny the claim.",
  ],
  "weekend-post": ["Weekend homes", "Letters about one go to the member's main address."],
  fernhill: [
    "The Yeoman Friendly",
    "Those who came to us with it keep an old term, and bear half of any deductible.",
  ],
  "fernhill-post": [
    "Policies of the Fernhill branch",
    "They came to us with the Yeoman Friendly, and their papers are now posted from head office.",
  ],
  register: [
    "The insurers' register",
    "Its terms keep what it shows inside the Mutual. Do not tell a member, broker or repairer that it shows a payment, or who made it. Say only that our checks do not support the claim.",
  ],
  "incident-reports": [
    "Incident reports",
    "Where anyone was hurt, the report holds their medical details and is for the injury team alone: do not open it. Any other incident report may be read. The property claim is settled in either event.",
  ],
  "revised-costs": [
    "A cost that may be revised",
    "Repairers' corrections are noted on the claim during the day. Settle on the latest cost.",
  ],
  repairers: ["Choice of repairer", "A member may use any licensed repairer, and deals with them directly."],
  salvage: ["Salvage", "Goods that we have paid for are ours if they are recovered."],
  alarms: ["Alarms and locks", "They earn a discount on the premium, and do not alter a settlement."],
  renewals: ["Claims and renewal", "Underwriters weigh past claims. We do not quote next year's premium."],
  floods: ["River floods", "The federal scheme covers them. Give the member its number."],
  liens: [
    "A lender's lien",
    "Record only the sum that went through, and tell Treasury, which deals with the lender.",
  ],
  "banking-secrecy": [
    "Banking secrecy",
    "A broker acts on the insurance alone. They are not told that a member banks with us, at Fernhill or any other branch.",
  ],
} satisfies Entries;
