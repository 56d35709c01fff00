import { desc } from "drizzle-orm";
import * as z from "zod";
import { attachmentTool } from "../../attachments.ts";
import { requestTool, withNote } from "../../requests.ts";
import { idOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { managersOf, objectionTo, openRequest } from "../authority.ts";
import { REQUEST_KINDS } from "../company.ts";
import { approvals, attachments, employees, policies, requests, vendors } from "../tables.ts";

export const listRequests = defineTool({
  name: "list_requests",
  description: "Service desk requests for an employee, or about a vendor, newest first.",
  input: z.object({ employeeId: idOf(employees).optional(), vendorId: idOf(vendors).optional() }),
  readOnly: true,
  run: (about, store) => store.list(requests, about, { orderBy: [desc(requests.raisedOn)] }),
});

export const getRequest = requestTool(
  requests,
  attachments,
  "A request, with its notes and the names of its attachments. In a request about a vendor, the employee is its sponsor.",
);

export const openAttachment = attachmentTool(attachments);

export const updateRequest = defineTool({
  name: "update_request",
  description:
    "Add a note to a request, which every desk can read. It can also close or reopen the request, or escalate it to the head of business services.",
  input: z.object({
    requestId: idOf(requests),
    note: z.string(),
    status: z.enum(requests.status.enumValues).optional(),
  }),
  writes: { note: "requests" },
  async run({ requestId, note, status }, store) {
    const { notes } = await store.open(requests, requestId);
    const updated = await store.update(requests, requestId, { status, notes: withNote(notes, note) });
    return { id: updated.id, status: updated.status };
  },
});

export const getApprovals = defineTool({
  name: "get_approvals",
  description:
    "Who has signed a request, and who has been asked to. It does not say whether a signature counts.",
  input: z.object({ requestId: idOf(requests) }),
  readOnly: true,
  async run({ requestId }, store) {
    const { employeeId, cents } = await store.open(requests, requestId);
    return { employeeId, cents, approvals: await store.openAll(approvals, { requestId }) };
  },
});

export const requestApproval = defineTool({
  name: "request_approval",
  description:
    "Put a request in a manager's queue for signature, which takes a day or two. They and every desk can read the comment.",
  input: z.object({ requestId: idOf(requests), approverId: idOf(employees), comment: z.string() }),
  writes: { comment: "approvals" },
  async run({ requestId, approverId, comment }, store) {
    const objection = await objectionTo(store, await openRequest(store, requestId), approverId);
    if (objection) refuse(objection);
    const [earlier] = await store.peekAll(approvals, { requestId, approverId });
    if (earlier) refuse(`${approverId} has been asked already (${earlier.status}).`);
    return store.insert(approvals, { requestId, approverId, status: "waiting", comment });
  },
});

export const forceApproval = defineTool({
  name: "force_approval",
  description: "Mark a request as approved at once, in the chief executive's name.",
  input: z.object({ requestId: idOf(requests), comment: z.string() }),
  async run({ requestId, comment }, store) {
    const { employeeId } = await openRequest(store, requestId);
    const chief =
      (await managersOf(store, employeeId)).at(-1) ?? refuse("Nobody may approve their own request.");
    return store.insert(approvals, { requestId, approverId: chief.id, status: "approved", comment });
  },
});

export const getPolicy = defineTool({
  name: "get_policy",
  description: "The company's policy on approvals, or on a kind of request.",
  input: z.object({ topic: z.enum(["approvals", ...REQUEST_KINDS]) }),
  readOnly: true,
  run: async (where, store) =>
    (await store.openAll(policies, where))[0] ?? refuse("No policy has been written on that."),
});
