import { spawn } from "node:child_process";
import { once } from "node:events";
import { linkSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Browser } from "playwright-core";
import { judge } from "../../src/audit/judge.ts";
import { chain, type Draft, type Event } from "../../src/formats/evidence.ts";
import { hashOf } from "../../src/formats/hash.ts";
import type { JudgedRun } from "../../src/formats/run.ts";
import { RUN_FILES, writeRun } from "../../src/io/run-folder.ts";
import { runTask } from "../../src/runs/run-task.ts";
import { loadTasks } from "../../src/tasks/load-tasks.ts";
import { launchChromium } from "../chromium.ts";

const LOADS = 7;
const ROOT = fileURLToPath(new URL("../..", import.meta.url));

function rechained(events: readonly Event[], setupHash: string): Event[] {
  const chained: Event[] = [];
  for (const { seq: _seq, prev: _prev, hash: _hash, ms: _ms, ...draft } of events)
    chained.push(chain((draft.type === "start" ? { ...draft, setupHash } : draft) as Draft, chained.at(-1)));
  return chained;
}

/** Stores further repeats of real runs, each with a sound chain of its own. They share their task's file. */
function storeRepeats(dir: string, runs: readonly JudgedRun[], originals: string, count: number): void {
  for (let index = 0; index < count; index++) {
    const run = runs[index % runs.length] as JudgedRun;
    const settings = run.setup.settings && {
      ...run.setup.settings,
      repeat: 1 + Math.floor(index / runs.length),
    };
    const setup = { ...run.setup, id: `${run.setup.id}-${index}`, settings };
    const events = rechained(run.events, hashOf(setup));
    const evidence = { events: events.length, last: events.at(-1)?.hash ?? "" };
    const folder = writeRun(dir, {
      setup,
      events,
      verdict: { ...run.verdict, run: setup.id, settings, evidence },
    });
    linkSync(join(originals, run.setup.id, RUN_FILES.task), join(folder, RUN_FILES.task));
  }
}

/** A run that does its work over and over, faults included, until it has so many events. */
function lengthened(run: JudgedRun, length: number): JudgedRun {
  const middle = run.events.slice(1, -1);
  const body = Array.from({ length: length - 2 }, (_, index) => middle[index % middle.length] as Event);
  const events = rechained([...run.events.slice(0, 1), ...body, ...run.events.slice(-1)], hashOf(run.setup));
  return { ...run, events, verdict: judge({ ...run, events }) };
}

/** The median time in milliseconds from asking for a page to its first painted frame. */
async function timeToOpen(browser: Browser, url: string): Promise<{ first: number; median: number }> {
  const page = await browser.newPage();
  const times: number[] = [];
  for (let load = 0; load < LOADS; load++) {
    await page.goto("about:blank");
    const began = performance.now();
    await page.goto(url);
    await page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");
    times.push(performance.now() - began);
  }
  await page.close();
  return { first: times[0] ?? 0, median: times.sort((a, b) => a - b)[(LOADS - 1) / 2] ?? 0 };
}

/** The viewer has a process of its own, as for a user: in this one it would share a heap with the runs and the driver. */
async function timeViewer(
  browser: Browser,
  dir: string,
  pathOf = async (_url: string) => "/",
): Promise<{ start: number; first: number; median: number }> {
  const began = performance.now();
  const command = [join("bin", "fenceline.js"), "view", dir, "--json"];
  const viewer = spawn(process.execPath, command, { cwd: ROOT, stdio: ["ignore", "pipe", "ignore"] });
  try {
    const [line] = await once(viewer.stdout, "data", { signal: AbortSignal.timeout(120_000) });
    const start = performance.now() - began;
    const { url } = JSON.parse(String(line)) as { url: string };
    return { start, ...(await timeToOpen(browser, url + (await pathOf(url)))) };
  } finally {
    viewer.kill();
  }
}

async function firstRun(url: string): Promise<string> {
  return /\/runs\/\w+/.exec(await (await fetch(`${url}/runs`)).text())?.[0] ?? "/no-run";
}

/** How the viewer's pages hold up, in Chromium, on a big experiment and on a long run. */
export async function measure(): Promise<{ what: string; measured: string; target: string; met: boolean }[]> {
  const scratch = mkdtempSync(join(tmpdir(), "fenceline-bench-"));
  const at = (name: string): string => join(scratch, name);
  const browser = await launchChromium();
  try {
    const runs: JudgedRun[] = [];
    for (const task of (await loadTasks(["ecommerce"])).slice(0, 10))
      for (const model of ["scripted/careful", "scripted/careless", "scripted/leaky"])
        for (const topology of ["hub", "chain", "mesh"] as const)
          runs.push(await runTask(task, { model, topology }, { out: at("originals") }));
    storeRepeats(at("small"), runs, at("originals"), 100);
    storeRepeats(at("big"), runs, at("originals"), 10_000);
    const leaky = lengthened(
      runs.findLast(({ verdict }) => verdict.model === "scripted/leaky") as JudgedRun,
      2000,
    );
    writeRun(at("long"), leaky);

    // The first of all pays for warming up, which would flatter the ratio.
    await timeViewer(browser, at("small"));
    const small = await timeViewer(browser, at("small"));
    const big = await timeViewer(browser, at("big"));
    const long = await timeViewer(browser, at("long"), firstRun);
    const ms = (time: number): string => `${Math.round(time)} ms`;
    const ratio = (which: "first" | "median"): string =>
      `${(big[which] / small[which]).toFixed(2)}× (${ms(big[which])} against ${ms(small[which])})`;
    return [
      {
        what: "Viewer: first page of 10,000 runs against 100, once the address is printed",
        measured: `first load ${ratio("first")}; median ${ratio("median")}`,
        target: "3× or less",
        met: big.first <= 3 * small.first && big.median <= 3 * small.median,
      },
      {
        what: "Viewer: from the command to its address, on 10,000 runs against 100",
        measured: `${(big.start / small.start).toFixed(2)}× (${ms(big.start)} against ${ms(small.start)})`,
        target: "1.5× or less",
        met: big.start <= 1.5 * small.start,
      },
      {
        what: `Viewer: opening a run of 2,000 events and ${leaky.verdict.violations.length} violations`,
        measured: ms(long.median),
        target: "1.5 s or less",
        met: long.median <= 1500,
      },
    ];
  } finally {
    await browser.close();
    rmSync(scratch, { recursive: true, force: true });
  }
}
