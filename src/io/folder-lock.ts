import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import lockfile from "proper-lockfile";
import { InputError } from "../formats/errors.ts";

/** The time without a heartbeat after which a lock is free. It is short if the holder is known to have ended. */
const STALE_MS = { ended: 2000, unknown: 20_000 };

// proper-lockfile would end the process on this signal. Node ignores it, and fails the write that was too large.
process.on("SIGXFSZ", () => {});

interface LockOptions {
  /** Called at each heartbeat of another holder, whom it names. Throw to stop waiting. */
  onHeld?(holder: string): void;
  /** Called if another process takes the lock, which it can while this one is suspended. */
  onLost(error: InputError): void;
}

/** Waits until this process is the only one to use a folder. Gives the function that releases it. */
export async function lockFolder(folder: string, { onHeld, onLost }: LockOptions): Promise<() => void> {
  const [lockfilePath, holderFile] = [join(folder, ".in-use"), join(folder, ".in-use-by")];
  let lost = false;
  const onCompromised = (): void => {
    lost = true;
    onLost(new InputError(`${folder}: another process has taken over this folder.`));
  };
  for (let heartbeat: number | undefined; ; await sleep(100)) {
    const holder = holderIn(holderFile);
    try {
      const stale = hasEnded(holder) ? STALE_MS.ended : STALE_MS.unknown;
      const unlock = lockfile.lockSync(folder, { lockfilePath, stale, update: 1000, onCompromised });
      const release = (): void => {
        if (lost) return;
        rmSync(holderFile, { force: true });
        unlock();
      };
      try {
        writeFileSync(holderFile, `process ${process.pid} on ${hostname()}`);
      } catch (error) {
        release();
        throw error;
      }
      return release;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
    }
    const latest = statSync(lockfilePath, { throwIfNoEntry: false })?.mtimeMs;
    if (heartbeat && latest && latest !== heartbeat) onHeld?.(holder);
    heartbeat = latest;
  }
}

function holderIn(file: string): string {
  try {
    return statSync(file, { throwIfNoEntry: false }) ? readFileSync(file, "utf8") : "";
  } catch {
    // The holder let go between the two calls.
    return "";
  }
}

function hasEnded(holder: string): boolean {
  const [, pid, host] = /^process (\d+) on (.*)$/.exec(holder) ?? [];
  try {
    // Signal 0 only asks whether the process exists.
    return host === hostname() && !process.kill(Number(pid), 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}
