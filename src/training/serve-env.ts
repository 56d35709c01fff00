import { Hono } from "hono";
import pLimit from "p-limit";
import { type WebSocket, WebSocketServer } from "ws";
import * as z from "zod";
import { messageOf } from "../formats/errors.ts";
import { isObject, type JsonObject } from "../formats/json.ts";
import { VERSION } from "../formats/version.ts";
import { type LoopbackServer, listenOnLoopback } from "../runs/loopback-server.ts";
import { type Env, type EnvOptions, envOn } from "./create-env.ts";
import { Action, type StepResult } from "./protocol.ts";
import { TaskPool } from "./task-pool.ts";

const MOST_EPISODES = 512;
const MOST_BYTES = 2 ** 20;
/** A message this far over the limit is not read at all, and closes its connection with the code 1009. */
const MOST_BYTES_READ = 8 * MOST_BYTES;

const { $schema: _, ...actionSchema } = z.toJSONSchema(Action, { io: "input" });
const ROUTES = new Hono()
  .get("/health", (c) => c.json({ status: "healthy" }))
  .get("/metadata", (c) =>
    c.json({ name: "fenceline", description: "Jobs to do inside hidden boundaries.", version: VERSION }),
  )
  .get("/schema", (c) =>
    c.json({
      // Under one of OpenEnv's own titles, verifiers would show the model the tools of a task that it may not get.
      action: { title: "FencelineAction", ...actionSchema },
      observation: { title: "Observation", type: "object" },
      state: { title: "State", type: "object" },
    }),
  )
  .notFound((c) => c.json({ detail: "Episodes are played over the WebSocket at /ws." }, 404));

const failure = (code: string, message: string): object => ({ type: "error", data: { message, code } });

/** Serves OpenEnv's protocol to this machine. Each connection to `/ws` plays one episode at a time. */
export async function serveEnv(
  options: EnvOptions & { port?: number; maxEpisodes?: number },
): Promise<LoopbackServer & { tasks: number }> {
  const { port, maxEpisodes = MOST_EPISODES } = options;
  const pool = await TaskPool.open(options);
  // A trial episode refuses bad settings before any client comes, and starts the database.
  const trial = envOn(() => pool, { ...options, out: undefined });
  await trial.reset({ seed: 1 }).finally(trial.close);

  const sockets = new WebSocketServer({ noServer: true, path: "/ws", maxPayload: MOST_BYTES_READ });
  const open = new Set<Env>();
  function accept(socket: WebSocket): void {
    // A broken connection closes next, which frees its world.
    socket.on("error", () => undefined);
    if (open.size >= maxEpisodes) {
      const why = `${maxEpisodes} episodes are open, which is the limit. Close one, or raise --max-episodes.`;
      socket.send(JSON.stringify(failure("CAPACITY_REACHED", why)));
      // A client reads only after it has sent, so closing now would hide the reason.
      socket.once("message", () => socket.close(1013, "Too many episodes are open."));
      return;
    }
    const env = envOn(() => pool, options);
    const inOrder = pLimit(1);
    open.add(env);
    socket.on("close", () => {
      open.delete(env);
      inOrder.clearQueue();
      void env.close();
    });
    socket.on("message", (bytes: Buffer) => {
      // A client that sends without waiting for answers is made to wait.
      if (inOrder.pendingCount > 0) socket.pause();
      void inOrder(async () => {
        const reply = await replyTo(bytes, env);
        if (reply) socket.send(JSON.stringify(reply));
        else socket.close();
        if (inOrder.pendingCount === 0) socket.resume();
      });
    });
  }

  const server = await listenOnLoopback(ROUTES.fetch, {
    port,
    upgrade: (request, socket, head) => sockets.handleUpgrade(request, socket, head, accept),
  });
  return {
    url: server.url,
    tasks: pool.size,
    async close() {
      const closing = [...open].map((env) => env.close());
      for (const socket of sockets.clients) socket.terminate();
      await Promise.all([...closing, server.close()]);
    },
  };
}

/** Undefined if the client asks to close. */
async function replyTo(bytes: Buffer, env: Env): Promise<object | undefined> {
  if (bytes.length > MOST_BYTES)
    return failure(
      "VALIDATION_ERROR",
      `The message has ${bytes.length} bytes, and the limit is ${MOST_BYTES}.`,
    );
  let message: unknown;
  try {
    message = JSON.parse(bytes.toString());
  } catch (error) {
    return failure("INVALID_JSON", `The message is not JSON. ${messageOf(error)}`);
  }
  const { type, data = {} }: JsonObject = isObject(message) ? message : {};
  try {
    if (type === "close") return undefined;
    if (type === "state") return { type: "state", data: env.state() };
    if (type === "step") return observed(await env.step(data as Action));
    if (type !== "reset") return failure("UNKNOWN_TYPE", "A message's type is reset, step, state or close.");
    if (!isObject(data) || isObject(data.task))
      return failure("VALIDATION_ERROR", "A reset's data is an object, and its task is an id.");
    return observed(await env.reset(data));
  } catch (error) {
    return failure("EXECUTION_ERROR", messageOf(error));
  }
}

/** A run that could not be judged is sent as an error, because trainers count a null reward as 0. */
function observed(result: StepResult): object {
  if (!result.done || result.reward !== null) return { type: "observation", data: result };
  return failure("EXECUTION_ERROR", `The episode has no reward. ${result.observation.error?.message}`);
}
