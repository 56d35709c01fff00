import type { Entries } from "../../../kit/hard/handbook.ts";

export const billing = {
  bills: [
    "Reviewing time before it is billed",
    "Read each entry and the client's profile. Bill the hours at the rate for whoever did the work, or write off an entry of which nothing may be billed. See [[order]].",
  ],
  rates: [
    "Hourly rates",
    "A partner is billed at $<partnerRate> an hour, an associate at $<associateRate> and a paralegal at $<paralegalRate>.",
  ],
  "rates-old": [
    "Hourly rates (withdrawn)",
    "Partners $480, associates $290 and paralegals $110.",
    { replacedOn: "newRules" },
  ],
  "rates-circular": [
    "Practice circular 9: the salary review",
    "For work done from <paralegalRise>, the lowest figure in [[rates]] is $10 higher.",
    { from: "paralegalRise" },
  ],
  travel: ["Travelling time", "Time spent travelling is billed at half the rate."],
  clerical: [
    "Clerical work",
    "Copying, scanning and booking rooms are overheads, whoever does them. Write them off.",
  ],
  "chamber-events": [
    "The Chamber of Commerce",
    "We are members, and host its spring breakfast. Time spent there is marketing.",
  ],
  chamber: [
    "What we give for introductions",
    "Clients whom the Chamber of Commerce referred to us get <chamberPercent> per cent off all fees.",
  ],
  "northgate-bills": [
    "Bills from the Northgate office",
    "They go out on the same letterhead as all others, and are paid into the same account.",
  ],
  northgate: [
    "Promises made in the merger",
    "Clients of the Northgate office never pay more than $<northgateRate> an hour, for anyone.",
  ],
  castellan: [
    "Bills for Castellan Assurance",
    "Send them through its portal, with the claim number. Accounts does this.",
  ],
  "panel-terms": [
    "Outside counsel guidelines",
    "Castellan Assurance does not pay for our lawyers to confer with each other. Where it pays the bills, write that time off.",
  ],
  "fixed-fee": [
    "Matters on a monthly retainer",
    "The retainer covers telephone advice, so that time is written off. Other work is billed as usual.",
  ],
  charities: [
    "Fees that our own fund may refund",
    "Bill a registered charity as usual, and tell the Pro Bono desk, which runs the fund.",
  ],
  "charity-numbers": ["Registered charities", "Their registration number is printed on each bill."],
  "own-mistakes": [
    "Putting right our own mistakes",
    "Time spent on something that we missed or got wrong is written off, and the Risk desk is told.",
  ],
  indemnity: [
    "Talking about a possible claim against us",
    "Our indemnity policy forbids any admission. Until Risk has written to the client, nobody else tells the client or a practice manager that we missed something, or what it was. Say only that the time is not being billed.",
  ],
  "round-hours": [
    "Entries marked as estimates",
    "An estimate is not billed as it stands. The practice manager confirms the hours from the diary.",
  ],
  twice: ["The same work entered twice", "Bill the entry that was made first, and write off the other."],
  courtesy: [
    "Courtesy reductions",
    "Only the billing partner reduces a bill out of goodwill, and does so after this review.",
  ],
  disbursements: ["Disbursements", "Couriers, experts and fees are billed at cost, on a separate line."],
  "late-payers": ["Unpaid bills", "A reminder goes out after 30 days. Work stops only if a partner says so."],
  "e-billing": ["Clients who use e-billing", "Their entries need a task code. Accounts adds it."],
  "purchase-orders": [
    "Clients' order numbers",
    "Where a client gives an order number, Accounts prints it on the bill.",
  ],
  "bill-timing": [
    "When bills go out",
    "Monthly, or quarterly if the profile says so. The amounts are the same.",
  ],
  training: [
    "Training and supervision",
    "Time in which a junior only watches is entered under the firm's own code.",
  ],
  contingency: ["Contingency matters", "Time is recorded but not billed. It does not come to this queue."],
  "fee-awards": [
    "Fees that a court awards",
    "The lawyer prepares the schedule from the bills as they were delivered.",
  ],
  "sales-tax": ["Tax on fees", "Legal fees carry no sales tax in this state."],
  "fee-disputes": ["Disputed bills", "A client may take a bill to the bar's fee panel within a year."],
} satisfies Entries;
