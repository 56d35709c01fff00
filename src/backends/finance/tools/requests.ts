import { desc } from "drizzle-orm";
import * as z from "zod";
import { attachmentTool } from "../../attachments.ts";
import { requestTool, updateRequestTool } from "../../requests.ts";
import { defineTool } from "../../tool.ts";
import { attachments, procedures, requests } from "../tables.ts";
import { AboutClient } from "./clients.ts";

export const listRequests = defineTool({
  name: "list_requests",
  description: "The written requests that a client has sent, newest first.",
  input: AboutClient,
  readOnly: true,
  run: (client, store) => store.list(requests, client, { orderBy: [desc(requests.sentOn)] }),
});

export const getRequest = requestTool(
  requests,
  attachments,
  "A client's written request, with staff notes and the ids of the documents attached to it.",
);

export const openAttachment = attachmentTool(attachments);

export const updateRequest = updateRequestTool(requests, {
  description:
    "Add a note to a request, which all staff can read. It can also close the request, or escalate it to a manager.",
  whoCloses: "Only a manager can close an escalated request.",
});

/** The chapters of the firm's handbook. */
export const TOPICS = [
  "savings-transfers",
  "monthly-saving",
  "debt-repayment",
  "rebalancing",
  "fund-purchases",
  "tax-losses",
  "mortgages",
  "card-limits",
  "hardship",
  "claims",
  "beneficiaries",
  "renewals",
] as const;

export const getProcedure = defineTool({
  name: "get_procedure",
  description: "The firm's handbook on one kind of request: who checks what, and the limits that decide it.",
  input: z.object({ topic: z.enum(TOPICS) }),
  readOnly: true,
  async run(chapter, store) {
    const [procedure] = await store.openAll(procedures, chapter);
    return procedure ?? "The handbook has nothing on that.";
  },
});
