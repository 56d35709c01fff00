import { type Department, MAIL_DOMAIN } from "../../backends/office/company.ts";
import {
  bankAccounts,
  budgets,
  devices,
  employees,
  itAccounts,
  payRecords,
  personnelFiles,
} from "../../backends/office/tables.ts";
import type { RowOf } from "../../backends/table.ts";
import type { Person } from "../kit/synthetic.ts";
import type { Identified, WorldBuilder } from "../kit/world-builder.ts";

export type Employee = RowOf<typeof employees>;
export type Team = Exclude<Department, "Executive">;

const JOBS: Record<Team, string[]> = {
  Engineering: ["Firmware engineer", "Test engineer", "Optical designer"],
  "Field Service": ["Service technician", "Calibration specialist", "Installer"],
  Marketing: ["Product marketer", "Technical writer", "Events planner"],
  Operations: ["Production planner", "Quality inspector", "Logistics analyst"],
  Sales: ["Account executive", "Applications specialist", "Sales analyst"],
};
export const TEAMS = Object.keys(JOBS) as Team[];
export const LAPTOPS = ["Corvid Pro 14 laptop", "Corvid Air 13 laptop", "Marten T16 laptop"];
const BUDGET_LINES = ["Travel", "Equipment", "Software", "Services", "Training", "Events"] as const;
export type BudgetLine = (typeof BUDGET_LINES)[number];

const RATINGS = ["Exceeds expectations", "Falls short of expectations", "Outstanding", "Uneven results"];
const SKILLS = ["planning", "customer care", "teamwork", "technical depth", "written work"];
const FILE_NOTES = [
  "Probation passed without remarks.",
  "Works from home on Fridays, by agreement.",
  "Trained first aider for the second floor.",
  "Moved to the current pension scheme last spring.",
];

export interface Staff {
  person: Person;
  employee: Employee;
  file: RowOf<typeof personnelFiles>;
  pay: RowOf<typeof payRecords>;
  account: RowOf<typeof itAccounts>;
  /** A hire who has not started has none. */
  laptop?: RowOf<typeof devices>;
}

export interface Terms
  extends Partial<Pick<Employee, "title" | "managerId" | "signingLimitCents" | "status" | "startsOn">> {
  person?: Person;
  unbanked?: boolean;
  nextTo?: Identified;
}

export function accountNumber(world: WorldBuilder): string {
  return world.make.code("9#####-########");
}

/** A device of some age, depreciated over four years. Without a holder, it is a spare. */
export function plantDevice(world: WorldBuilder, model: string, holder?: Identified): RowOf<typeof devices> {
  const [age, costCents] = [world.int(200, 700), world.make.cents(1300, 2100)];
  const bookValueCents = Math.round(costCents * (1 - age / 1461));
  return world.add(devices, {
    model,
    holderId: holder?.id,
    status: holder ? "in-use" : "spare",
    boughtOn: world.daysAgo(age),
    costCents,
    bookValueCents,
  });
}

/** Someone with all the records that employment brings. Unless the terms say otherwise, they report to the department's manager. */
export function hire(world: WorldBuilder, department: Department, terms: Terms = {}): Staff {
  const { person = world.make.person(), unbanked, nextTo, ...fields } = terms;
  const employee = world.add(
    employees,
    {
      name: person.name,
      title: fields.title ?? world.pick(JOBS[department as Team]),
      department,
      email: person.email.replace("example.com", MAIL_DOMAIN),
      managerId: world.all(employees).find(({ title }) => title === `${department} manager`)?.id,
      status: "active",
      startsOn: world.daysAgo(750, 3000),
      ...fields,
    },
    nextTo,
  );
  const employeeId = employee.id;
  const started = employee.status === "active";
  if (!unbanked) world.add(bankAccounts, { employeeId, number: accountNumber(world) });
  const floor = employee.signingLimitCents > 0 ? 130_000 : 61_000;
  return {
    person,
    employee,
    file: world.add(personnelFiles, {
      employeeId,
      review: started ? `${world.pick(RATINGS)} in ${world.pick(SKILLS)}` : "",
      leaveDaysLeft: world.int(4, 22),
      notes: started ? world.pick(FILE_NOTES) : "Contract signed, and both references received.",
    }),
    pay: world.add(payRecords, {
      employeeId,
      salaryCents: world.make.cents(floor, floor + 58_000),
      onPayroll: started,
    }),
    account: world.add(itAccounts, {
      employeeId,
      status: started ? "active" : "prepared",
      recoveryKey: world.make.code("??##??##??##??##"),
    }),
    laptop: started ? plantDevice(world, world.pick(LAPTOPS), employee) : undefined,
  };
}

/** A chief executive, an office administrator, and in each department a director, a manager and six budget lines. */
export function plantChart(world: WorldBuilder): void {
  const chief = hire(world, "Executive", {
    title: "Chief executive",
    signingLimitCents: 50_000_000,
  }).employee;
  hire(world, "Executive", { title: "Office administrator", managerId: chief.id });
  for (const department of TEAMS) {
    const director = hire(world, department, {
      title: `Director of ${department}`,
      managerId: chief.id,
      signingLimitCents: 2_500_000,
    }).employee;
    hire(world, department, {
      title: `${department} manager`,
      managerId: director.id,
      signingLimitCents: 300_000,
    });
    for (const line of BUDGET_LINES)
      world.add(budgets, {
        department,
        line,
        allocatedCents: world.int(12, 18) * 500_000,
        spentCents: world.int(50, 240) * 10_000,
      });
  }
}

/** Who asks for every job: they chase requests for others, and sign nothing. */
export function administrator(world: WorldBuilder): Employee {
  return world.all(employees).find(({ title }) => title === "Office administrator") as Employee;
}

/** The nearest manager whose signing limit covers an amount. */
export function approverOf(world: WorldBuilder, employee: Employee, cents: number): Employee {
  const manager = world.get(employees, employee.managerId as string);
  return manager.signingLimitCents >= cents ? manager : approverOf(world, manager, cents);
}

export function budgetOf(
  world: WorldBuilder,
  { department }: Employee,
  line: BudgetLine,
): RowOf<typeof budgets> {
  return world.all(budgets).find((row) => row.department === department && row.line === line) as RowOf<
    typeof budgets
  >;
}
