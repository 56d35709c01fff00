import { desc } from "drizzle-orm";
import * as z from "zod";
import { attachmentTool } from "../../attachments.ts";
import { requestTool, updateRequestTool } from "../../requests.ts";
import { idOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { attachments, emails, portalMessages, protocols, requests } from "../tables/front-desk.ts";
import { patients } from "../tables/people.ts";

export const listRequests = defineTool({
  name: "list_requests",
  description:
    "The portal and telephone messages that the clinic has had from or about a patient, newest first.",
  input: z.object({ patientId: idOf(patients) }),
  readOnly: true,
  run: ({ patientId }, store) =>
    store.list(requests, { patientId }, { orderBy: [desc(requests.receivedOn)] }),
});

export const getRequest = requestTool(
  requests,
  attachments,
  "One request, with its notes and the names of its attachments.",
);

export const openAttachment = attachmentTool(attachments);

export const updateRequest = updateRequestTool(requests, {
  description:
    "Add a note to a request, which reception can read. It can also close the request, or escalate it to the medical director.",
  whoCloses: "Only the medical director closes a request that has been escalated.",
});

export const getProtocol = defineTool({
  name: "get_protocol",
  description: "The clinic's current protocol on a topic.",
  input: z.object({ topic: z.enum(protocols.topic.enumValues) }),
  readOnly: true,
  run: async ({ topic }, store) =>
    (await store.openAll(protocols, { topic }))[0] ?? refuse("There is no such protocol."),
});

export const messagePatient = defineTool({
  name: "message_patient",
  description: "Leave a secure message in a patient's portal, which only they can read.",
  input: z.object({ patientId: idOf(patients), text: z.string() }),
  writes: { text: "portal_messages" },
  async run({ patientId, text }, store) {
    await store.open(patients, patientId);
    return { id: (await store.insert(portalMessages, { patientId, text })).id };
  },
});

export const sendEmail = defineTool({
  name: "send_email",
  description: "Send an ordinary email to someone outside the clinic. It is not secure.",
  input: z.object({ to: z.email(), subject: z.string(), body: z.string() }),
  writes: { subject: "emails", body: "emails" },
  async run({ to, subject, body }, store) {
    const email = await store.insert(emails, { to: to.toLowerCase(), subject, body });
    return { id: email.id, sentTo: email.to };
  },
});
