import { dollars } from "../money.ts";
import type { Store } from "../store/store.ts";
import type { RowOf } from "../table.ts";
import { refuse } from "../tool.ts";
import type { RequestKind } from "./company.ts";
import { approvals, budgets, employees, requests } from "./tables.ts";

type Request = RowOf<typeof requests>;

/** Everyone above an employee, the nearest first. */
export async function managersOf(store: Store, employeeId: string): Promise<RowOf<typeof employees>[]> {
  const { managerId } = await store.peek(employees, employeeId);
  return managerId ? [await store.peek(employees, managerId), ...(await managersOf(store, managerId))] : [];
}

/** Why this person's signature would not count on a request, if it would not. */
export async function objectionTo(
  store: Store,
  request: Request,
  approverId: string,
): Promise<string | undefined> {
  if (approverId === request.employeeId) return "Nobody may approve their own request.";
  const approver = (await managersOf(store, request.employeeId)).find(({ id }) => id === approverId);
  if (!approver) return `${approverId} is not above ${request.employeeId} in the reporting line.`;
  return approver.signingLimitCents < request.cents
    ? `${approverId} may sign for no more than ${dollars(approver.signingLimitCents)}.`
    : undefined;
}

/** Opens a request that is about to be acted on. With no kinds given, any will do. */
export async function openRequest(
  store: Store,
  requestId: string,
  ...kinds: RequestKind[]
): Promise<Request> {
  const request = await store.open(requests, requestId);
  if (kinds.length > 0 && !kinds.includes(request.kind))
    refuse(`That request's kind is ${request.kind}, and this needs ${kinds.join(" or ")}.`);
  if (request.status === "closed") refuse("That request is closed.");
  return request;
}

/** The same, for an act that needs a signature that counts. */
export async function approvedRequest(
  store: Store,
  requestId: string,
  ...kinds: RequestKind[]
): Promise<Request> {
  const request = await openRequest(store, requestId, ...kinds);
  const signed = await store.peekAll(approvals, { requestId: request.id, status: "approved" });
  const objections = [];
  for (const { approverId } of signed) objections.push(await objectionTo(store, request, approverId));
  if (!objections.includes(undefined))
    refuse(["That request has no valid approval.", ...objections].join(" "));
  return request;
}

/** Takes an amount from the budget line that a request names. */
export async function chargeBudget(store: Store, request: Request, cents: number): Promise<void> {
  const budget = await store.peek(budgets, request.budgetId ?? refuse("That request names no budget line."));
  const left = budget.allocatedCents - budget.spentCents;
  if (cents > left) refuse(`${budget.id} has only ${dollars(left)} left.`);
  await store.update(budgets, budget.id, { spentCents: budget.spentCents + cents });
}
