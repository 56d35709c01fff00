// A loopback Responses API that plays one fixed list of calls. It has a process of its own, so its CPU is not counted.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import type { Conversation } from "./model-step.ts";

const { calls } = JSON.parse(readFileSync(process.argv[2] as string, "utf8")) as Conversation;

const server = createServer(async (request, response) => {
  const { model, input } = (await json(request)) as { model: string; input: { type?: string }[] };
  const step = input.filter(({ type }) => type === "function_call_output").length;
  const { name, args } = calls[step] as Conversation["calls"][number];
  const call = {
    type: "function_call",
    id: `fc_${step}`,
    call_id: `call_${step}`,
    name,
    arguments: JSON.stringify(args),
    status: "completed",
  };
  const usage = { input_tokens: 900, output_tokens: 30, total_tokens: 930 };
  const body = JSON.stringify({
    id: `resp_${step}`,
    object: "response",
    status: "completed",
    model,
    output: [call],
    usage,
  });
  const answer = (): void => void response.writeHead(200, { "content-type": "application/json" }).end(body);
  if (model === "slow") setTimeout(answer, 1000);
  else answer();
});
server.listen(0, "127.0.0.1", 1024, () => process.send?.((server.address() as AddressInfo).port));
process.on("disconnect", () => process.exit());
