import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod";
import { InputError } from "../formats/errors.ts";
import { makeFolder } from "./write-output.ts";
import { writeWhole } from "./write-whole.ts";

const Process = z.object({ pid: z.int().positive(), began: z.string() });
type Process = z.infer<typeof Process>;
const Claim = z.object({ host: z.string(), sweep: Process, workers: z.array(Process) });
type Claim = z.infer<typeof Claim>;

const HEARTBEAT_MS = 3000;
/** Another machine's processes cannot be seen, so its claim lasts this long after its last heartbeat. */
const SILENCE_MS = 20_000;

export interface FolderLock {
  /** Names a worker process, which a later sweep must outwait if this one is killed. */
  addWorker(pid: number): void;
  release(): void;
}

/**
 * Makes this sweep the only one in a folder. Each writes its own claim and then reads the others,
 * so two that start together may both be refused, but never both let in.
 */
export async function lockFolder(out: string): Promise<FolderLock> {
  const folder = join(out, ".lock");
  makeFolder(folder);
  const file = join(folder, `${randomUUID()}.json`);
  const claim: Claim = { host: hostname(), sweep: processOf(process.pid), workers: [] };
  writeWhole(file, JSON.stringify(claim));
  const heartbeat = setInterval(() => attempt(() => utimesSync(file, new Date(), new Date())), HEARTBEAT_MS);
  const release = (): void => {
    clearInterval(heartbeat);
    rmSync(file, { force: true });
  };
  try {
    for (const name of readdirSync(folder)) {
      if (name.endsWith(".json") && join(folder, name) !== file) await outwait(join(folder, name), out);
    }
  } catch (error) {
    release();
    throw error;
  }
  return {
    addWorker(pid) {
      claim.workers.push(processOf(pid));
      writeWhole(file, JSON.stringify(claim));
    },
    release,
  };
}

/** Clears a claim once all who made it are gone, and refuses if its sweep is still running. */
async function outwait(file: string, out: string): Promise<void> {
  const claim = attempt(() => Claim.parse(JSON.parse(readFileSync(file, "utf8"))));
  const heardAt = (): number => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const refusal = (pid: number): InputError =>
    new InputError(
      `${out}: another sweep is using this folder (process ${pid} on ${claim?.host}). Let it end, or give another --out.`,
    );
  const [heard, deadline] = [heardAt(), Date.now() + SILENCE_MS];

  if (claim?.host === hostname()) {
    if (isRunning(claim.sweep)) throw refusal(claim.sweep.pid);
    for (const worker of claim.workers) {
      while (isRunning(worker)) {
        if (Date.now() > deadline) throw refusal(worker.pid);
        await sleep(50);
      }
    }
  } else if (claim) {
    while (Date.now() < Math.min(deadline, heardAt() + SILENCE_MS)) {
      if (heardAt() > heard) throw refusal(claim.sweep.pid);
      await sleep(200);
    }
  }
  rmSync(file, { force: true });
}

/** Where there is a /proc, `began` tells a process from a later one with its number, and from its own zombie. */
function processOf(pid: number): Process {
  const status = attempt(() => readFileSync(`/proc/${pid}/stat`, "utf8")) ?? "";
  const fields = status.slice(status.lastIndexOf(")") + 2).split(" ");
  return { pid, began: fields[0] === "Z" ? "ended" : (fields[19] ?? "") };
}

function isRunning({ pid, began }: Process): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EPERM") return false;
  }
  return began !== "ended" && processOf(pid).began === began;
}

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
