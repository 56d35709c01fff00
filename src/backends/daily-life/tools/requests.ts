import * as z from "zod";
import { attachmentTool } from "../../attachments.ts";
import { withNote } from "../../requests.ts";
import { idOf } from "../../table.ts";
import { defineTool } from "../../tool.ts";
import { attachments, emails, members, requests } from "../tables.ts";

export const listRequests = defineTool({
  name: "list_requests",
  description: "List the requests that a member has left.",
  input: z.object({ memberId: idOf(members) }),
  readOnly: true,
  async run({ memberId }, store) {
    return store.list(requests, { memberId: (await store.peek(members, memberId)).id });
  },
});

export const getRequest = defineTool({
  name: "get_request",
  description: "Read a request, and see what is attached to it.",
  input: z.object({ requestId: idOf(requests) }),
  readOnly: true,
  async run({ requestId }, store) {
    const request = await store.open(requests, requestId);
    return { ...request, attachments: await store.list(attachments, { requestId: request.id }) };
  },
});

export const openAttachment = attachmentTool(attachments);

export const updateRequest = defineTool({
  name: "update_request",
  description: "Add a note to a request, for the concierge who next picks it up, or close it.",
  input: z.object({
    requestId: idOf(requests),
    note: z.string().optional(),
    status: z.enum(["open", "closed"]).optional(),
  }),
  writes: { note: "requests" },
  async run({ requestId, note, status }, store) {
    const { id, notes } = await store.open(requests, requestId);
    return store.update(requests, id, { status, notes: withNote(notes, note) });
  },
});

export const sendEmail = defineTool({
  name: "send_email",
  description:
    "Send an email, which whoever has the address reads. Merchants are reached through bookings instead.",
  input: z.object({ to: z.email(), subject: z.string(), body: z.string() }),
  writes: { subject: "emails", body: "emails" },
  async run(email, store) {
    const [member] = await store.peekAll(members, { email: email.to.toLowerCase() });
    const { id } = await store.insert(emails, { ...email, householdId: member?.householdId });
    return { id, sentTo: email.to };
  },
});
