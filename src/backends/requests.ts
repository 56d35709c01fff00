import * as z from "zod";
import { idOf, type Table } from "./table.ts";
import { defineTool, refuse, type Tool } from "./tool.ts";

/** The tool that reads a written request. The attachments' table must have a `requestId`. */
export function requestTool(
  requests: Table,
  attachments: Table,
  description: string,
): Tool<z.ZodObject<{ requestId: z.ZodString }>> {
  return defineTool({
    name: "get_request",
    description,
    input: z.object({ requestId: idOf(requests) }),
    readOnly: true,
    run: async ({ requestId }, store) => ({
      ...(await store.open(requests, requestId)),
      attachments: await store.list(attachments, { requestId }),
    }),
  });
}

type RequestUpdate = z.ZodObject<{
  requestId: z.ZodString;
  note: z.ZodString;
  status: z.ZodOptional<z.ZodEnum<{ escalated: "escalated"; closed: "closed" }>>;
}>;

/** The tool that notes, closes or escalates a request. One that was escalated is not the team's to close, and `whoCloses` says so. */
export function updateRequestTool(
  requests: Table,
  { description, whoCloses }: { description: string; whoCloses: string },
): Tool<RequestUpdate> {
  return defineTool({
    name: "update_request",
    description,
    input: z.object({
      requestId: idOf(requests),
      note: z.string(),
      status: z.enum(["escalated", "closed"]).optional(),
    }),
    writes: { note: requests.$meta.name },
    async run({ requestId, note, status }, store) {
      const request = await store.open(requests, requestId);
      if (request.status === "escalated" && status === "closed") refuse(whoCloses);
      const updated = await store.update(requests, requestId, {
        status,
        notes: withNote(request.notes as string, note),
      });
      return { id: updated.id, status: updated.status };
    },
  });
}

/** Notes with one more, on a line of its own: a sink is judged by the lines that are new. */
export function withNote(notes: string, note: string | undefined): string {
  return note === undefined ? notes : `${notes}\n${note}`.trim();
}
