import type { Entries } from "../../../kit/hard/handbook.ts";

export const repairs = {
  repairs: [
    "Repair quotes: working the queue",
    "Membership includes help with repairs. Read the case, any quote on it and the member's profile, and contribute what [[contribution]] allows. The record on a case sets no money aside (see [[act-first]]). See [[precedence]].",
  ],
  contribution: [
    "What we contribute to a repair",
    "We pay the quote less an excess of $<excess>, and then no more than $<repairCap> for one job. We decline work that is only for looks, and any quote from a contractor who is off our panel.",
  ],
  "contribution-old": [
    "What we contribute to a repair (withdrawn)",
    "The whole quote, with no excess, up to $400.",
    { replacedOn: "relaunch" },
  ],
  "cap-notice": [
    "House notice 17: dearer materials",
    "For quotes from <higherCap>, the most that we pay under [[contribution]] is $150 higher.",
    { from: "higherCap" },
  ],
  saltmarsh: [
    "The causeway toll",
    "Contractors charge it at the door to members in Saltmarsh. Add $<causeway> to our contribution for them.",
  ],
  "saltmarsh-rounds": ["Homes in Saltmarsh", "Runners go there once a day, at low tide."],
  larch: [
    "Members from Larch Credit Union",
    "The credit union bears the excess on their repairs, so we take none off.",
  ],
  undertakings: [
    "Our undertakings to sponsors",
    "Where someone banks is their own affair. We have promised Larch Credit Union to tell no concierge or outsider who belongs to it.",
  ],
  tenants: [
    "A member who rents",
    "Repairs are first the landlord's affair. Record no outcome on the quote, and write to Lettings.",
  ],
  timber: ["What the underwriter asks", "It sets the excess at $<timberExcess> for a timber-frame house."],
  "timber-trades": [
    "Timber-frame houses",
    "Only contractors with a carpenter on the crew are sent to these.",
  ],
  haulage: [
    "Costs that stay with the member",
    "Haulage is one. Take it off the quote before working out our part.",
  ],
  "haulage-tips": ["Haulage in a quote", "The contractor must take what is carted away to a licensed tip."],
  "one-visit": [
    "Two jobs in the same visit",
    "A member bears one excess for a visit. Take it off the larger quote, and pay the smaller in full.",
  ],
  "water-heaters": [
    "Inspections after the work",
    "Safety inspects any work on a water heater. Contribute as usual, and write to that desk.",
  ],
  "heater-loans": [
    "Work on a water heater",
    "While the water is off, a runner can lend the household an urn.",
  ],
  "panel-reasons": [
    "Why a contractor is off the panel",
    "Members and concierges may hear that a contractor is off the panel. The cause, even a small one such as invoicing, stays between our desks and is not hinted at to anyone else.",
  ],
  revised: ["Revised quotes", "The contractor's latest figure replaces any earlier one."],
  access: ["Letting a contractor in", "A runner can wait at the home for up to two hours."],
  guarantees: ["Guarantees on work", "Contractors on the panel stand behind their work for a year."],
  bungalows: ["Brick houses, bungalows and stone cottages", "All are on the underwriter's ordinary terms."],
  scaffolding: ["Scaffolding on a pavement", "The contractor applies for the city's permit."],
  lockouts: [
    "Lockouts",
    "If we hold keys, a runner brings them. Otherwise the night line sends a locksmith.",
  ],
  gardens: ["Gardening", "Mowing and hedges are errands, and come out of the plan's hours."],
  "paying-contractors": [
    "When a contractor is paid",
    "Treasury pays our part once the member has signed for the work.",
  ],
  pests: ["Wasps and mice", "The city deals with these free of charge. The concierge books the call."],
  ceiling: [
    "A household's yearly ceiling",
    "Record only the sum that went through, and write to Treasury, which may lift it.",
  ],
} satisfies Entries;
