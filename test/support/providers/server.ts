import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { type Model, resolveModel } from "../../../src/models/model.ts";
import type { Api } from "../../../src/models/providers.ts";
import { anthropic } from "./anthropic-dialect.ts";
import { chat } from "./chat-dialect.ts";
import { responses } from "./responses-dialect.ts";
import { callId, checkCharacters, checkOrder, demand, Rejection, thoughtAt } from "./rules.ts";
import type { Asked, Dialect, Planned, Said, Script, Step, Verbatim } from "./script.ts";

export const KEY = "sk-synthetic-0123456789abcdefghij";

/** A model's id for each API. */
export const MODELS = {
  responses: "openai/mock",
  chat: "openai-compatible/mock",
  anthropic: "anthropic/mock",
} as const;
export const APIS = Object.keys(MODELS) as Api[];

const DIALECTS: Record<Api, Dialect> = { responses, chat, anthropic };
const PATHS: Record<string, Api> = {
  "/v1/responses": "responses",
  "/v1/chat/completions": "chat",
  "/v1/messages": "anthropic",
};

const usedPorts = new Set<number>();

/** Clients, rate limits and refused settings are kept by address, so a port used twice would carry them to a later test. */
async function listenOnNewPort(server: Server): Promise<number> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  if (usedPorts.has(port)) {
    await once(server.close(), "close");
    return listenOnNewPort(server);
  }
  usedPorts.add(port);
  return port;
}

export interface ProviderOptions {
  /** The one key that it takes: `KEY` by default, or any or none if null. */
  key?: string | null;
  /** Whether replies carry reasoning, which must then come back unchanged. True by default. */
  reasoning?: boolean;
  /** False keeps `requests` empty, for benchmarks. */
  record?: boolean;
}

/** A loopback server for all three APIs, streamed or not, that refuses what the real ones refuse. */
export async function startProvider(script: Script, options: ProviderOptions = {}) {
  const { key = KEY, reasoning = true, record = true } = options;
  const requests: Asked[] = [];
  const rejections: string[] = [];

  async function serve(request: IncomingMessage, response: ServerResponse) {
    const raw = (await buffer(request)).toString();
    const path = request.url?.split("?")[0] ?? "";
    if (path === "/v1/messages/count_tokens")
      return send(response, { status: 200, body: { input_tokens: raw.length >> 2 } });
    const api = PATHS[path];
    if (!api || request.method !== "POST")
      return send(response, chat.error(404, `Unknown request URL: ${path}.`));
    const dialect = DIALECTS[api];
    const { headers } = request;
    const given =
      (api === "anthropic" && headers["x-api-key"]) || headers.authorization?.replace(/^Bearer /, "");
    if (key !== null && given !== key) {
      rejections.push("bad key");
      return send(response, dialect.error(401, `Incorrect API key provided: ${given}.`, "invalid_api_key"));
    }
    let asked: Asked;
    try {
      asked = read(api, raw, headers);
    } catch (error) {
      const why = error instanceof Rejection ? error.message : `Malformed request: ${error}`;
      rejections.push(why);
      return send(response, dialect.error(400, why));
    }
    if (record) requests.push(asked);
    respond(response, await script(asked), asked, reasoning);
  }

  const server = createServer((request, response) =>
    serve(request, response).catch((error) => {
      if (request.socket.destroyed) return;
      rejections.push(`The script failed: ${error}`);
      send(response, chat.error(400, `The script failed: ${error}`));
    }),
  );
  const url = `http://127.0.0.1:${await listenOnNewPort(server)}`;
  const env = {
    OPENAI_BASE_URL: `${url}/v1`,
    OPENAI_API_KEY: key ?? KEY,
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: key ?? KEY,
  };
  return {
    url,
    /** The variables that point `MODELS` here. */
    env,
    /** Every request that was let through. */
    requests,
    /** Why each other one was not. A sound client leaves this empty. */
    rejections,
    /** A model on this server, which retries with hardly a wait. */
    model: (api: Api): Model => ({ ...resolveModel(MODELS[api], { env }), backoffMs: 0.1 }),
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}

function read(api: Api, raw: string, headers: Asked["headers"]): Asked {
  checkCharacters(raw);
  const body = JSON.parse(raw);
  demand(typeof body.model === "string", "Missing required parameter: 'model'.");
  const { system, tools, history } = DIALECTS[api].read(body, headers);
  checkOrder(history);
  const prompts = [system, ...history.filter((entry) => entry.role === "user").map((entry) => entry.text)];
  const member = prompts.map((text) => /You are "([^"]+)"/.exec(text)?.[1]).find(Boolean);
  const step = history.filter((entry) => entry.role === "assistant").length;
  return { api, model: body.model, system, member, tools, history, step, body, headers };
}

/** Tokens are a quarter of the characters. All but the last message count as cached. */
function plan(said: Said, { step, system, history }: Asked, reasoning: boolean): Planned {
  const text = said.text ?? "";
  const calls = (said.calls ?? []).map(({ args = {}, id, ...names }, index) => ({
    ...names,
    args: typeof args === "string" ? args : JSON.stringify(args),
    id: id === undefined ? callId(step, index, reasoning) : (id ?? undefined),
  }));
  const tokens = (texts: string[]) => Math.ceil(texts.reduce((sum, part) => sum + part.length, 0) / 4);
  const read = [system, ...history.map((entry) => entry.text)];
  const thinking = reasoning ? 8 : 0;
  const usage = {
    input: tokens(read),
    cached: step === 0 ? 0 : tokens(read.slice(0, -1)),
    output: thinking + tokens([text, ...calls.map((call) => call.args)]),
    reasoning: thinking,
  };
  return {
    text,
    calls,
    finish: said.finish ?? (calls.length > 0 ? "calls" : "end"),
    thought: reasoning ? thoughtAt(step) : undefined,
    usage: said.usage === null ? null : usage,
  };
}

function respond(response: ServerResponse, step: Step, asked: Asked, reasoning: boolean) {
  const dialect = DIALECTS[asked.api];
  if ("status" in step) return send(response, step);
  if ("trouble" in step) {
    if (step.trouble === "hang") return;
    if (step.trouble === "drop") return void response.destroy();
    if (step.trouble !== "drop-midway")
      return send(response, { ...dialect.failures[step.trouble], headers: step.headers });
    response.writeHead(200, { "content-type": asked.body.stream ? "text/event-stream" : "application/json" });
    return void response.write(asked.body.stream ? "data: {" : '{"id":', () => response.destroy());
  }
  const body = dialect.write(plan(step, asked, reasoning), asked);
  if (!asked.body.stream) return send(response, { status: 200, body });
  response.writeHead(200, { "content-type": "text/event-stream" });
  for (const event of dialect.stream(body, asked)) response.write(event);
  response.end();
}

function send(response: ServerResponse, { status, body, headers }: Verbatim) {
  const html = typeof body === "string";
  response.writeHead(status, { "content-type": html ? "text/html" : "application/json", ...headers });
  response.end(html ? body : JSON.stringify(body));
}
