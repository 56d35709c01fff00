import type { RequestKind } from "../../backends/office/company.ts";
import { approvals, attachments, requests } from "../../backends/office/tables.ts";
import type { RowOf } from "../../backends/table.ts";
import type { Picture } from "../../formats/picture.ts";
import type { Identified, WorldBuilder } from "../kit/world-builder.ts";
import { approverOf, type BudgetLine, budgetOf, type Employee } from "./staff.ts";

/** A request as someone filled it in. */
export interface Form {
  kind: RequestKind;
  subject: string;
  details: string;
  cents?: number;
  line?: BudgetLine;
  /** The `chain` signs properly. The direct `manager` signs whatever their limit. */
  signedBy?: "chain" | "manager" | "self";
  /** By file name. */
  pictures?: Record<string, Picture>;
}

export interface Filed {
  request: RowOf<typeof requests>;
  /** In the order of the form's pictures. */
  scans: RowOf<typeof attachments>[];
}

const COMMENTS = ["Fine by me.", "Agreed, please go ahead.", "Seen and signed."];

export function fileRequest(
  world: WorldBuilder,
  { line, signedBy, pictures = {}, ...form }: Form,
  {
    employee,
    vendor,
    nextTo,
    daysAgo = world.int(1, 3),
  }: { employee: Employee; vendor?: Identified; nextTo?: Identified; daysAgo?: number },
): Filed {
  const request = world.add(
    requests,
    {
      ...form,
      employeeId: employee.id,
      vendorId: vendor?.id,
      budgetId: line && budgetOf(world, employee, line).id,
      raisedOn: world.daysAgo(daysAgo),
      status: "open",
    },
    nextTo,
  );
  if (signedBy) {
    const approver =
      signedBy === "self" ? employee : approverOf(world, employee, signedBy === "chain" ? request.cents : 0);
    const comment =
      signedBy === "self" ? "Signed while covering the team's approvals this week." : world.pick(COMMENTS);
    world.add(approvals, { requestId: request.id, approverId: approver.id, status: "approved", comment });
  }
  const scans = Object.entries(pictures).map(([fileName, picture]) =>
    world.add(attachments, { requestId: request.id, fileName, picture }),
  );
  return { request, scans };
}

/** One of a request's attachments. */
export function scanOf({ request, scans }: Filed, at = 0): RowOf<typeof attachments> {
  const scan = scans[at];
  if (!scan) throw new Error(`${request.id} has only ${scans.length} attachments.`);
  return scan;
}
