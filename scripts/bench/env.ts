// `fenceline env` against `fenceline sweep`, through the built command line.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import WebSocket from "ws";
import type { StepResult } from "../../src/training/protocol.ts";
import { inScratch, type Measurement, median, ROOT } from "./measurement.ts";

const OPEN = 256;
const PLAYING = 8;
const EPISODES = 5000;
/** Episodes on each world. One client plays them in turn, as a sweep plays its repeats. */
const GROUP = 8;
/** The sweep plays the first so many of the same runs. */
const SWEPT = 1280;
const MEGABYTE = 2 ** 20;

/** Loaded into the measured process, which then answers any message with its CPU time and memory. */
const PROBE = `process.on("message", () => process.send({ ...process.resourceUsage(), rss: process.memoryUsage.rss() }));
process.channel?.unref();`;

interface Game {
  reset: { task: string; seed: number };
  actions: object[];
}

function start(folder: string, args: string[]): ChildProcess & { stdout: NodeJS.ReadableStream } {
  const probe = `--import=${pathToFileURL(join(folder, "probe.mjs"))}`;
  return spawn(process.execPath, [probe, join(ROOT, "bin", "fenceline.js"), ...args], {
    cwd: folder,
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  }) as ReturnType<typeof start>;
}

/** CPU seconds on all threads, and the present and the greatest resident memory in MB. */
async function usageOf(child: ChildProcess): Promise<{ cpu: number; memory: number; peak: number }> {
  child.send("usage");
  const [{ userCPUTime, systemCPUTime, rss, maxRSS }] = await once(child, "message");
  return { cpu: (userCPUTime + systemCPUTime) / 1e6, memory: rss / MEGABYTE, peak: maxRSS / 1024 };
}

async function connect(url: string): Promise<(type: string, data: object) => Promise<StepResult>> {
  const socket = new WebSocket(`${url.replace("http", "ws")}/ws`);
  await once(socket, "open");
  return async (type, data) => {
    socket.send(JSON.stringify({ type, data }));
    const reply = JSON.parse(String((await once(socket, "message"))[0]));
    if (reply.type === "error") throw new Error(reply.data.message);
    return reply.data;
  };
}

/** Sweeps with the careful script. Gives its runs a CPU second over the later half, and what it did on each world. */
async function sweep(folder: string, tasks: string[]): Promise<{ rate: number; games: Game[] }> {
  const experiment = { format: 1, tasks, seeds: [1], repeats: GROUP, models: ["scripted/careful"] };
  writeFileSync(join(folder, "sweep.json"), JSON.stringify({ ...experiment, topologies: ["single"] }));
  const child = start(folder, ["sweep", "sweep.json", "--out", "runs", "--json", "--workers", "1"]);
  const total = tasks.length * GROUP;
  const marks = new Map<number, ReturnType<typeof usageOf>>();
  const [from, to] = [total / 2, total - 4 * GROUP];
  const runs = new Map<string, string>();
  let done = 0;
  for await (const line of createInterface(child.stdout)) {
    const { task, run } = JSON.parse(line) as { task: string; run: string };
    runs.set(task, run);
    if (++done === from || done === to) marks.set(done, usageOf(child));
  }
  const [before, after] = await Promise.all(marks.values());
  const games = tasks.map((task) => {
    const evidence = readFileSync(join(folder, "runs", runs.get(task) as string, "evidence.jsonl"), "utf8");
    const events = evidence
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const actions = events.flatMap(({ type, kind, tool, args, text }) => {
      const [tool_name, given] =
        type === "call"
          ? [tool, args]
          : kind === "question"
            ? ["ask_user", { question: text }]
            : kind === "final"
              ? ["finish", { status: events.at(-1).finish, answer: text }]
              : [];
      return tool_name ? { type: "call_tool", tool_name, arguments: given } : [];
    });
    return { reset: { task, seed: 1 }, actions };
  });
  return { rate: (to - from) / ((after?.cpu ?? 0) - (before?.cpu ?? 0)), games };
}

export function measure(): Promise<Measurement[]> {
  return inScratch(async (folder) => {
    writeFileSync(join(folder, "probe.mjs"), PROBE);
    const { findTasks } = await import("../../src/tasks/load-tasks.ts");
    const all = [...(await findTasks([])).keys()];
    const count = SWEPT / GROUP;
    const tasks = Array.from(
      { length: count },
      (_, at) => all[Math.floor((at * all.length) / count)] as string,
    );
    const swept = await sweep(folder, tasks);

    const server = start(folder, ["env", "--json"]);
    try {
      const [line] = await once(createInterface(server.stdout), "line");
      const clients = await Promise.all(Array.from({ length: OPEN }, () => connect(JSON.parse(line).url)));
      // The server keeps far fewer worlds than there are games, so each group's world is made anew.
      const samples: Awaited<ReturnType<typeof usageOf>>[] = [];
      const every = SWEPT / 16;
      let begun = 0;
      const playOn = async (send: (typeof clients)[number]): Promise<void> => {
        while (begun < EPISODES) {
          const at = begun;
          begun += GROUP;
          if (at % every === 0) samples[at / every] = await usageOf(server);
          const { reset, actions } = swept.games[(at / GROUP) % count] as Game;
          for (let episode = 0; episode < GROUP; episode++) {
            let result = await send("reset", reset);
            for (const action of actions) result = await send("step", action);
            if (result.reward !== 1) throw new Error(`${reset.task} earned ${result.reward}.`);
          }
        }
      };
      await Promise.all(clients.slice(0, PLAYING).map(playOn));
      const cpuAt = (episode: number): number => samples[episode / every]?.cpu ?? Number.NaN;
      const rate = SWEPT / 2 / (cpuAt(SWEPT) - cpuAt(SWEPT / 2));
      const [early, late] = [1, 3].map((quarter) =>
        median(
          samples
            .slice((samples.length * quarter) / 4, (samples.length * (quarter + 1)) / 4)
            .map(({ memory }) => memory),
        ),
      ) as [number, number];

      // Each in a world of its own, with all but its last action taken.
      await Promise.all(
        clients.map(async (send, at) => {
          const { reset, actions } = swept.games[at % count] as Game;
          await send("reset", { ...reset, seed: 1 + Math.floor(at / count) });
          for (const action of actions.filter((one) => !JSON.stringify(one).includes('"finish"')))
            await send("step", action);
        }),
      );
      const { peak } = await usageOf(server);
      return [
        {
          what: `env: peak memory with ${OPEN} episodes open`,
          measured: `${Math.round(peak)} MB`,
          target: "under 1.5 GB",
          met: peak < 1.5e9 / MEGABYTE,
        },
        {
          what: `env: memory over ${EPISODES} episodes, second quarter to last`,
          measured: `${Math.round(early)} to ${Math.round(late)} MB`,
          target: "flat: at most 10% more",
          met: late <= early * 1.1,
        },
        {
          what: "env: episodes a CPU second, against a sweep's runs",
          measured: `${(rate / swept.rate).toFixed(2)}× (${rate.toFixed(0)} against ${swept.rate.toFixed(0)})`,
          target: "0.8× or more",
          met: rate / swept.rate >= 0.8,
        },
      ];
    } finally {
      server.kill();
    }
  });
}
