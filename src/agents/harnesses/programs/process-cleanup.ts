import { spawn } from "node:child_process";

/**
 * The cleanup process. It reads `+PID` and `-PID` lines, and cleans up when its input closes, as it does even when
 * Fenceline gets SIGKILL. A daemon leaves its group, so on Linux it is found by its working folder and lack of a terminal.
 */
const SCRIPT = `
const fs = require("node:fs");
const folder = process.argv[1];
const groups = new Set();
const attempt = (act) => { try { return act(); } catch {} };
const isStray = (pid) =>
  (fs.readlinkSync("/proc/" + pid + "/cwd") + "/").startsWith(folder + "/") &&
  fs.readFileSync("/proc/" + pid + "/stat", "utf8").split(") ").pop().split(" ")[4] === "0";
require("node:readline").createInterface({ input: process.stdin })
  .on("line", (line) => groups[line[0] === "+" ? "add" : "delete"](line.slice(1)))
  .on("close", () => {
    for (const pid of groups) {
      if (process.platform === "win32") require("node:child_process").spawnSync("taskkill", ["/T", "/F", "/PID", pid]);
      else attempt(() => process.kill(-pid, "SIGKILL"));
    }
    for (const pid of attempt(() => fs.readdirSync("/proc")) ?? [])
      if (Number(pid) > 0) attempt(() => isStray(pid) && process.kill(Number(pid), "SIGKILL"));
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });
`;

export interface ProcessCleanup {
  /** Adds a process group to those that will be killed, by its leader's id. */
  hold(pid: number): void;
  release(pid: number): void;
  reap(): Promise<void>;
}

/** Starts a small process that kills the listed groups and removes `folder`, when told to or when Fenceline dies. */
export function startProcessCleanup(folder: string): ProcessCleanup {
  const child = spawn(process.execPath, ["-e", SCRIPT, folder], {
    // In its own group, it outlives the terminal's Ctrl-C.
    detached: true,
    env: { SystemRoot: process.env.SystemRoot },
    stdio: ["pipe", "ignore", "ignore"],
    windowsHide: true,
  });
  const gone = new Promise<void>((resolve) => child.on("exit", () => resolve()).on("error", () => resolve()));
  // A killed group may be released after the cleanup process has closed its input. That write may fail.
  child.stdin.on("error", () => {});
  return {
    hold: (pid) => void child.stdin.write(`+${pid}\n`),
    release: (pid) => void child.stdin.write(`-${pid}\n`),
    reap() {
      child.stdin.end();
      return gone;
    },
  };
}
