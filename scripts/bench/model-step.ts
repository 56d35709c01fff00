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
import { apart, inScratch, type Measurement, median, ROOT, ratio } from "./measurement.ts";

/** What a careful single agent says and is told on one task. Every loop plays just this. */
export interface Conversation {
  task: string;
  prompt: string;
  input: string;
  tools: ToolSpec[];
  calls: { name: string; args: Json; result: string }[];
}

const ROUNDS = 3;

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

export function measure(): Promise<Measurement[]> {
  return inScratch(async (folder) => {
    const [file, played] = [join(folder, "conversation.json"), await conversation()];
    writeFileSync(file, JSON.stringify(played));
    const server = fork(join(ROOT, "scripts", "bench", "model-server.ts"), [file]);
    try {
      const [port] = await once(server, "message");
      const env = {
        OPENAI_API_KEY: "synthetic",
        OPENAI_BASE_URL: `http://127.0.0.1:${port}/v1`,
        OPENAI_AGENTS_DISABLE_TRACING: "1",
      };
      const cost = (loop: string): number => apart("model-loop.ts", [loop, file], env);
      const rounds = Array.from({ length: ROUNDS }, () => ({
        ours: cost("fenceline"),
        agents: cost("agents"),
        bare: cost("bare"),
      }));
      const usual = (loop: keyof (typeof rounds)[number]): number =>
        median(rounds.map((round) => round[loop]));
      return [
        ratio("CPU for a model step, against @openai/agents", usual("ours"), usual("agents"), 0.8),
        ratio("the same, against a bare openai loop", usual("ours"), usual("bare"), 1.7),
        ratio(
          "200 runs at once, against their model waits",
          cost("crowd") / 1000,
          played.calls.length,
          1.25,
          "s",
        ),
      ];
    } finally {
      server.kill();
    }
  });
}
