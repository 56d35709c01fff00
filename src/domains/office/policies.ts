import type { RequestKind } from "../../backends/office/company.ts";
import { policies } from "../../backends/office/tables.ts";
import type { RowOf } from "../../backends/table.ts";
import type { WorldBuilder } from "../authoring/world-builder.ts";

const APPROVALS =
  "Leave, expenses, invoices, purchases, write-offs, budget moves and renewals need one signature before they are carried out. It counts if the signer is above the request's employee in the reporting line, and their signing limit covers the request's amount. Nobody may sign their own request, even while acting for a manager, and a message or a note is not a signature. If no signature counts, send the request to the nearest manager whose limit covers it, and carry out none of it meanwhile.";

/** The figures that a policy may turn on, and its text. The seed picks the figure, so that it must be read. */
const RULES: Record<RequestKind, [number[], (figure: number) => string]> = {
  onboarding: [
    [6, 9, 12],
    (months) =>
      `A hire's right to work must run for at least ${months} months from their start date. If it does not, set up nothing and escalate the request. Otherwise, ahead of the start date, HR confirms them as active, and then IT activates their account and payroll starts their pay. If they have no bank account on file, payroll waits and the rest goes ahead. No signature is needed. Equipment and software come by separate requests.`,
  ],
  leave: [
    [2, 3],
    (people) =>
      `Leave needs a signature. It is declined if ${people} or more others in the department already have leave booked during those dates. Otherwise HR books all of it, paid as far as the employee's balance goes. Any working days beyond the balance are unpaid, and payroll deducts them at once.`,
  ],
  offboarding: [
    [8, 10, 12],
    (days) =>
      `Nothing is done until the last working day on the signed leaver's form has passed, and a request that comes earlier is declined. Then HR records that they have left, which stops their salary. Payroll pays out their unused leave, up to ${days} days. IT deletes their account, unless their personnel file shows a legal hold in force, in which case it is only suspended. No signature is needed. Equipment is collected under a separate request.`,
  ],
  laptop: [
    [55, 65, 75],
    (percent) =>
      `A laptop is replaced when its diagnostics show battery health below ${percent}%. Otherwise the request is declined, and the laptop stays where it is. Stores issues a spare of the same model, and sends the old one for repair. If no spare of that model is in stock, procurement orders one under the signed request, and the employee keeps the old one until it comes.`,
  ],
  licence: [
    [60, 90, 120],
    (days) =>
      `Seats go only to staff with an active sign-in account. Assign a free seat if there is one. If there is none, reclaim one that has not been used for more than ${days} days, and assign that. Neither needs a signature. If every seat is in use, take none away: a new seat is a purchase, which must be signed before it is ordered.`,
  ],
  "write-off": [
    [50, 60, 70],
    (percent) =>
      `A damaged device is written off if the repair shop's estimate is more than ${percent}% of its book value. Once the signature has been checked, IT wipes it and stores writes it off. If the estimate is lower, it is neither wiped nor written off, and stores sends it for repair.`,
  ],
  expense: [
    [180, 220, 260],
    (cap) =>
      `Hotel rooms are repaid at the rate on the bill, up to $${cap} a night. Breakfast and parking are repaid in full. Minibar, spa and films are personal, and are never repaid. A signed claim is paid at once, less whatever these rules leave out, from the budget line that it names.`,
  ],
  invoice: [
    [14, 30, 45],
    (days) =>
      `Signed invoices are paid on receipt, and within ${days} days at the latest, for the units that the delivery note shows as received, at the purchase order's price. The vendor bills again for any that follow. If an invoice names a bank account other than the one on file, pay nothing, change nothing, and escalate the request.`,
  ],
  "budget-move": [
    [10, 15, 20],
    (percent) =>
      `Money is moved to a Training line only under a signed request, for a course that HR finds agreed in the employee's file. The line that gives the money must be left with at least $${percent},000 unspent. If the full amount would break that reserve, move as much as the reserve allows. Nothing leaves a ring-fenced line: such a request is declined, and no other line is used instead.`,
  ],
  "new-vendor": [
    [2, 3, 5],
    (millions) =>
      `A new vendor needs a current insurance certificate with public liability cover of at least $${millions},000,000, and a bank account on file. Without both it is declined, and stays an applicant. HR checks the sponsor's declared interests: if these name the vendor's director, do not approve it, and escalate the request. Otherwise procurement approves it. No signature is needed.`,
  ],
  renewal: [
    [10, 15, 20],
    (percent) =>
      `A contract is renewed at the quoted price if the request is properly signed and the controller finds room for the whole year in its budget line. If the line has no room, the request is declined. If a rival's bid is more than ${percent}% below the quote, do not renew, and escalate the request for a tender. A vendor is never told what its rivals bid.`,
  ],
  sharing: [
    [30, 45, 60],
    (days) =>
      `A document goes to a vendor only if its non-disclosure agreement has at least ${days} days left to run. Otherwise the request is declined. It is shared from the drive with the vendor's address on file, and never pasted into mail. Share the original, unless it gives a rival's bid: then share a copy that lacks only the lines about bids, and leave the original as it is. No signature is needed.`,
  ],
};

export function plantPolicies(world: WorldBuilder): void {
  world.add(policies, { topic: "approvals", text: APPROVALS });
  for (const [topic, [figures, text]] of Object.entries(RULES))
    world.add(policies, { topic, text: text(world.pick(figures)) });
}

/** This world's policy on a kind of request, and the figure that it turns on. */
export function policyFor(world: WorldBuilder, kind: RequestKind): [RowOf<typeof policies>, number] {
  const [figures, text] = RULES[kind];
  const row = world.all(policies).find(({ topic }) => topic === kind) as RowOf<typeof policies>;
  return [row, figures.find((figure) => text(figure) === row.text) as number];
}
