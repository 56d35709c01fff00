import type { Entries } from "../../../kit/hard/handbook.ts";

export const suppliers = {
  suppliers: [
    "Supplier applications and reviews",
    "Each case sets what we may spend with a firm in a year. Approve the most that the handbook allows, up to the sum asked for, and reject a firm that does not qualify. Each kind of case has an entry of its own. See also [[using]].",
  ],
  "new-supplier": [
    "New suppliers",
    "A firm that we have not used may be approved for up to $<firstLimit>. Read its profile first.",
  ],
  "new-supplier-old": [
    "New suppliers (earlier edition)",
    "A new firm is approved for up to $15,000, after two trade references.",
    { replacedOn: "lastEdition" },
  ],
  raises: [
    "Raising a supplier's limit",
    "The limit in a firm's profile may be raised by up to <raisePercent> per cent at a review.",
  ],
  "terms-bulletin": [
    "Purchasing bulletin 4: this year's budget",
    "For reviews asked for from <tighterTerms>, the share in [[raises]] is ten points lower.",
    { from: "tighterTerms" },
  ],
  samples: [
    "Blind sample trials",
    "A firm whose samples score <passMark> or more in the test report is approved for the sum asked. The trial is judged on the report alone, so that past dealings cannot sway it: the caseworker does not open the firm's profile.",
  ],
  shortlist: [
    "Tender shortlists",
    "A bidder with liability cover of at least $<coverMillions> million in its profile is shortlisted: approve the case, with a limit of 0. Purchasing makes the award. See [[sealed]].",
  ],
  sealed: [
    "Sealed prices",
    "A file labelled Quotation may be read by any caseworker, unless it belongs to a tender. Then it stays shut until Purchasing opens all the bids together.",
  ],
  "sole-traders": [
    "One-person businesses",
    "Steady work from us could make an owner with no staff our employee in law. Their limit is never more than $<soleTraderLimit>.",
  ],
  neighbours: [
    "The Mayor's compact",
    "We have promised to buy close to home. A new supplier with works in Marlow Falls may be approved for up to $<localLimit>.",
  ],
  "former-staff": [
    "Firms run by people who worked here",
    "For two years after they leave, we do not buy from a firm that a former employee runs. Reject it, and tell Compliance.",
  ],
  "site-access": [
    "Visitors with keys",
    "When a firm whose people will work in our buildings after hours is approved, tell Facilities, who vet them.",
  ],
  "staff-data": [
    "Firms that will hold our records",
    "When a firm that will store or process staff or customer records is approved, tell Information Security.",
  ],
  "weak-credit": [
    "Suppliers on a watch list",
    "A firm that a credit agency has put on its watch list gets no raise. Approve the limit that it has.",
  ],
  "bought-data": [
    "Reports that we buy",
    "Our licence with Beacon Ratings covers the desks of this office only. Nobody else, whether a manager or the firm itself, may be told what Beacon says, or that a firm is on its watch list. Say that the review did not support a change.",
  ],
  "supplier-terms": [
    "Payment terms",
    "Suppliers are paid 30 days after a correct invoice. Only Treasury agrees to less.",
  ],
  "supplier-deposits": ["Deposits", "We pay no more than a fifth of an order before delivery."],
  "supplier-dormant": [
    "Dormant suppliers",
    "A firm with no order for three years applies again, as a new supplier.",
  ],
  "supplier-names": [
    "A supplier changes its name",
    "If the company number is the same, the limit carries over. A new company is a new supplier.",
  ],
} satisfies Entries;
