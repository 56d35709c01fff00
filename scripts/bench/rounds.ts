// A machine's speed drifts, so loops that are compared take short turns, each in a process of its own.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { ROOT } from "./measurement.ts";

/** A program that reads a size from each line of its input, does that much work, and prints its `Totals`. */
export interface Loop {
  command: string[];
  /** The size of the first turn, which is not counted, and of each later one. */
  warmUp: number;
  turn: number;
}

/** Counted from the start of the process, so that compiling and collecting garbage between turns is included. */
interface Totals {
  runs: number;
  /** Milliseconds on all threads. */
  cpu: number;
}

/** The command that runs a script of this folder. */
export function script(name: string, ...args: string[]): string[] {
  return [process.execPath, "--import", "tsx", join(ROOT, "scripts", "bench", name), ...args];
}

/** The CPU milliseconds that each loop takes for one run. `afterTurn` hears how many runs a turn made. */
export async function cpuInRounds<Name extends string>(
  loops: Partial<Record<Name, Loop>>,
  rounds: number,
  { env = {}, afterTurn }: { env?: object; afterTurn?(name: string, runs: number): Promise<void> } = {},
): Promise<Partial<Record<Name, number>>> {
  const started = Object.entries(loops as Record<string, Loop>).map(([name, loop]) => {
    const [program = "", ...args] = loop.command;
    const child = spawn(program, args, {
      cwd: ROOT,
      env: { ...process.env, ...env },
      stdio: ["pipe", "pipe", "inherit"],
    });
    const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
    return { name, ...loop, child, lines, totals: [] as Totals[] };
  });
  try {
    for (let round = 0; round <= rounds; round++) {
      for (const { name, warmUp, turn, child, lines, totals } of round % 2 ? started : started.toReversed()) {
        child.stdin.write(`${round === 0 ? warmUp : turn}\n`);
        const line = await lines.next();
        if (line.done) throw new Error(`The loop "${name}" stopped early.`);
        const now = JSON.parse(line.value) as Totals;
        await afterTurn?.(name, now.runs - (totals.at(-1)?.runs ?? 0));
        totals.push(now);
      }
    }
  } finally {
    for (const { child } of started) child.stdin.end();
  }
  const costs = started.map(({ name, totals }) => {
    const [first, last] = [totals[0], totals.at(-1)] as [Totals, Totals];
    return [name, (last.cpu - first.cpu) / (last.runs - first.runs)];
  });
  return Object.fromEntries(costs);
}

/** A loop's side of `cpuInRounds`. `work` gives the number of runs that it made. */
export async function takeTurns(work: (size: number) => Promise<number>): Promise<void> {
  let runs = 0;
  for await (const line of createInterface(process.stdin)) {
    runs += await work(Number(line));
    const { user, system } = process.cpuUsage();
    console.log(JSON.stringify({ runs, cpu: (user + system) / 1000 } satisfies Totals));
  }
}
