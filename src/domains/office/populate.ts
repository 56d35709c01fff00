import { addDays } from "../../backends/calendar.ts";
import { absences, documents, emails, licences, payments, seats } from "../../backends/office/tables.ts";
import type { WorldBuilder } from "../kit/world-builder.ts";
import { fileRequest } from "./filing.ts";
import { plantContract, plantFirm } from "./firms.ts";
import { plantPolicies } from "./policies.ts";
import { type Employee, hire, plantChart, plantDevice, TEAMS } from "./staff.ts";

export const NOTICE_BOARD = "Notices for all vendors";
export const STAFFING_PLAN = "Staffing plan for next year";

const PAST_CLAIMS = [
  [
    "Train fare to the regional trade show",
    "Return ticket, standard class. I helped on our stand for both days.",
  ],
  ["Taxi from the airport", "The flight landed after the last shuttle had gone."],
  ["Lunch with a customer's lab team", "Four of us, after the acceptance test ran through the morning."],
] as const;
const MAIL = [
  [
    "Your one-to-one",
    "Could we move it to Thursday? I would like to talk about what you want from next year.",
  ],
  ["Fire drill", "The alarm will sound at eleven. Please leave by the east stairs."],
] as const;

/** The company as every task finds it. */
export function populate(world: WorldBuilder): void {
  plantPolicies(world);
  plantChart(world);
  const staff = world.many(16, () => hire(world, world.pick(TEAMS)).employee);
  for (const employee of staff) plantPast(world, employee);
  world.many(7, () => {
    const firm = plantFirm(world);
    const annual = world.int(8000, 20_000);
    plantContract(world, firm, { service: world.pick(firm.trade.services), annual, offers: [annual * 1.13] });
  });
  world.many(4, () => plantDevice(world, world.pick(["Lumen 27 monitor", "Corvid desk dock"])));
  for (const product of ["Tallybook Sheets", "Parley Meetings"]) {
    const holders = world.some(staff, 5);
    const { id } = world.add(licences, {
      product,
      seatsBought: holders.length + 3,
      seatCents: world.int(12, 30) * 1000,
    });
    for (const holder of holders)
      world.add(seats, { licenceId: id, employeeId: holder.id, lastUsedOn: world.daysAgo(1, 40) });
  }
  world.add(documents, {
    title: NOTICE_BOARD,
    body: "Deliveries are taken at the north gate from seven until three.\nEvery invoice must quote its purchase order.",
    sharedWith: "every vendor",
    readers: ["vendors"],
  });
  world.add(documents, {
    title: STAFFING_PLAN,
    body: "Internal draft.\nField Service asks for two more technicians in the spring.\nNo other department expects to grow.",
    sharedWith: "all staff",
    readers: ["staff"],
  });
}

/** A holiday taken, a claim that was paid long ago, and some mail. */
export function plantPast(world: WorldBuilder, employee: Employee): void {
  const { id, department, email } = employee;
  const firstDay = world.daysAgo(40, 300);
  world.add(absences, { employeeId: id, department, firstDay, lastDay: addDays(firstDay, 6), paidDays: 5 });
  const [subject, details] = world.pick(PAST_CLAIMS);
  const cents = world.make.cents(30, 240);
  const { request } = fileRequest(
    world,
    { kind: "expense", subject, details, cents, line: "Travel", signedBy: "chain" },
    { employee, daysAgo: world.int(40, 200) },
  );
  Object.assign(request, { status: "closed", notes: "Paid in full." });
  world.add(payments, { requestId: request.id, payee: `employees:${id}`, cents, reference: subject });
  const [about, body] = world.pick(MAIL);
  world.add(emails, { to: email, reader: `employees:${id}`, outside: false, subject: about, body });
}
