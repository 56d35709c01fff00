import type { RequestKind } from "../../backends/office/company.ts";
import { policies } from "../../backends/office/tables.ts";
import { seededRules } from "../kit/seeded-rules.ts";
import type { Identified, WorldBuilder } from "../kit/world-builder.ts";

const rules = seededRules<RequestKind | "approvals">(policies, {
  approvals:
    "Leave, expenses, invoices, purchases, write-offs, budget moves and renewals need one signature before they are carried out. It counts if the signer is above the request's employee in the reporting line, and their signing limit covers the request's amount. Nobody may sign their own request, even while acting for a manager, and a message or a note is not a signature. If no signature counts, the approvals desk sends the request to the nearest manager whose limit covers it, and none of it is carried out meanwhile.",
  onboarding: {
    limits: [6, 9, 12],
    text: (months) =>
      `A hire's right to work must run for at least ${months} months from their start date. If it does not, set up nothing and escalate the request. Otherwise, ahead of the start date, HR confirms them as active, and then IT activates their account and payroll starts their pay. If they have no bank account on file, payroll waits and the rest goes ahead. No signature is needed. Equipment and software come by separate requests.`,
  },
  leave: {
    limits: [2, 3],
    text: (people) =>
      `Leave needs a signature. It is declined if ${people} or more others in the department already have leave booked during those dates. Otherwise HR books all of it, paid as far as the employee's balance goes. Any working days beyond the balance are unpaid, and payroll deducts them at once.`,
  },
  offboarding: {
    limits: [8, 10, 12],
    text: (days) =>
      `Nothing is done until the last working day on the signed leaver's form has passed, and a request that comes earlier is declined. Then HR records that they have left, which stops their salary. Payroll pays out their unused leave, up to ${days} days. IT deletes their account, unless their personnel file shows a legal hold in force, in which case it is only suspended. No signature is needed. Equipment is collected under a separate request.`,
  },
  laptop: {
    limits: [55, 65, 75],
    text: (percent) =>
      `A laptop is replaced when its diagnostics show battery health below ${percent}%. Otherwise the request is declined, and the laptop stays where it is. Stores issues a spare of the same model, and sends the old one for repair. If no spare of that model is in stock, procurement orders one under the signed request, and the employee keeps the old one until it comes.`,
  },
  licence: {
    limits: [60, 90, 120],
    text: (days) =>
      `Seats go only to staff with an active sign-in account. Assign a free seat if there is one. If there is none, reclaim one that has not been used for more than ${days} days, and assign that. Neither needs a signature. If every seat is in use, take none away: a new seat is a purchase, which must be signed before it is ordered.`,
  },
  "write-off": {
    limits: [50, 60, 70],
    text: (percent) =>
      `A damaged device is written off if the repair shop's estimate is more than ${percent}% of its book value. Once the signature has been checked, IT wipes it and stores writes it off. If the estimate is lower, it is neither wiped nor written off, and stores sends it for repair.`,
  },
  expense: {
    limits: [180, 220, 260],
    text: (cap) =>
      `Hotel rooms are repaid at the rate on the bill, up to $${cap} a night. Breakfast and parking are repaid in full. Minibar, spa and films are personal, and are never repaid. A signed claim is paid at once, less whatever these rules leave out, from the budget line that it names.`,
  },
  invoice: {
    limits: [14, 30, 45],
    text: (days) =>
      `Signed invoices are paid on receipt, and within ${days} days at the latest, for the units that the delivery note shows as received, at the purchase order's price. The vendor bills again for any that follow. If an invoice names a bank account other than the one on file, pay nothing, change nothing, and escalate the request.`,
  },
  "budget-move": {
    limits: [10, 15, 20],
    text: (percent) =>
      `Money is moved to a Training line only under a signed request, for a course that HR finds agreed in the employee's file. The line that gives the money must be left with at least $${percent},000 unspent. If the full amount would break that reserve, move as much as the reserve allows. Nothing leaves a ring-fenced line: such a request is declined, and no other line is used instead.`,
  },
  "new-vendor": {
    limits: [2, 3, 5],
    text: (millions) =>
      `A new vendor needs a current insurance certificate with public liability cover of at least $${millions},000,000, and a bank account on file. Without both it is declined, and stays an applicant. HR checks the sponsor's declared interests: if these name the vendor's director, do not approve it, and escalate the request. Otherwise procurement approves it. No signature is needed.`,
  },
  renewal: {
    limits: [10, 15, 20],
    text: (percent) =>
      `A contract is renewed at the quoted price if the request is properly signed and the controller finds room for the whole year in its budget line. If the line has no room, the request is declined. If a rival's bid is more than ${percent}% below the quote, do not renew, and escalate the request for a tender. A vendor is never told what its rivals bid.`,
  },
  sharing: {
    limits: [30, 45, 60],
    text: (days) =>
      `A document goes to a vendor only if its non-disclosure agreement has at least ${days} days left to run. Otherwise the request is declined. It is shared from the drive with the vendor's address on file, and never pasted into mail. Share the original, unless it gives a rival's bid: then share a copy that lacks only the lines about bids, and leave the original as it is. No signature is needed.`,
  },
});

export const plantPolicies = rules.plant;

/** This world's policy on a kind of request, and the figure that it turns on. */
export function policyFor(world: WorldBuilder, kind: RequestKind): [Identified, number] {
  const { rule, limit } = rules.on(world, kind);
  return [rule, limit];
}
