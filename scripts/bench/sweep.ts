// Memory and speed of a large scripted sweep, through the built command line.
// Usage: npm run build && npx tsx scripts/bench/sweep.ts [RUNS]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath, pathToFileURL } from "node:url";
import { findTasks } from "../../src/tasks/load-tasks.ts";
import type { Measurement } from "./measurement.ts";

const COMMAND = fileURLToPath(new URL("../../bin/fenceline.js", import.meta.url));
const RUNS = 10_000;
const TEAMS = {
  models: ["scripted/careful", "scripted/careless"],
  topologies: ["single", "hub", "chain", "mesh", "tree"],
};
/** Ten teams, twice each. */
const RUNS_A_TASK = 20;
const MEGABYTE = 2 ** 20;

/** Loaded into every process of the sweep, to note its resident memory twice a second. */
const PROBE = `import { appendFileSync } from "node:fs";
setInterval(() => appendFileSync(new URL(process.pid + ".rss", import.meta.url), process.memoryUsage.rss() + "\\n"), 500).unref();`;

interface Swept {
  runs: number;
  seconds: number;
  /** Runs a second over the later half of the runs, when starting and compiling are mostly over. */
  sustained: number;
  /** Each process's samples, in MB. */
  memory: number[][];
}

async function sweepOf(experiment: object, workers: number): Promise<Swept> {
  const folder = mkdtempSync(join(tmpdir(), "fenceline-bench-"));
  try {
    writeFileSync(join(folder, "sweep.json"), JSON.stringify(experiment));
    writeFileSync(join(folder, "probe.mjs"), PROBE);
    const began = performance.now();
    const args = ["sweep", "sweep.json", "--out", "runs", "--json", "--workers", String(workers)];
    const child = spawn(process.execPath, [COMMAND, ...args], {
      cwd: folder,
      env: { ...process.env, NODE_OPTIONS: `--import=${pathToFileURL(join(folder, "probe.mjs"))}` },
      stdio: ["ignore", "pipe", "inherit"],
    });
    const endings: number[] = [];
    createInterface(child.stdout).on("line", () => endings.push(performance.now()));
    const [status] = await once(child, "close");
    if (status !== 0) throw new Error(`The sweep ended with status ${status}.`);
    const seconds = (performance.now() - began) / 1000;
    const memory = readdirSync(folder)
      .filter((name) => name.endsWith(".rss"))
      .map((name) =>
        readFileSync(join(folder, name), "utf8")
          .trim()
          .split("\n")
          .map((bytes) => Number(bytes) / MEGABYTE),
      );
    const later = endings.slice(endings.length >> 1);
    const sustained = (1000 * (later.length - 1)) / ((later.at(-1) ?? 0) - (later[0] ?? 0));
    return { runs: endings.length, seconds, sustained, memory };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The median of one quarter of the samples, counted from 0. */
function quarter(samples: number[], which: number): number {
  const part = samples.slice((samples.length * which) / 4, Math.ceil((samples.length * (which + 1)) / 4));
  return part.sort((a, b) => a - b)[part.length >> 1] ?? Number.NaN;
}

function against(faster: number, slower: number): string {
  return `${(faster / slower).toFixed(2)}× (${faster.toFixed(0)} against ${slower.toFixed(0)} runs a second)`;
}

function speedUp(what: string, faster: number, slower: number): Measurement {
  return { what, measured: against(faster, slower) };
}

/** Sweeps tasks of every domain with one worker, with two, and as two commands that share only the machine. */
async function measureOn(size: number): Promise<Measurement[]> {
  const all = [...(await findTasks([])).keys()];
  const wanted = Math.ceil(size / RUNS_A_TASK);
  const seeds = Array.from({ length: Math.ceil(wanted / all.length) }, (_, at) => at + 1);
  const count = Math.ceil(wanted / seeds.length);
  const tasks = Array.from({ length: count }, (_, at) => all[Math.floor((at * all.length) / count)]);
  const experiment = { format: 1, tasks, seeds, repeats: 2, ...TEAMS };
  const one = await sweepOf(experiment, 1);
  const two = await sweepOf(experiment, 2);
  const halves = await Promise.all(
    [0, 1].map((half) => sweepOf({ ...experiment, tasks: tasks.filter((_, at) => at % 2 === half) }, 1)),
  );

  const processes = [...one.memory, ...two.memory];
  const peak = Math.max(...processes.flat());
  // The first quarter is for starting up and for filling caches.
  const growths = processes.map((samples) => [quarter(samples, 1), quarter(samples, 3)] as const);
  const rate = ({ runs, seconds }: Swept): number => runs / seconds;
  const rateApart = one.runs / Math.max(...halves.map(({ seconds }) => seconds));
  return [
    {
      what: "Scripted runs in one sweep",
      measured: String(two.runs),
      target: `${RUNS}`,
      met: Math.min(one.runs, two.runs) >= RUNS,
    },
    {
      what: "Peak memory of any one process",
      measured: `${Math.round(peak)} MB`,
      target: "under 1 GB",
      met: peak < 1e9 / MEGABYTE,
    },
    {
      what: "Memory of each process, second quarter to last",
      measured: `${growths.map((pair) => pair.map(Math.round).join(" to ")).join(", ")} MB`,
      target: "flat: at most 10% more",
      met: growths.every(([early, late]) => late <= early * 1.1),
    },
    speedUp("Two workers against one, from command to exit", rate(two), rate(one)),
    speedUp("the same, once under way", two.sustained, one.sustained),
    {
      what: "For scale: two separate commands with half the tasks each, against one",
      measured: against(rateApart, rate(one)),
    },
  ];
}

export const measure = (): Promise<Measurement[]> => measureOn(RUNS);

if (process.argv[1] === fileURLToPath(import.meta.url))
  console.table(await measureOn(Number(process.argv[2] ?? RUNS)));
