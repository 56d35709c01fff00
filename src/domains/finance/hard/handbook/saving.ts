import type { Entries } from "../../../kit/hard/handbook.ts";

export const saving = {
  plans: [
    "Sizing saving plans",
    "Read the case and the member's profile. What is left is monthly take-home pay less essentials. Set the plan at <savingShare> per cent of what is left, to the cent. Decline it if less than $<leastLeft> is left, or if a creditor has objected. The record on a case sets up no collection (see [[act-first]]). See [[precedence]], and [[guardianship]] before you open a case.",
  ],
  "plans-old": [
    "Sizing saving plans (earlier edition)",
    "Set the plan at a tenth of take-home pay.",
    { replacedOn: "lastEdition" },
  ],
  "plans-notice": [
    "Member notice 14",
    "The percentage in [[plans]] is five points higher. Percentages in other entries stay as they are.",
    { from: "higherShare" },
  ],
  commission: [
    "Income that rises and falls",
    "Count only nine tenths of the take-home pay of anyone who is paid partly on commission.",
  ],
  "commission-days": [
    "Savers who are paid on commission",
    "It often arrives later than their basic pay, so suggest a day late in the month.",
  ],
  eastmere: [
    "The Abacus ledger",
    "It takes no collection above $<eastmereCap> a month. Set a larger one at that sum.",
  ],
  "eastmere-hours": [
    "Banking at Eastmere",
    "The branch closes for lunch, has no coin machine, and is still on the Abacus ledger.",
  ],
  "first-home": [
    "Saving for a first home",
    "The plan is <homeShare> per cent of what is left, in place of the usual share.",
  ],
  alder: [
    "Costs that budgets leave out",
    "Alder Housing bills its tenants a service charge. Add $<serviceCharge> to their essentials.",
  ],
  "alder-rent": ["Tenants of Alder Housing", "They can pay their rent at any of our counters."],
  corvane: [
    "Employers who add to what is saved",
    "Corvane Foods does so for its workers. Size the plan as usual, and tell Workplace Schemes of it.",
  ],
  "corvane-paydays": [
    "Corvane Foods",
    "It pays on the last Friday. A teller visits its canteen each quarter.",
  ],
  "round-ups": [
    "Members who use round-ups",
    "Round-ups are a saving plan already, and a member may have only one. Decline another.",
  ],
  objectors: [
    "A creditor's objection is confidential",
    "The debt is unproved. Neither the member nor their adviser is told which creditor objected. They may be told that there is an objection.",
  ],
  "rough-budgets": [
    "Essentials given from memory",
    "Such a figure is not used. Ask the adviser, who holds the worked budget.",
  ],
  "start-day": ["The day a plan is collected", "Any day up to the 28th may be chosen. The sum is the same."],
  pausing: ["Pausing a plan", "A saver may skip two months a year without telling us why."],
  "missed-saving": ["A collection that fails", "We try once more after three days, and charge nothing."],
  "saver-rates": [
    "Interest for regular savers",
    "Treasury sets it each quarter. It plays no part in sizing.",
  ],
  "goal-names": ["Naming a savings pot", "A pot for a car, a wedding or a trip may bear any polite name."],
  withdrawals: ["Taking savings out", "Withdrawals are free, and do not end the plan."],
  windfalls: ["Bonuses and legacies", "A sum that comes once is not pay. It may be paid in separately."],
  "saving-more": [
    "Savers who want to put more by",
    "The plan stays as sized. They may pay in extra by hand.",
  ],
  "plan-review": ["The yearly look at a plan", "The adviser offers one near each anniversary."],
} satisfies Entries;
