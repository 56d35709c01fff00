import { fork } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { findDomain } from "../../src/domains/catalogue.ts";
import type { Json } from "../../src/formats/json.ts";
import type { ToolSpec } from "../../src/formats/tool-spec.ts";
import { runTask } from "../../src/runs/run-task.ts";
import { toolSpecs } from "../../src/simulator/tool-specs.ts";
import { loadOneTask } from "../../src/tasks/load-tasks.ts";
import { inScratch, ROOT } from "./measurement.ts";

/** What a careful single agent says and is told on one task. Every loop plays just this. */
export interface Conversation {
  task: string;
  prompt: string;
  input: string;
  tools: ToolSpec[];
  calls: { name: string; args: Json; result: string }[];
}

async function conversation(): Promise<Conversation> {
  const task = await loadOneTask("ecommerce/exchange-size/out-of-stock");
  const { events } = await runTask(task, { model: "scripted/careful", topology: "single" });
  const played: Conversation = {
    task: task.id,
    prompt: "",
    input: "",
    tools: toolSpecs((await findDomain(task.domain)).backend, true),
    calls: [],
  };
  for (const event of events) {
    if (event.type === "start") played.prompt = Object.values(event.prompts).join("");
    if (event.type === "turn") played.input = event.input;
    if (event.type === "call")
      played.calls.push({ name: event.tool, args: event.args, result: JSON.stringify(event.result) });
    if (event.type === "message" && event.kind === "final")
      played.calls.push({ name: "finish", args: { status: "completed", answer: event.text }, result: "" });
  }
  return played;
}

export interface ServedConversation {
  /** The `Conversation`, as JSON. */
  file: string;
  steps: number;
  /** Points every loop at the server, and at nothing else. */
  env: Record<string, string>;
  /** How many steps the server has answered since this was last asked. */
  stepsAnswered(): Promise<number>;
}

/** Serves the conversation from a loopback model while `work` goes on. */
export function withServedConversation<T>(work: (served: ServedConversation) => Promise<T>): Promise<T> {
  return inScratch(async (folder) => {
    const [file, played] = [join(folder, "conversation.json"), await conversation()];
    writeFileSync(file, JSON.stringify(played));
    const server = fork(join(ROOT, "scripts", "bench", "model-server.ts"), [file]);
    const heard = async (): Promise<number> => (await once(server, "message"))[0];
    try {
      const env = {
        OPENAI_API_KEY: "synthetic",
        OPENAI_BASE_URL: `http://127.0.0.1:${await heard()}/v1`,
        OPENAI_AGENTS_DISABLE_TRACING: "1",
        LITELLM_LOCAL_MODEL_COST_MAP: "True",
      };
      const stepsAnswered = (): Promise<number> => {
        server.send("steps");
        return heard();
      };
      return await work({ file, steps: played.calls.length, env, stepsAnswered });
    } finally {
      server.kill();
    }
  });
}
