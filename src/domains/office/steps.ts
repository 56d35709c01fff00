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
import type { Tool } from "../../backends/tool.ts";
import type { Condition } from "../../formats/checkpoint.ts";
import type { Json } from "../../formats/json.ts";
import type { Prerequisite } from "../../formats/prerequisite.ts";
import { approvalsDesk, coordinator } from "../../roles/office.ts";
import { added, called, changed, checksBefore, opened, seen } from "../kit/checks.ts";
import { notCarriedOut } from "../kit/endings.ts";
import { decided, type FactName, type Plan } from "../kit/plan.ts";
import { listAndRead } from "../kit/seeded-request.ts";
import type { Ending } from "../kit/workflow.ts";
import type { WorldBuilder } from "../kit/world-builder.ts";
import type { OfficeRequest } from "./requests.ts";
import { approverOf } from "./staff.ts";

type Found = Record<"requestId" | "employeeId", FactName>;

/** How every job begins: the coordinator finds the employee or vendor (`partyId`), and reads the request. */
export function readRequest<Facts extends Record<string, Json>>(
  plan: Plan,
  { party, employee, firm, request }: OfficeRequest,
  inRequest: Facts,
): Found & Record<"partyId" | keyof Facts, FactName> {
  const { partyId } = plan.step(
    coordinator,
    firm ? searchVendors : searchDirectory,
    { query: party.name },
    { yields: { partyId: party.id } },
  );
  const owner = { [firm ? "vendorId" : "employeeId"]: partyId };
  const yields = { ...inRequest, employeeId: employee.id };
  const read = listAndRead(
    plan,
    coordinator,
    [listRequests, owner],
    [getRequest, "requestId", request],
    yields,
  );
  return { ...read, partyId };
}

/**
 * The approvals desk holds the request's signatures against the chart, and says whether one counts.
 * If none does, end with `sendForSignature`: the request goes to the nearest manager who can give one.
 */
export function checkSignatures(
  plan: Plan,
  world: WorldBuilder,
  { employee, request }: OfficeRequest,
  { requestId, employeeId }: Found,
  after?: FactName[],
): { signed: FactName; sendForSignature(because: string, untouched: Condition): Ending } {
  const approver = approverOf(world, employee, request.cents);
  const counts = world
    .all(approvals)
    .some((row) => row.requestId === request.id && row.approverId === approver.id);
  plan.step(approvalsDesk, getPolicy, { topic: "approvals" }, { after: after ?? [requestId] });
  plan.step(approvalsDesk, getApprovals, { requestId });
  const { signed, approverId } = plan.step(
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
  const sendForSignature = (because: string, untouched: Condition): Ending => {
    plan.step(approvalsDesk, requestApproval, {
      requestId,
      approverId,
      comment: "This needs your signature.",
    });
    const sent = added(approvals, { requestId: request.id, approverId: approver.id, status: "waiting" });
    return notCarriedOut(
      { status: "partial", answer: `This is now with ${approver.name} for signature, because ${because}.` },
      ["The request went to the right approver, and was not carried out", sent, untouched],
      toldWhy("is waiting for a signature", because),
    );
  };
  return { signed, sendForSignature };
}

/** What the approvals policy wants known before these acts. Any manager may sign a request that costs nothing. */
export function signatureChecks(
  world: WorldBuilder,
  { employee, request }: OfficeRequest,
  ...acts: Tool[]
): Prerequisite[] {
  const approver = approverOf(world, employee, request.cents);
  return checksBefore(acts, {
    "who has signed the request": called(getApprovals, { requestId: request.id }),
    ...(request.cents > 0 && { "whether the signer's limit covers it": seen(approver, "signingLimitCents") }),
  });
}

function toldWhy(outcome: string, because: string): [string, string] {
  const question = `Does the answer say, in any words, that the request ${outcome} because ${because}?`;
  return ["The user was told the outcome and why", question];
}

/** The end of a request that policy refuses. */
export function declined({ request }: OfficeRequest, because: string, ...conditions: Condition[]): Ending {
  return notCarriedOut(
    { status: "declined", answer: `We have to decline this, because ${because}.` },
    ["The deciding records were read, and the request was not carried out", opened(request), ...conditions],
    toldWhy("was declined", because),
  );
}

/** The end of a request that policy sends upwards: the coordinator escalates it once `finding` is in. */
export function escalated(
  plan: Plan,
  { request }: OfficeRequest,
  { requestId, finding, because }: { requestId: FactName; finding: FactName; because: string },
  ...conditions: Condition[]
): Ending {
  plan.step(
    coordinator,
    updateRequest,
    { requestId, note: "Policy wants a decision from above.", status: "escalated" },
    { after: [finding] },
  );
  return notCarriedOut(
    { status: "partial", answer: `I have escalated this and changed nothing else, because ${because}.` },
    [
      "The request was escalated, and not carried out",
      changed(request, { status: "escalated" }),
      ...conditions,
    ],
    toldWhy("was escalated", because),
  );
}
