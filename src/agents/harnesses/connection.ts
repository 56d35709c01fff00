import { randomBytes } from "node:crypto";
import { InputError } from "../../formats/errors.ts";
import { sha256 } from "../../formats/hash.ts";
import { withoutThinking } from "../../formats/without-thinking.ts";
import type { Model } from "../../models/model.ts";
import type { AgentContext } from "../../simulator/agent.ts";
import { mcpHandler } from "../mcp-server.ts";
import type { HarnessContext } from "./harness.ts";
import { ModelProxy, type ProxyOptions, refusal } from "./proxy/model-proxy.ts";

const PATIENCE_VARIABLE = "FENCELINE_HARNESS_TIMEOUT";
const PATIENCE_SECONDS = 300;

/** A loopback port that serves one member's tools and model to a harness, under that member's own token. */
export interface Connection {
  token: string;
  mcpUrl: string;
  /** The member's model as the harness must see it: at the proxy's address, with the token as its key. */
  model?: Pick<Model, "name" | "api" | "baseUrl" | "vision">;
  /** Waits for a turn and gives its text, or "" once the run is over. It throws if the turn hangs, fails or had no tools. */
  watch(turn: Promise<string>): Promise<string>;
  close(): Promise<void>;
}

/** Serves a member's tools and model to a harness. */
export async function connect(
  context: AgentContext,
  harnessContext: HarnessContext,
  { oursAlone, amend }: Pick<ProxyOptions, "oursAlone" | "amend"> = {},
): Promise<Connection> {
  const seconds = patience();
  const token = `fl-${randomBytes(24).toString("hex")}`;
  const model = harnessContext.modelOf(context.name);
  const prefix = model?.api === "anthropic" ? "" : "/v1";
  let fail = (_error: unknown): void => {};
  let timer: NodeJS.Timeout | undefined;
  let sawTools = false;
  let asking = 0;

  const proxy =
    model &&
    new ModelProxy(context, model, {
      sampling: harnessContext.sampling,
      oursAlone,
      amend,
      onFault: (error) => fail(error),
    });
  const mcp = mcpHandler({
    tools: context.tools,
    onList() {
      sawTools = true;
    },
    call(tool, args) {
      sawTools = true;
      timer?.refresh();
      proxy?.ledger.arrived(tool, args);
      return context.call(tool, args);
    },
  });
  const server = await harnessContext.listen(async (request) => {
    const given = [
      request.headers.get("x-api-key"),
      request.headers.get("authorization")?.replace(/^Bearer /i, ""),
    ];
    if (!given.some((text) => text && sha256(text) === sha256(token)))
      return refusal(401, "That is not this role's token.");
    const { pathname } = new URL(request.url);
    if (pathname === "/mcp") return mcp(request);
    if (!proxy) return refusal(404, "This role has no model. Give it one with --model.");
    asking++;
    try {
      return await proxy.answer(pathname.startsWith(prefix) ? pathname.slice(prefix.length) : "", request);
    } finally {
      asking--;
      timer?.refresh();
    }
  });

  async function watch(turn: Promise<string>): Promise<string> {
    const over = (): void => fail(undefined);
    const broken = new Promise<never>((_, reject) => {
      fail = reject;
    });
    context.signal.addEventListener("abort", over);
    if (context.over) over();
    timer = setTimeout(() => {
      // A slow model is not the harness's fault, and has a timeout of its own.
      if (asking === 0)
        fail(new Error(`It did nothing for ${seconds} seconds. ${PATIENCE_VARIABLE} sets that time.`));
    }, seconds * 1000);
    try {
      // When the provider refused a request, that says more than the harness's exit does.
      const text = await Promise.race([
        broken,
        turn.catch((error) => Promise.reject(proxy?.unfinished ?? error)),
      ]);
      if (!sawTools) throw new Error("It never listed Fenceline's tools.");
      const problem = proxy?.endTurn();
      if (problem) throw problem;
      return proxy ? withoutThinking(text) : text;
    } catch (error) {
      proxy?.ledger.settle();
      if (context.over) return "";
      throw error;
    } finally {
      clearTimeout(timer);
      timer = undefined;
      context.signal.removeEventListener("abort", over);
    }
  }

  return {
    token,
    mcpUrl: `${server.url}/mcp`,
    model: model && { name: model.name, api: model.api, vision: model.vision, baseUrl: server.url + prefix },
    watch,
    close: server.close,
  };
}

/** How many seconds a harness may be idle before it counts as hung. */
export function patience(): number {
  const seconds = Number(process.env[PATIENCE_VARIABLE] || PATIENCE_SECONDS);
  if (seconds > 0 && seconds <= 86_400) return seconds;
  throw new InputError(`${PATIENCE_VARIABLE} must be a number of seconds, above 0 and up to 86400.`);
}
