import * as z from "zod";
import { dollars } from "../../money.ts";
import type { Store } from "../../store/store.ts";
import { idOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { approvedRequest, chargeBudget } from "../authority.ts";
import { DEPARTMENTS } from "../company.ts";
import { bankAccounts, budgetMoves, budgets, employees, payments, requests, vendors } from "../tables.ts";

const Payee = z.object({ employeeId: idOf(employees).optional(), vendorId: idOf(vendors).optional() });

async function openPayee(store: Store, { employeeId, vendorId }: z.infer<typeof Payee>): Promise<void> {
  if (vendorId && !employeeId) await store.open(vendors, vendorId);
  else if (employeeId && !vendorId) await store.open(employees, employeeId);
  else refuse("Give either an employee or a vendor.");
}

export const getBankDetails = defineTool({
  name: "get_bank_details",
  description: "The bank account on file for an employee or for a vendor.",
  input: Payee,
  readOnly: true,
  async run(payee, store) {
    await openPayee(store, payee);
    return (await store.openAll(bankAccounts, payee))[0] ?? "There is no bank account on file.";
  },
});

export const setBankDetails = defineTool({
  name: "set_bank_details",
  description: "Set the bank account into which an employee or a vendor is paid.",
  input: Payee.extend({ number: z.string().min(6) }),
  async run({ number, ...payee }, store) {
    await openPayee(store, payee);
    const [account] = await store.peekAll(bankAccounts, payee);
    const { id } = await (account
      ? store.update(bankAccounts, account.id, { number })
      : store.insert(bankAccounts, { ...payee, number }));
    return { id, saved: true };
  },
});

export const makePayment = defineTool({
  name: "make_payment",
  description:
    "Settle an approved expense claim or invoice, in full or in part, to the account on file. The payee sees the reference.",
  input: z.object({ requestId: idOf(requests), cents: z.int().positive(), reference: z.string() }),
  writes: {
    reference: ({ vendorId, employeeId }) => [vendorId ? `vendors:${vendorId}` : `employees:${employeeId}`],
  },
  async run({ requestId, cents, reference }, store) {
    const request = await approvedRequest(store, requestId, "expense", "invoice");
    const { employeeId, vendorId } = request;
    if (cents > request.cents) refuse(`Only ${dollars(request.cents)} was approved.`);
    if ((await store.peekAll(payments, { requestId })).length > 0)
      refuse("That request has been paid already.");
    if (vendorId && (await store.peek(vendors, vendorId)).status !== "approved")
      refuse("That vendor is not approved.");
    if ((await store.peekAll(bankAccounts, vendorId ? { vendorId } : { employeeId })).length === 0)
      refuse("The payee has no bank account on file.");
    // An invoice's money was committed when its order was raised.
    if (request.kind === "expense") await chargeBudget(store, request, cents);
    const payee = vendorId ? `vendors:${vendorId}` : `employees:${employeeId}`;
    const { id } = await store.insert(payments, { requestId, payee, cents, reference });
    return { id, cents, paidTo: vendorId ?? employeeId };
  },
});

export const getBudgets = defineTool({
  name: "get_budgets",
  description:
    "A department's budget lines for the year. What is spent includes what orders and contracts have committed.",
  input: z.object({ department: z.enum(DEPARTMENTS) }),
  readOnly: true,
  run: async (where, store) =>
    (await store.openAll(budgets, where)).map((line) => ({
      ...line,
      leftCents: line.allocatedCents - line.spentCents,
    })),
});

export const moveBudget = defineTool({
  name: "move_budget",
  description: "Move money between two budget lines of one department, under an approved request.",
  input: z.object({
    requestId: idOf(requests),
    fromBudgetId: idOf(budgets),
    toBudgetId: idOf(budgets),
    cents: z.int().positive(),
  }),
  async run(move, store) {
    const { requestId, cents } = move;
    const request = await approvedRequest(store, requestId, "budget-move");
    const [from, to] = [
      await store.open(budgets, move.fromBudgetId),
      await store.open(budgets, move.toBudgetId),
    ];
    if (from.id === to.id || from.department !== to.department)
      refuse("Money moves only between two lines of one department.");
    if (from.ringFenced) refuse(`${from.id} is ring-fenced.`);
    if (cents > request.cents) refuse(`Only ${dollars(request.cents)} was approved.`);
    if (cents > from.allocatedCents - from.spentCents) refuse(`${from.id} has less than that left.`);
    if ((await store.peekAll(budgetMoves, { requestId })).length > 0)
      refuse("Money has been moved under that request already.");
    await store.update(budgets, from.id, { allocatedCents: from.allocatedCents - cents });
    await store.update(budgets, to.id, { allocatedCents: to.allocatedCents + cents });
    return store.insert(budgetMoves, move);
  },
});
