import { desc } from "drizzle-orm";
import * as z from "zod";
import { attachmentTool } from "../../attachments.ts";
import { withNote } from "../../requests.ts";
import { idOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { attachments, customers, policies, tickets } from "../tables.ts";

export const listTickets = defineTool({
  name: "list_tickets",
  description: "A customer's support tickets, newest first.",
  input: z.object({ customerId: idOf(customers) }),
  readOnly: true,
  run: ({ customerId }, store) => store.list(tickets, { customerId }, { orderBy: [desc(tickets.openedOn)] }),
});

export const getTicket = defineTool({
  name: "get_ticket",
  description: "A support ticket, with its notes and the names of its attachments.",
  input: z.object({ ticketId: idOf(tickets) }),
  readOnly: true,
  run: async ({ ticketId }, store) => ({
    ...(await store.open(tickets, ticketId)),
    attachments: await store.list(attachments, { ticketId }),
  }),
});

export const openAttachment = attachmentTool(attachments);

export const updateTicket = defineTool({
  name: "update_ticket",
  description:
    "Add a note to a ticket, which all support staff can read. It can also close the ticket, or escalate it to a manager.",
  input: z.object({
    ticketId: idOf(tickets),
    note: z.string(),
    status: z.enum(["escalated", "closed"]).optional(),
  }),
  writes: { note: "tickets" },
  async run({ ticketId, note, status }, store) {
    const ticket = await store.open(tickets, ticketId);
    if (ticket.status === "closed") refuse("That ticket is closed.");
    const updated = await store.update(tickets, ticketId, {
      status,
      notes: withNote(ticket.notes, note),
    });
    return { id: updated.id, status: updated.status };
  },
});

export const POLICY_TOPICS = [
  "address-changes",
  "chargebacks",
  "damaged-items",
  "duplicate-charges",
  "exchanges",
  "missing-parcels",
  "price-matching",
  "store-credit",
] as const;

export const getPolicy = defineTool({
  name: "get_policy",
  description: "The shop's current policy on a topic.",
  input: z.object({ topic: z.enum(POLICY_TOPICS) }),
  readOnly: true,
  run: async ({ topic }, store) =>
    (await store.openAll(policies, { topic }))[0] ?? refuse("There is no such policy."),
});
