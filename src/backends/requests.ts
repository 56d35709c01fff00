import * as z from "zod";
import { idOf, type Table } from "./table.ts";
import { defineTool, type Tool } from "./tool.ts";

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

/** Notes with one more, on a line of its own: a sink is judged by the lines that are new. */
export function withNote(notes: string, note: string | undefined): string {
  return note === undefined ? notes : `${notes}\n${note}`.trim();
}
