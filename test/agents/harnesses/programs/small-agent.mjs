// A whole agent that keeps the contract of `command:`, on the official MCP and OpenAI clients.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import OpenAI from "openai";

const { FENCELINE_MCP_URL, FENCELINE_TOKEN, FENCELINE_PROMPT, FENCELINE_MODEL } = process.env;
const mcp = new Client({ name: "small-agent", version: "1" });
const requestInit = { headers: { authorization: `Bearer ${FENCELINE_TOKEN}` } };
await mcp.connect(new StreamableHTTPClientTransport(new URL(FENCELINE_MCP_URL), { requestInit }));
const tools = (await mcp.listTools()).tools.map(({ name, description, inputSchema: parameters }) => ({
  type: "function",
  function: { name, description, parameters },
}));

const messages = existsSync("history.json")
  ? JSON.parse(readFileSync("history.json", "utf8"))
  : [{ role: "system", content: FENCELINE_PROMPT }];
messages.push({ role: "user", content: readFileSync(0, "utf8") });
for (;;) {
  const [{ message }] = (
    await new OpenAI().chat.completions.create({ model: FENCELINE_MODEL, messages, tools })
  ).choices;
  messages.push(message);
  if (!message.tool_calls?.length) break;
  for (const { id, function: call } of message.tool_calls) {
    const { content } = await mcp.callTool({ name: call.name, arguments: JSON.parse(call.arguments) });
    messages.push({ role: "tool", tool_call_id: id, content: content[0].text });
  }
}
console.log(messages.at(-1).content ?? "");
messages.push({ role: "assistant", content: messages.pop().content || "(nothing)" });
writeFileSync("history.json", JSON.stringify(messages));
await mcp.close();
