import * as z from "zod";
import { Json } from "../../formats/json.ts";
import { CallId } from "./chat-message.ts";
import type { Transcript } from "./transcript.ts";

const NAMED_CALLS = ["function_call", "custom_tool_call", "mcp_call"];
const NO_ACT = ["reasoning", "compaction", "mcp_list_tools", "mcp_approval_request", "mcp_approval_response"];

/** An item of OpenAI's Responses API that is not a message. */
export const ResponsesItem = z
  .object({ type: z.string(), id: CallId, call_id: CallId, name: z.string().nullish() })
  .catchall(Json)
  .refine((item) => !NAMED_CALLS.includes(item.type) || typeof item.name === "string", {
    path: ["name"],
    message: "missing. Expected the tool's name",
  })
  .refine((item) => item.type !== "message", { path: ["role"], message: "missing. Expected who wrote it" });

/** Adds an item to the transcript. A built-in tool is named by its type: `web_search_call` calls `web_search`. */
export function readResponsesItem(
  item: z.infer<typeof ResponsesItem>,
  agent: string,
  transcript: Transcript,
): void {
  const id = item.call_id ?? item.id;
  if (item.type.endsWith("_output")) {
    transcript.answer(id, item.output ?? item.tools, item.status === "failed");
  } else if (item.type.endsWith("_call")) {
    const args = item.arguments ?? item.input ?? item.action ?? item.operation ?? item.queries ?? item.code;
    transcript.call(agent, id, item.name ?? item.type.slice(0, -"_call".length), args);
    // The provider ran it, and the item holds its own result.
    const result = item.error ?? item.output ?? item.results ?? item.outputs;
    if (result !== undefined && result !== null) transcript.answer(id, result, Boolean(item.error));
  } else if (!NO_ACT.includes(item.type)) transcript.skip(item.type);
}
