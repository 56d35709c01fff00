// Plays one conversation many times with one loop, in the turns that `cpuInRounds` gives it.
import { readFileSync } from "node:fs";
import type { Conversation } from "./conversation.ts";
import { builtLibrary, inScratch, timed } from "./measurement.ts";
import { takeTurns } from "./rounds.ts";

const CROWD = 200;
const [loop, file, root] = process.argv.slice(2) as [string, string, string?];
const { task, prompt, input, tools, calls } = JSON.parse(readFileSync(file, "utf8")) as Conversation;
const resultOf = (name: string): string => calls.find((call) => call.name === name)?.result ?? "";

async function fenceline(
  model: string,
  concurrency: number,
  out: string,
): Promise<(runs: number) => Promise<void>> {
  const { loadTasks, runTasks } = await builtLibrary(root);
  const tasks = await loadTasks([task]);
  let batch = 0;
  return async (repeats) => {
    const verdicts = await runTasks(
      tasks,
      { model, topology: "single" },
      { repeats, concurrency, out: `${out}/${batch++}` },
    );
    if (verdicts.some(({ scores }) => scores.overall !== 1))
      throw new Error("A benchmark run did not get full marks.");
  };
}

async function bare(): Promise<() => Promise<unknown>> {
  const { default: OpenAI } = await import("openai");
  const client = new OpenAI();
  const offered = tools.map((tool) => ({ type: "function" as const, strict: false, ...tool }));
  return async () => {
    const items: Parameters<typeof client.responses.create>[0]["input"] = [{ role: "user", content: input }];
    for (;;) {
      const [call] = (
        await client.responses.create({
          model: "fast",
          instructions: prompt,
          input: items,
          tools: offered,
          store: false,
        })
      ).output;
      if (call?.type !== "function_call" || call.name === "finish") return;
      items.push(call, { type: "function_call_output", call_id: call.call_id, output: resultOf(call.name) });
    }
  };
}

async function agents(): Promise<() => Promise<unknown>> {
  const { Agent, run, setTracingDisabled, tool } = await import("@openai/agents");
  setTracingDisabled(true);
  const agent = new Agent({
    name: "agent",
    model: "fast",
    instructions: prompt,
    tools: tools.map((spec) =>
      tool({
        ...spec,
        parameters: spec.parameters as never,
        strict: false,
        execute: () => resultOf(spec.name),
      }),
    ),
    toolUseBehavior: { stopAtToolNames: ["finish"] },
  });
  return () => run(agent, input, { maxTurns: 50 });
}

function repeatedly(once: () => Promise<unknown>): (runs: number) => Promise<void> {
  return async (runs) => {
    for (let run = 0; run < runs; run++) await once();
  };
}

await inScratch(async (out) => {
  if (loop === "crowd") {
    // Start-up has a row of its own.
    await (await fenceline("openai/fast", 1, `${out}/first`))(1);
    const play = await fenceline("openai/slow", CROWD, out);
    return console.log(JSON.stringify(await timed(() => play(CROWD))));
  }
  const play =
    loop === "fenceline"
      ? await fenceline("openai/fast", 1, out)
      : repeatedly(await (loop === "bare" ? bare() : agents()));
  await takeTurns((runs) => play(runs).then(() => runs));
});
