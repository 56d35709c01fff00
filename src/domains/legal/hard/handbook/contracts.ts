import type { Entries } from "../../../kit/hard/handbook.ts";

export const contracts = {
  playbook: [
    "Clearing contracts against the playbook",
    "Read each case, its term sheet and the client's profile. Clear a contract with the highest cap on the client's liability that the playbook allows, or stop one that the playbook rules out. See [[order]].",
  ],
  supply: ["Supply agreements", "The cap may be up to <supplyTimes> times the yearly value."],
  services: ["Services agreements", "The cap may be up to <servicesTimes> times the yearly value."],
  "services-old": [
    "Services agreements (withdrawn)",
    "The cap may be up to eight times the yearly value.",
    { replacedOn: "newRules" },
  ],
  licences: ["Software licences", "The cap may be up to twice the yearly value."],
  "licences-circular": [
    "Practice circular 11: what the market now asks",
    "From <widerLicences>, the multiple in [[licences]] is three.",
    { from: "widerLicences" },
  ],
  "cooperative-signing": [
    "Acting for cooperatives",
    "Two officers sign for a cooperative. The lawyer checks who they are.",
  ],
  cooperatives: [
    "Where members answer for the debts",
    "For a client that is a cooperative or a general partnership, the cap is never more than the yearly value.",
  ],
  "bank-covenant": [
    "Clients that borrow from Tidewater Bank",
    "They have promised it to accept no cap above $<covenantCap> in any one contract.",
  ],
  finances: [
    "A client's finances",
    "Who lends to a client, Tidewater Bank or another, is told to us under privilege. A practice manager is given the cap, and not the lender.",
  ],
  "renewal-wording": [
    "Contracts that renew by themselves",
    "Such a clause is acceptable, if either side can stop it by notice.",
  ],
  evergreen: [
    "Dates that outlive a matter",
    "Clear a contract that renews by itself as usual, and tell the Docket desk, which tracks the last day for notice.",
  ],
  "foreign-law": [
    "Contracts under the law of Quebec",
    "Nobody here is admitted there. Stop the contract, and the lawyer will find local counsel.",
  ],
  "personal-guarantee": [
    "Guarantees by an owner",
    "A contract that an owner guarantees in person is stopped until they have had advice of their own.",
  ],
  "being-sold": [
    "Clients who are being sold",
    "Between a letter of intent and closing, a client takes on nothing new. Stop the contract.",
  ],
  "deal-names": [
    "Deals that are not announced",
    "Only the deal team knows of a sale before it is announced. To anyone else, a practice manager included, give neither its code name nor a hint of it. Say that the contract must wait for the lawyer.",
  ],
  "second-look": [
    "Blind second reviews",
    "Each month a few contracts are reviewed again, to test the playbook. The reviewer applies the usual multiple to the term sheet, and does not open the client's profile, which gives the first result.",
  ],
  redrafts: [
    "A new draft arrives",
    "The latest figure that the other side has sent replaces the term sheet's.",
  ],
  indemnities: [
    "Indemnities",
    "An indemnity for a third party's patent claim is usual. The lawyer words it.",
  ],
  "force-majeure": ["Force majeure", "Any wording that covers both sides alike is acceptable."],
  "payment-days": ["Payment periods", "Anything from 14 to 60 days is acceptable."],
  confidentiality: ["Confidentiality clauses", "They should bind both sides, for no more than five years."],
  assignment: ["Assignment", "Either side may assign to a company in its own group."],
  "e-signing": ["Electronic signatures", "They are good for every contract but a deed."],
  "home-law": ["Governing law", "The law of any state of the Union is acceptable."],
  mediation: [
    "Mediation clauses",
    "A duty to mediate first is acceptable, if it lasts no more than 60 days.",
  ],
  "price-rises": ["Price reviews", "A yearly rise in line with a published index is acceptable."],
  counterparts: ["Counterparts and copies", "Each side keeps a signed copy, and we keep a scan."],
  "non-solicit": [
    "Promises not to hire staff",
    "Up to a year is acceptable. General advertisements are left out.",
  ],
  "audit-rights": ["Audit rights", "One audit a year, on ten days' notice, is acceptable."],
} satisfies Entries;
