import { once } from "node:events";
import { onTestFinished } from "vitest";
import WebSocket from "ws";
import { loadTasks } from "../../src/index.ts";
import { runTask } from "../../src/runs/run-task.ts";
import { chatOf } from "../../src/training/chat-of.ts";
import { serveEnv } from "../../src/training/serve-env.ts";

export const call = (tool_name, args = {}) => ({ type: "call_tool", tool_name, arguments: args });
export const QUIT = call("finish", { status: "failed", answer: "I am giving up." });

/** The actions that a scripted agent takes alone on a task. */
export async function actionsOf(id, script = "careful", seed = 1) {
  const [task] = await loadTasks([id], { seed });
  const run = await runTask(task, { model: `scripted/${script}`, topology: "single", attachments: "text" });
  return chatOf(run, run.setup.team.lead)
    .flatMap(({ tool_calls = [] }) => tool_calls)
    .map(({ function: { name, arguments: args } }) => call(name, args));
}

/** Plays some actions after a reset, and gives the last result. */
export async function play(env, reset, actions) {
  let result = await env.reset(reset);
  for (const action of actions) result = await env.step(action);
  return result;
}

export async function serving(options = {}) {
  const server = await serveEnv(options);
  onTestFinished(server.close);
  return server;
}

export async function connect(url, options = {}) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/ws`, options);
  const inbox = [];
  socket.on("message", (bytes) => inbox.push(JSON.parse(bytes)));
  await once(socket, "open");
  async function send(message) {
    socket.send(typeof message === "string" ? message : JSON.stringify(message));
    if (inbox.length === 0) await once(socket, "message");
    return inbox.shift();
  }
  return {
    socket,
    send,
    reset: async (data = {}) => (await send({ type: "reset", data })).data,
    step: async (data) => (await send({ type: "step", data })).data,
  };
}
