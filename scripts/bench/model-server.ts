// A loopback model that plays one fixed list of calls. It has a process of its own, so its CPU is not counted.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import type { Conversation } from "./conversation.ts";

interface Asked {
  model: string;
  input?: { type?: string }[];
  messages?: { role: string }[];
}

const { calls } = JSON.parse(readFileSync(process.argv[2] as string, "utf8")) as Conversation;

function callAt(step: number): { name: string; arguments: string } {
  const { name, args } = calls[step] as Conversation["calls"][number];
  return { name, arguments: JSON.stringify(args) };
}

function response({ model, input = [] }: Asked): object {
  const step = input.filter(({ type }) => type === "function_call_output").length;
  const ids = { id: `fc_${step}`, call_id: `call_${step}` };
  return {
    id: `resp_${step}`,
    object: "response",
    status: "completed",
    model,
    output: [{ type: "function_call", ...ids, ...callAt(step), status: "completed" }],
    usage: {
      input_tokens: 900,
      input_tokens_details: { cached_tokens: 0 },
      output_tokens: 30,
      output_tokens_details: { reasoning_tokens: 0 },
      total_tokens: 930,
    },
  };
}

function chatCompletion({ model, messages = [] }: Asked): object {
  const step = messages.filter(({ role }) => role === "tool").length;
  const tool_calls = [{ type: "function", id: `call_${step}`, function: callAt(step) }];
  return {
    id: `chat_${step}`,
    object: "chat.completion",
    created: 0,
    model,
    choices: [{ index: 0, finish_reason: "tool_calls", message: { role: "assistant", tool_calls } }],
    usage: { prompt_tokens: 900, completion_tokens: 30, total_tokens: 930 },
  };
}

let steps = 0;
const server = createServer(async (request, reply) => {
  const asked = (await json(request)) as Asked;
  // Inspect first sends a request of its own, with no tools, to learn what the model supports.
  if ("tools" in asked) steps += 1;
  else asked.input = [];
  const body = JSON.stringify(asked.messages ? chatCompletion(asked) : response(asked));
  const answer = (): void => void reply.writeHead(200, { "content-type": "application/json" }).end(body);
  if (asked.model === "slow") setTimeout(answer, 1000);
  else answer();
});
// A loop rests while the others take their turns, and must not find its connection closed.
server.keepAliveTimeout = 0;
server.listen(0, "127.0.0.1", 1024, () => process.send?.((server.address() as AddressInfo).port));
// Any message asks for the number of steps since the last one.
process.on("message", () => {
  process.send?.(steps);
  steps = 0;
});
process.on("disconnect", () => process.exit());
