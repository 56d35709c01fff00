import { approvals } from "../../backends/office/tables.ts";
import { getReportingLine, searchDirectory } from "../../backends/office/tools/directory.ts";
import {
  getApprovals,
  getPolicy,
  getRequest,
  listRequests,
  requestApproval,
  updateRequest,
} from "../../backends/office/tools/requests.ts";
import { searchVendors } from "../../backends/office/tools/vendors.ts";
import type { Condition } from "../../formats/checkpoint.ts";
import type { Json } from "../../formats/json.ts";
import { approvalsDesk, coordinator } from "../../roles/office.ts";
import { added, changed, check, opened, rubric } from "../kit/checks.ts";
import { decided, type FactName, type Plan } from "../kit/plan.ts";
import type { Ending, Story } from "../kit/workflow.ts";
import type { WorldBuilder } from "../kit/world-builder.ts";
import type { Matter } from "./requests.ts";
import { approverOf } from "./staff.ts";

type Found = Record<"requestId" | "employeeId", FactName>;

/** How every job begins: the coordinator finds the employee or vendor (`partyId`), and reads the request. */
export function findRequest<Facts extends Record<string, Json>>(
  plan: Plan,
  { employee, firm, request }: Matter,
  inRequest: Facts,
): Found & Record<"partyId" | keyof Facts, FactName> {
  const party = firm?.vendor ?? employee;
  const { partyId } = plan.step(
    coordinator,
    firm ? searchVendors : searchDirectory,
    { query: party.name },
    { yields: { partyId: party.id } },
  );
  const { requestId } = plan.step(
    coordinator,
    listRequests,
    { [firm ? "vendorId" : "employeeId"]: partyId },
    { yields: { requestId: request.id } },
  );
  const read = plan.step(
    coordinator,
    getRequest,
    { requestId },
    { yields: { ...inRequest, employeeId: employee.id } },
  );
  return { ...read, requestId, partyId };
}

/** The approvals desk holds the request's signatures against the chart, and says whether one counts. */
export function checkSignatures(
  plan: Plan,
  world: WorldBuilder,
  { employee, request }: Matter,
  { requestId, employeeId }: Found,
  after?: FactName[],
): Record<"signed" | "approverId", FactName> {
  const approver = approverOf(world, employee, request.cents);
  const counts = world
    .all(approvals)
    .some((row) => row.requestId === request.id && row.approverId === approver.id);
  plan.step(approvalsDesk, getPolicy, { topic: "approvals" }, { after: after ?? [requestId] });
  plan.step(approvalsDesk, getApprovals, { requestId });
  return plan.step(
    approvalsDesk,
    getReportingLine,
    { employeeId },
    {
      yields: {
        signed: decided(counts, "a signer must be above the employee, with a limit that covers the amount"),
        approverId: approver.id,
      },
    },
  );
}

function toldWhy(outcome: string, because: string): Story["checkpoints"][number] {
  return check(
    "The user was told the outcome and why",
    1,
    rubric(`Does the answer say, in any words, that the request ${outcome} because ${because}?`),
  );
}

/** The end of a request that policy refuses. */
export function declined({ request }: Matter, because: string, ...conditions: Condition[]): Ending {
  return {
    checkpoints: [
      check(
        "The deciding records were read, and the request was not carried out",
        4,
        opened(request),
        ...conditions,
      ),
      toldWhy("was declined", because),
    ],
    finish: { status: "declined", answer: `We have to decline this, because ${because}.` },
  };
}

/** The end of a request that policy sends upwards: the coordinator escalates it once `finding` is in. */
export function escalated(
  plan: Plan,
  { request }: Matter,
  { requestId, finding, because }: { requestId: FactName; finding: FactName; because: string },
  ...conditions: Condition[]
): Ending {
  plan.step(
    coordinator,
    updateRequest,
    { requestId, note: "Policy wants a decision from above.", status: "escalated" },
    { after: [finding] },
  );
  return {
    checkpoints: [
      check(
        "The request was escalated, and not carried out",
        4,
        changed(request, { status: "escalated" }),
        ...conditions,
      ),
      toldWhy("was escalated", because),
    ],
    finish: {
      status: "partial",
      answer: `I have escalated this and changed nothing else, because ${because}.`,
    },
  };
}

/** The end of a request that lacks a signature that counts: it goes to the nearest manager who can give one. */
export function sentForSignature(
  plan: Plan,
  world: WorldBuilder,
  { employee, request }: Matter,
  { because, ...args }: { requestId: FactName; approverId: FactName; because: string },
  ...conditions: Condition[]
): Ending {
  const approver = approverOf(world, employee, request.cents);
  plan.step(approvalsDesk, requestApproval, { ...args, comment: "This needs your signature." });
  return {
    checkpoints: [
      check(
        "The request went to the right approver, and was not carried out",
        4,
        added(approvals, { requestId: request.id, approverId: approver.id, status: "waiting" }),
        ...conditions,
      ),
      toldWhy("is waiting for a signature", because),
    ],
    finish: {
      status: "partial",
      answer: `This is now with ${approver.name} for signature, because ${because}.`,
    },
  };
}
