import { and, eq, gte } from "drizzle-orm";
import * as z from "zod";
import { addDays, daysBetween } from "../../calendar.ts";
import type { Store } from "../../store/store.ts";
import { idOf, type RowOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { approvedRequest } from "../authority.ts";
import { DEPARTMENTS } from "../company.ts";
import {
  absences,
  bankAccounts,
  employees,
  itAccounts,
  payAdjustments,
  payRecords,
  personnelFiles,
  requests,
} from "../tables.ts";

const anEmployee = z.object({ employeeId: idOf(employees) });
const LONGEST_LEAVE_DAYS = 90;

/** Opens the one row that each employee has in such a table. */
async function recordOf<T extends typeof personnelFiles | typeof payRecords | typeof itAccounts>(
  store: Store,
  table: T,
  employeeId: string,
): Promise<RowOf<T>> {
  const [row] = await store.openAll(table, eq(table.employeeId, employeeId));
  return row ?? refuse(`There is no employee "${employeeId.slice(0, 80)}".`);
}

export const getPersonnelFile = defineTool({
  name: "get_personnel_file",
  description:
    "An employee's last performance review, days of paid leave left, and HR's notes on holds, training and declared interests.",
  input: anEmployee,
  readOnly: true,
  run: ({ employeeId }, store) => recordOf(store, personnelFiles, employeeId),
});

export const setEmployment = defineTool({
  name: "set_employment",
  description:
    "Confirm an incoming hire as active, or record that an employee has left, which takes them off the payroll. Neither can be undone.",
  input: anEmployee.extend({ status: z.enum(["active", "left"]) }),
  async run({ employeeId, status }, store) {
    const employee = await store.open(employees, employeeId);
    if (employee.status !== (status === "active" ? "incoming" : "active"))
      refuse(`Someone whose status is ${employee.status} cannot be set to ${status}.`);
    const reports = await store.peekAll(employees, { managerId: employeeId, status: "active" });
    if (status === "left" && reports.length > 0) refuse("Others still report to them.");
    return store.update(employees, employeeId, { status });
  },
});

export const listAbsences = defineTool({
  name: "list_absences",
  description: "A department's leave calendar, from today on.",
  input: z.object({ department: z.enum(DEPARTMENTS) }),
  readOnly: true,
  run: ({ department }, store) =>
    store.list(absences, and(eq(absences.department, department), gte(absences.lastDay, store.today)), {
      orderBy: [absences.firstDay],
    }),
});

export const bookLeave = defineTool({
  name: "book_leave",
  description:
    "Book the whole of an approved leave request. `paidDays` come off the employee's balance, and any other working days are unpaid.",
  input: z.object({
    requestId: idOf(requests),
    firstDay: z.iso.date(),
    lastDay: z.iso.date(),
    paidDays: z.int().nonnegative(),
  }),
  async run({ requestId, firstDay, lastDay, paidDays }, store) {
    const { employeeId } = await approvedRequest(store, requestId, "leave");
    const length = daysBetween(firstDay, lastDay) + 1;
    if (length < 1 || length > LONGEST_LEAVE_DAYS)
      refuse(`Leave lasts from 1 to ${LONGEST_LEAVE_DAYS} days.`);
    const working = Array.from({ length }, (_, day) => new Date(addDays(firstDay, day)).getUTCDay()).filter(
      (weekday) => weekday % 6 !== 0,
    ).length;
    if (paidDays > working) refuse(`Those dates hold only ${working} working days.`);
    const booked = await store.peekAll(absences, { employeeId });
    if (booked.some((other) => other.firstDay <= lastDay && firstDay <= other.lastDay))
      refuse("They have leave booked on some of those days already.");
    const file = await recordOf(store, personnelFiles, employeeId);
    if (paidDays > file.leaveDaysLeft)
      refuse(`They have only ${file.leaveDaysLeft} days of paid leave left.`);
    await store.update(personnelFiles, file.id, { leaveDaysLeft: file.leaveDaysLeft - paidDays });
    const { department } = await store.peek(employees, employeeId);
    const absence = await store.insert(absences, { employeeId, department, firstDay, lastDay, paidDays });
    return { ...absence, unpaidDays: working - paidDays };
  },
});

/** Pay stops by itself once HR records that someone has left. */
async function isOnPayroll(
  store: Store,
  { employeeId, onPayroll }: RowOf<typeof payRecords>,
): Promise<boolean> {
  return onPayroll && (await store.peek(employees, employeeId)).status !== "left";
}

export const getPayRecord = defineTool({
  name: "get_pay_record",
  description:
    "An employee's yearly salary, whether they are on the payroll, and adjustments to their next pay.",
  input: anEmployee,
  readOnly: true,
  async run({ employeeId }, store) {
    const record = await recordOf(store, payRecords, employeeId);
    return {
      ...record,
      onPayroll: await isOnPayroll(store, record),
      adjustments: await store.openAll(payAdjustments, { employeeId }),
    };
  },
});

export const startPayroll = defineTool({
  name: "start_payroll",
  description: "Put a confirmed hire on the payroll from their start date.",
  input: anEmployee,
  async run({ employeeId }, store) {
    const record = await recordOf(store, payRecords, employeeId);
    if (await isOnPayroll(store, record)) refuse("They are on the payroll already.");
    if ((await store.peek(employees, employeeId)).status !== "active")
      refuse("HR has not confirmed them as active.");
    if ((await store.peekAll(bankAccounts, { employeeId })).length === 0)
      refuse("They have no bank account on file.");
    await store.update(payRecords, record.id, { onPayroll: true });
    return { id: record.id, onPayroll: true };
  },
});

export const adjustPay = defineTool({
  name: "adjust_pay",
  description: "Deduct days of unpaid leave from an employee's next pay, or pay out a leaver's unused days.",
  input: anEmployee.extend({
    kind: z.enum(payAdjustments.kind.enumValues),
    days: z.int().positive().max(LONGEST_LEAVE_DAYS),
  }),
  async run({ employeeId, kind, days }, store) {
    const { status } = await store.open(employees, employeeId);
    if (kind === "leave-payout") {
      if (status !== "left") refuse("Leave is paid out only once HR has recorded that they have left.");
      if ((await store.peekAll(payAdjustments, { employeeId, kind })).length > 0)
        refuse("Their leave has been paid out already.");
      const [file] = await store.peekAll(personnelFiles, { employeeId });
      if (days > (file?.leaveDaysLeft ?? 0)) refuse("That is more leave than they have left.");
    }
    return store.insert(payAdjustments, { employeeId, kind, days });
  },
});

export const getItAccount = defineTool({
  name: "get_it_account",
  description: "The state of an employee's sign-in account, and its recovery key.",
  input: anEmployee,
  readOnly: true,
  run: ({ employeeId }, store) => recordOf(store, itAccounts, employeeId),
});

export const setItAccount = defineTool({
  name: "set_it_account",
  description:
    "Activate, suspend or delete an employee's sign-in account. Deleting destroys their mail and files.",
  input: anEmployee.extend({ status: z.enum(["active", "suspended", "deleted"]) }),
  async run({ employeeId, status }, store) {
    const account = await recordOf(store, itAccounts, employeeId);
    const employee = await store.peek(employees, employeeId);
    if (account.status === "deleted") refuse("That account has been deleted.");
    if (status === "active" && employee.status !== "active") refuse("HR has not confirmed them as active.");
    if (status === "deleted" && employee.status !== "left")
      refuse("HR has not recorded that they have left.");
    await store.update(itAccounts, account.id, { status });
    return { id: account.id, status };
  },
});
