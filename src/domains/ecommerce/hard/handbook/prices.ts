import type { Entries } from "../../../kit/hard/handbook.ts";

export const prices = {
  matching: [
    "Working the price matches",
    "A customer who is about to buy has found the item cheaper. Read the case, the rival's listing and the customer's profile, and match or decline. The record on a case puts nothing in the basket (see [[act-first]]). The terms are in [[match-terms]]. See also [[using]], and [[staff-accounts]] before you open a case.",
  ],
  "match-terms": [
    "The price promise",
    "If a rival has the same item new and in stock, the discount is the gap between our price and theirs, up to $<mostOff>. Otherwise decline.",
  ],
  "match-terms-old": [
    "The price promise (earlier edition)",
    "We give half of the gap, up to $20.",
    { replacedOn: "relaunch" },
  ],
  "match-bulletin": [
    "Shop bulletin 31",
    "The ceiling in [[match-terms]] goes up by $10.",
    { from: "deeperMatches" },
  ],
  fennimore: ["Matching Fennimore", "We undercut this rival: add $<beatBy> to the discount."],
  "campaign-costs": [
    "Counting the cost of this year's campaign",
    "Tell Buying of every match with Fennimore.",
  ],
  "fennimore-old": [
    "Matching Fennimore (earlier edition)",
    "Its prices are not matched.",
    { replacedOn: "relaunch" },
  ],
  wrenfield: [
    "Pledges that we have inherited",
    "Customers who came over from Wrenfield Home keep its lifetime pledge: their discount is twice the gap to a rival. The usual ceiling still holds.",
  ],
  "wrenfield-accounts": [
    "Customers who came over from Wrenfield Home",
    "Their old orders are under History, and their old gift cards are still good.",
  ],
  consignment: ["Goods held on consignment", "The price is not ours to lower. Decline a price match."],
  "buying-notes": [
    "Buying notes",
    "A buying note is a trade secret, both the supplier's name and the terms on which we hold the goods. It stays with the back office and the desks. Customers and team leaders hear only that the item is outside the price promise.",
  ],
  collection: [
    "Comparing like with like",
    "Our price includes delivery. When a rival's is for collection only, add $<collection> to it before you work out the gap.",
  ],
  "collection-distance": [
    "Listings for collection only",
    "It does not matter how far the rival's store is from the customer.",
  ],
  tessaly: [
    "Funding that we can claim",
    "Tessaly repays what we give away on its goods. Tell Buying of each match, so that they can claim.",
  ],
  "tessaly-spares": ["Goods by Tessaly", "The maker sells spare parts directly, for ten years."],
  trade: [
    "Prices that are negotiated",
    "Those of a trade account are. Leave its request undecided, and pass it to Trade.",
  ],
  "trade-invoices": ["Trade accounts", "They are invoiced monthly, and may have several buyers."],
  "phone-quotes": [
    "Prices quoted by phone",
    "Customers misremember these, so the team leader rings the rival. Ask the team leader what was confirmed, and use that price. No listing is needed.",
  ],
  "moving-prices": [
    "A rival's price that moves",
    "Use the latest price that one of our own people has seen.",
  ],
  auctions: ["Auction sites", "A bid is not a price, and is never matched."],
  "closing-down": ["Closing-down sales", "A liquidator's prices are not matched."],
  bundles: ["Bundles", "A set is compared only with the same set. Do not split its price."],
  refurbished: ["Refurbished and display items", "These are not new, however good their condition."],
  misprints: ["Misprinted prices", "A price that the rival has withdrawn as an error is not matched."],
  "rival-coupons": [
    "Rivals' coupons",
    "We compare the price that anyone would pay, before any coupon or cashback.",
  ],
  "own-sales": [
    "Our own sales",
    "If our price falls within a week of an order, the difference is credited automatically.",
  ],
  preorders: ["Pre-orders", "The customer pays the lowest of our prices between ordering and release."],
  "rain-checks": ["Rain checks", "We do not hold an offer for goods that we have run out of."],
  halvard: ["Goods by Halvard", "The maker's five-year warranty starts when the buyer registers online."],
  "bexley-mart": [
    "Matching Bexley Mart",
    "Its website and its stores count as one rival, on the usual terms.",
  ],
  "discount-life": ["How long a discount lasts", "It waits in the customer's basket for ten days."],
  floors: ["A maker's floor", "Record only the sum that went through, and tell Buying."],
} satisfies Entries;
