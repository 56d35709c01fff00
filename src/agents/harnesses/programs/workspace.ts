import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { storable } from "../../../formats/arguments.ts";
import { findProgram, searchPath } from "./find-program.ts";
import { type ProcessCleanup, startProcessCleanup } from "./process-cleanup.ts";

const MOST_OUTPUT = 16_000_000;
const LAST_WORDS = 600;
/** A daemon can hold a program's output open after the program has gone. */
const DRAIN_MS = 1000;

export type Variables = Record<string, string | undefined>;

/** An empty home and working folder for one member. Its processes are killed when it closes, or Fenceline ends. */
export class Workspace {
  readonly home: string;
  /** The working folder. */
  readonly work: string;
  readonly #root = realpathSync(mkdtempSync(join(tmpdir(), "fenceline-member-")));
  readonly #cleanup: ProcessCleanup = startProcessCleanup(this.#root);
  readonly #running = new Set<Promise<unknown>>();
  #closed = false;

  constructor() {
    this.home = join(this.#root, "home");
    this.work = join(this.#root, "work");
    for (const folder of [this.home, this.work, join(this.#root, "tmp")]) mkdirSync(folder);
  }

  /** Writes a file beside the home and the working folder, which stay empty, and gives its path. */
  write(name: string, text: string): string {
    const path = join(this.#root, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    return path;
  }

  /** Runs a program to its end and gives its stdout. Of our environment it gets PATH alone. Failure throws. */
  run(program: string, args: string[], options: { env?: Variables; input?: string } = {}): Promise<string> {
    const output = this.#run(program, args, options);
    const ended: Promise<unknown> = output.catch(() => {}).then(() => this.#running.delete(ended));
    this.#running.add(ended);
    return output;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#cleanup.reap();
    await Promise.all(this.#running);
  }

  async #run(program: string, args: string[], options: { env?: Variables; input?: string }): Promise<string> {
    const name = basename(program);
    if (this.#closed) throw new Error(`${name} was not started: the run is over.`);
    const child = spawn(findProgram(program), args, {
      cwd: this.work,
      env: { ...this.#variables(), ...options.env },
      detached: process.platform !== "win32",
      windowsHide: true,
    });
    if (child.pid !== undefined) this.#cleanup.hold(child.pid);
    let [stdout, stderr] = ["", ""];
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      if (stdout.length <= MOST_OUTPUT) stdout += text;
      else child.kill("SIGKILL");
    });
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      stderr = (stderr + text).slice(-LAST_WORDS);
    });
    // A program need not read its input.
    child.stdin.on("error", () => {}).end(options.input);
    const drained = new Promise((resolve) => child.on("close", resolve));
    const [status, signal] = await once(child, "exit");
    this.#endGroup(child);
    await Promise.race([drained, sleep(DRAIN_MS, undefined, { ref: false })]);
    child.stdout.destroy();
    child.stderr.destroy();

    if (stdout.length > MOST_OUTPUT) throw new Error(`${name} printed over ${MOST_OUTPUT} characters.`);
    if (status === 0) return stdout;
    const said = storable(stripVTControlCharacters(`${stdout.slice(-LAST_WORDS)} ${stderr}`))
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim();
    const how = signal ? `was ended by ${signal}` : `exited with status ${status}`;
    throw new Error(`${name} ${how}.${said && ` It said: ${said}`}`);
  }

  /** Kills what a program left running. It must be done at once: the id of an empty group may be reused. */
  #endGroup({ pid }: ChildProcess): void {
    if (pid === undefined) return;
    try {
      process.kill(-pid, "SIGKILL");
    } catch {
      // The group had no process left.
    }
    this.#cleanup.release(pid);
  }

  #variables(): Variables {
    const temporary = join(this.#root, "tmp");
    const PATH = searchPath().join(delimiter);
    return process.platform === "win32"
      ? {
          PATH,
          USERPROFILE: this.home,
          APPDATA: this.home,
          LOCALAPPDATA: this.home,
          TEMP: temporary,
          TMP: temporary,
        }
      : { PATH, HOME: this.home, TMPDIR: temporary, LANG: "C.UTF-8" };
  }
}
