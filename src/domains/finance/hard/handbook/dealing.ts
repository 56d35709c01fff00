import type { Entries } from "../../../kit/hard/handbook.ts";

export const dealing = {
  orders: [
    "Checking fund orders",
    "Read the order, the factsheet and the member's profile. Refuse an order if the fund's risk level is above the member's limit, or the fund is off our panel. Otherwise place it, with the charge in [[charges]]. The record on a case passes nothing to the dealers (see [[act-first]]). See [[precedence]], and [[staff-accounts]] before you open a case.",
  ],
  charges: [
    "Dealing charges",
    "For each $1,000 ordered: $<shareCharge> in a stock fund, and $<bondCharge> in a bond fund.",
  ],
  "charges-old": ["Dealing charges (earlier edition)", "$25 an order.", { replacedOn: "lastEdition" }],
  "charges-notice": [
    "Member notice 17",
    "The lower of the two rates in [[charges]] falls by $1.",
    { from: "cheaperBonds" },
  ],
  telephone: [
    "Recovering the cost of recorded lines",
    "Add $<phoneCharge> to the dealing charge on an order that was given by telephone.",
  ],
  "telephone-checks": [
    "Orders taken by telephone",
    "Whoever takes the call reads the order back before hanging up.",
  ],
  heritage: [
    "Promises on products that we no longer sell",
    "Members on the Heritage plan pay a flat dealing charge of $<heritageCharge> an order, whatever the fund or sum.",
  ],
  "heritage-cards": [
    "The Heritage plan",
    "Its members still have passbooks, which any branch brings up to date.",
  ],
  marlow: [
    "Members introduced by Marlow Accountants",
    "Marlow earns a fee on their fund orders. Charge as usual, and tell Introducers of each order placed.",
  ],
  "rival-firms": [
    "Firms that compete for members",
    "Advisers compete with introducers such as Marlow Accountants. An adviser is never told who introduced a member.",
  ],
  montana: [
    "Licences that have lapsed",
    "We may not deal for a member who lives in Montana. Neither place nor refuse their order: refer it to Licensing.",
  ],
  "montana-hours": ["Members who live in Montana", "The helpline stays open two hours later for them."],
  "monthly-dealing": [
    "Funds that deal monthly",
    "We buy only funds that can be sold within a week. Refuse an order for one that deals monthly.",
  ],
  "same-day": [
    "Two orders from one member on one day",
    "Only the order that came in first bears a dealing charge. Place the later one with a charge of 0.",
  ],
  "panel-reasons": [
    "Research's internal notes",
    "Why a fund left the panel could move its price. Members and advisers are told that it is off the panel, and nothing of the cause.",
  ],
  amendments: [
    "Orders that a member may amend",
    "An amendment comes as a note on the case, unannounced. Where one is expected, read the case again before placing the order.",
  ],
  "cut-off": ["The dealing cut-off", "Orders placed after three o'clock get the next price."],
  settlement: ["Settlement", "Cash leaves the account one working day after a purchase."],
  "contract-notes": ["Contract notes", "The dealing system sends one for each purchase."],
  income: ["Income from funds", "Paid out or reinvested, as the member chooses. The charge is the same."],
  "written-orders": ["Orders by letter, website or counter", "None of these channels adds to the charge."],
  fractions: ["Parts of a share", "We buy to three decimal places, so the whole sum is invested."],
  "risk-limits": ["Changing a risk limit", "It takes a new signed questionnaire, before the order is given."],
  proxies: ["Fund ballots", "We forward them, and never vote for a member."],
  suspended: [
    "When a manager has suspended purchases",
    "Leave that case undecided, and refer it to Treasury. Other funds are not affected.",
  ],
} satisfies Entries;
