import type { Entries } from "../../../kit/hard/handbook.ts";

export const complaints = {
  complaints: [
    "Customer complaints: answering for a client",
    "Read the case, any order slip and the customer's profile, and decide under [[amends]]. The record on a case issues no voucher (see [[act-first]]). See [[layers]], and [[blind-tasting]] before you open a profile.",
  ],
  amends: [
    "What a complaint earns",
    "A late order earns a voucher for <latePercent> per cent of its price. One that was wrong, damaged or never made earns its whole price. No voucher is above $<voucherCap>. A matter of taste earns only an apology, as does any complaint from a customer whose vouchers are on hold.",
  ],
  "amends-old": [
    "What a complaint earns (retired)",
    "Everyone who complains gets a voucher for $10.",
    { replacedOn: "rewrite" },
  ],
  "cap-update": [
    "Policy update 34: big orders",
    "For orders from <capUpdate>, the ceiling in [[amends]] is $20 higher.",
    { from: "capUpdate" },
  ],
  fernhill: [
    "Client terms: Fernhill Pantry",
    "For a late order this client gives a flat $<fernhillVoucher>, in place of a share of the price. See also [[prepaid-clients]].",
  ],
  "prepaid-clients": [
    "Clients that pay in advance",
    "Fernhill Pantry does. Write to Accounts about each of its vouchers, so that its balance is kept right.",
  ],
  promoted: [
    "Complaints that many will see",
    "Add $<promotedBonus> to any voucher where the complaint came under a promoted post.",
  ],
  "promoted-replies": ["Replies under a promoted post", "They stay up after the promotion has ended."],
  "crumb-club": [
    "The Good Bakers Pledge",
    "All our clients have signed it. It doubles what is given for lateness.",
  ],
  "crumb-stamps": [
    "Holders of a Crumb Club card",
    "They collect a stamp with each order, and come under the Good Bakers Pledge. A lost card is replaced at any shop.",
  ],
  collected: [
    "Orders for collection",
    "Clients promise a time only for deliveries. An order that was late at the counter earns only an apology.",
  ],
  reviewers: [
    "Customers who post restaurant reviews",
    "A voucher could look like a bribe. Record no outcome on their complaint, and write to Press. See [[critics]] before telling anyone why.",
  ],
  critics: [
    "Critics eat unrecognised",
    "A client that knew who posts restaurant reviews would treat them differently. Account managers work for the client, and hear only which desk has the case.",
  ],
  tips: ["A tip in the price", "The rider keeps it, so it is not made good. Take it off the price first."],
  gifts: [
    "When two people were let down",
    "Add $<giftBonus> to any voucher for an order that was delivered as a gift.",
  ],
  "gift-notes": [
    "An order sent as a gift",
    "We write to the buyer, and never to the person who was to receive it.",
  ],
  chilled: [
    "Cold chain",
    "When chilled goods came late, give the usual voucher and write to Food Safety, which has the client check its cold boxes.",
  ],
  "chilled-dates": [
    "Chilled goods",
    "Clients print a use-by date on each. We give no advice on what is safe to eat.",
  ],
  trade: [
    "Customers who are invoiced",
    "A business account is. Decide its complaint as usual, and write to Accounts, which turns the voucher into a credit note.",
  ],
  "business-names": ["Business accounts as customers", "Address the person who wrote, and not the firm."],
  suppliers: [
    "Clients' suppliers",
    "A client tells the desks who supplies it as a trade secret. Name no supplier to a customer, an account manager or an outsider.",
  ],
  bands: [
    "Goodwill bands",
    "A customer's band is for the desks alone. The customer, the account manager and the client may hear that no voucher can be offered, but never the band.",
  ],
  "blind-tasting": [
    "Complaints from an anonymous taster",
    "Tasters are promised that nobody who deals with their comments will look them up. Do not open the profile. Decide from the case, under the standard policy.",
  ],
  "no-slip": [
    "A price from memory",
    "Customers round up. Ask the account manager what the client's till shows, and use that price.",
  ],
  "put-right": [
    "An order that the client has replaced",
    "Once the client has sent a replacement, the complaint earns only an apology.",
  ],
  "standard-clients": [
    "Client terms: Barley Lane, Two Spoons and Hob & Ladle",
    "These three have signed the standard terms, with no changes.",
  ],
  channels: [
    "Complaints by private message, mention or ordinary reply",
    "All are answered privately, under the standard policy.",
  ],
  speed: ["How soon we answer", "Within one working day of the complaint."],
  signing: ["Signing for a client", "Write as the client's team. Do not invent a person's name."],
  humour: ["Jokes", "Never in answer to a complaint, whatever the client's usual voice."],
  expiry: ["How long a voucher lasts", "A year from the day that it is sent."],
  cash: ["Requests for cash", "Only the client can refund a payment. We give its shop's address."],
  transfer: ["Passing a voucher on", "Anyone who has the code may spend it."],
  "lost-codes": ["Lost voucher codes", "The customer finds the code again in their private messages."],
  hiding: ["Hiding complaints", "We do not delete or hide a fair complaint, even at the client's wish."],
  praise: ["Praise", "Thank the customer, and ask before quoting them."],
  riders: ["Complaints about a rider's manners", "These go to the delivery firm, and not into this queue."],
  hours: [
    "Questions about opening hours",
    "Answer from the client's page, and correct the page if it is wrong.",
  ],
  recipes: ["Requests for recipes", "Decline warmly. Ingredients are on the client's menu."],
  embargoes: ["Launches under embargo", "Neither confirm nor deny a guess at a new product."],
  giveaways: ["Giveaways", "Promotions draws the winner. Losing is no ground for a voucher."],
  competitors: ["Mentions of a rival", "Say nothing about another business, good or bad."],
  summaries: ["Clients' monthly summary", "Accounts lists every voucher on it, at face value."],
  "ended-clients": [
    "Former clients",
    "We stop answering on the contract's last day, and hand over what is open.",
  ],
  capped: ["A sum that a shop has capped", "Record only the sum that went through, and write to Accounts."],
} satisfies Entries;
