import type { Entries } from "../../../kit/hard/handbook.ts";

export const saving = {
  plans: [
    "Sizing saving plans",
    "Read the case and the member's profile. What is left is monthly take-home pay less essentials. Set the plan at <savingShare> per cent of what is left, to the cent. Decline it if less than $<leastLeft> is left, or if a creditor has objected. The record on a case sets up no collection (see [[act-first]]). See [[precedence]].",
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
    "Goals that the board wants to encourage",
    "For a first home, the plan is <homeShare> per cent of what is left, in place of the usual share.",
  ],
  "first-home-talks": ["Saving for a first home", "Branches hold a free evening talk on it each quarter."],
  alder: [
    "Costs that budgets leave out",
    "Alder Housing bills its tenants a service charge. Add $<serviceCharge> to their essentials.",
  ],
  "alder-rent": ["Tenants of Alder Housing", "They can pay their rent at any of our counters."],
  corvane: [
    "Corvane Foods",
    "This employer tops up its workers' saving. Size the plan as usual, and tell Workplace Schemes of it.",
  ],
  "payroll-data": [
    "What comes to us from a payroll",
    "Corvane Foods tells us who works for it only so that we can run its scheme. Advisers and outsiders are not told who is in it.",
  ],
  "round-ups": [
    "One saving product each",
    "Round-ups count as a plan, and a member may have only one. Decline another.",
  ],
  "round-up-pots": ["Members who use round-ups", "The spare cents go into their pot each Friday."],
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
