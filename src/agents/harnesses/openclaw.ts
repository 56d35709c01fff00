import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod";
import { cacheFolder } from "../../io/cache-folder.ts";
import { parse } from "../../models/history-repair.ts";
import { httpFetch } from "../../models/http-fetch.ts";
import type { Api } from "../../models/providers.ts";
import type { Place, Play, Program } from "./program-agent.ts";

const APIS: Record<Api, string> = {
  responses: "openai-responses",
  chat: "openai-completions",
  anthropic: "anthropic-messages",
};
const A_DAY = 86_400;
const POLL_MS = 200;
/** OpenClaw's stock sentences for an empty reply. Sent on as a report, they would wake a teammate for nothing. */
const SILENCE =
  /^(No response from OpenClaw\.|The tool run finished, but no final summary was produced\..*)$/;

const toGateway = httpFetch(undefined, { direct: true });

const Completion = z.object({
  choices: z.array(z.object({ message: z.object({ content: z.string().nullable() }) })),
});

/** An OpenClaw gateway for each role, spoken to through its chat endpoint. Its command line takes seconds to start. */
export const openClaw: Program = { name: "openclaw", oursAlone: true, redate, setUp };

/** OpenClaw puts the machine's date in its prompt and every message, so a model would misjudge the task's deadlines. */
function redate(request: string, now: string): string {
  const day = now.slice(0, 10);
  const stamp = `[${new Date(day).toUTCString().slice(0, 3)} ${day} ${now.slice(11, 16)} UTC]`;
  return request
    .replace(/(?<=## Temporal Context\\nCurrent date: )[\d-]{10}/g, day)
    .replace(/(?<="(?:content|text)":")\[\w{3} [\d-]{10} [\d:]{5} UTC\]/g, stamp);
}

function setUp(place: Place): Play {
  let started: ReturnType<typeof startGateway> | undefined;
  return async (input) => {
    started ??= startGateway(place);
    const { url, ended } = await started;
    const messages = [
      { role: "system", content: place.context.prompt },
      { role: "user", content: input },
    ];
    const asked = toGateway(`${url}/v1/chat/completions`, {
      method: "POST",
      headers: { authorization: `Bearer ${place.token}`, "content-type": "application/json" },
      // The same `user` carries on the same session.
      body: JSON.stringify({ model: "openclaw/default", user: "fenceline", messages }),
    });
    const answer = await (await Promise.race([ended, asked])).text();
    const { data } = Completion.safeParse(parse(answer));
    if (!data) throw new Error(`It said: ${answer.slice(0, 600)}`);
    return (data.choices[0]?.message.content ?? "").replace(SILENCE, "");
  };
}

async function startGateway(place: Place): Promise<{ url: string; ended: Promise<never> }> {
  const { workspace } = place;
  const port = await freePort();
  const env = {
    OPENCLAW_CONFIG_PATH: workspace.write("openclaw.json", JSON.stringify(configOf(place, port))),
    OPENCLAW_DISABLE_BONJOUR: "1",
    OPENCLAW_EXEC_SHELL_SNAPSHOT: "0",
    OPENCLAW_NO_AUTO_UPDATE: "1",
    OPENCLAW_NO_RESPAWN: "1",
    OPENCLAW_SKIP_CHANNELS: "1",
    OPENCLAW_DISABLE_BUNDLED_PLUGINS: "1",
    OPENCLAW_SKIP_CANVAS_HOST: "1",
    DO_NOT_TRACK: "1",
    // Members share only Node's cache of compiled code, which shortens each start.
    NODE_COMPILE_CACHE: resolve(cacheFolder(), "openclaw"),
  };
  const ended = workspace.run("openclaw", ["gateway", "run"], { env }).then(() => {
    throw new Error("Its gateway stopped.");
  });
  const url = `http://127.0.0.1:${port}`;
  const isReady = (): Promise<boolean> =>
    toGateway(`${url}/readyz`).then(
      ({ ok }) => ok,
      () => false,
    );
  while (!(await Promise.race([ended, isReady()]))) await sleep(POLL_MS);
  return { url, ended };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

function configOf({ workspace, token, mcpUrl, model }: Place, port: number): object {
  const off = { enabled: false };
  return {
    gateway: {
      mode: "local",
      bind: "loopback",
      port,
      auth: { mode: "token", token },
      controlUi: off,
      reload: { mode: "off" },
      http: { endpoints: { chatCompletions: { enabled: true } } },
    },
    models: {
      mode: "replace",
      catalogRefresh: off,
      providers: {
        fenceline: model && {
          baseUrl: model.baseUrl,
          apiKey: token,
          api: APIS[model.api],
          timeoutSeconds: A_DAY,
          models: [
            {
              id: model.name,
              name: model.name,
              // Without this it drops a model's reasoning from the history. Over Chat, the proxy puts it back.
              reasoning: model.api !== "chat",
              input: model.vision ? ["text", "image"] : ["text"],
            },
          ],
        },
      },
    },
    agents: {
      defaults: {
        model: { primary: `fenceline/${model?.name}` },
        workspace: workspace.work,
        skipBootstrap: true,
        skills: [],
        userTimezone: "UTC",
        timeoutSeconds: A_DAY,
        heartbeat: { every: "0m" },
        compaction: { memoryFlush: off },
      },
    },
    mcp: {
      servers: {
        fenceline: {
          url: mcpUrl,
          transport: "streamable-http",
          connectionTimeoutMs: 120_000,
          headers: { Authorization: `Bearer ${token}` },
        },
      },
    },
    tools: {
      allow: ["bundle-mcp"],
      toolSearch: false,
      codeMode: false,
      fs: { workspaceOnly: true },
      elevated: off,
    },
    commands: { text: false },
    plugins: off,
    browser: off,
    cron: off,
    telemetry: off,
    update: { checkOnStart: false },
    discovery: { mdns: { mode: "off" } },
    logging: { file: workspace.write("openclaw.log", "") },
  };
}
