import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export interface Measurement {
  what: string;
  measured: string;
  /** Left out for a row that only explains another. */
  target?: string;
  met?: boolean;
}

export interface BenchOptions {
  /** The folder of another built checkout, to measure beside this one. */
  against?: string;
}

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** A row for a ratio that must not pass `most`. */
export function ratio(what: string, ours: number, theirs: number, most: number, unit = "ms"): Measurement {
  const figure = (value: number): string => `${Number(value.toPrecision(3))} ${unit}`;
  const measured = `${(ours / theirs).toFixed(2)}× (${figure(ours)} against ${figure(theirs)})`;
  return { what, measured, target: `${most}× or less`, met: ours / theirs <= most };
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] as number;
}

/** Wall time, and CPU time on all of the process's threads, in milliseconds. */
export async function timed(work: () => unknown): Promise<{ wall: number; cpu: number }> {
  const [began, before] = [performance.now(), process.cpuUsage()];
  await work();
  const { user, system } = process.cpuUsage(before);
  return { wall: performance.now() - began, cpu: (user + system) / 1000 };
}

export async function inScratch<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "fenceline-bench-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The library as users get it, and not its source. */
export function builtLibrary(root = ROOT): Promise<typeof import("../../src/index.ts")> {
  return import(pathToFileURL(join(root, "dist", "index.js")).href);
}

/** Runs a script of this folder in a process of its own, so that no other work's compiling or garbage is counted. It prints JSON. */
export function apart<T>(script: string, args: string[], env: Record<string, string> = {}): T {
  const command = ["--import", "tsx", join(ROOT, "scripts", "bench", script), ...args];
  const stdio = ["ignore", "pipe", "inherit"] as const;
  return JSON.parse(
    execFileSync(process.execPath, command, {
      cwd: ROOT,
      env: { ...process.env, ...env },
      encoding: "utf8",
      stdio: [...stdio],
    }),
  ) as T;
}
