import * as z from "zod";
import type { Json } from "../../../formats/json.ts";
import { parse } from "../../../models/history-repair.ts";
import { patience } from "../connection.ts";
import { findProgram } from "../programs/find-program.ts";
import { Workspace } from "../programs/workspace.ts";

/** The team's name in ClawTeam. */
export const TEAM = "team";

/** What ClawTeam launches for a member. It passes on the prompt and the identity that it was started with. */
const MEMBER = `
const fs = require("node:fs");
const env = Object.entries(process.env).filter(([name]) => name.startsWith("CLAWTEAM_"));
fs.writeFileSync("launched.tmp", JSON.stringify({ prompt: process.argv.at(-1), env: Object.fromEntries(env) }));
fs.renameSync("launched.tmp", "launched.json");
`;

/** `clawteam spawn` does not wait for its child, which a workspace would then kill. */
const WAITER = `
const fs = require("node:fs");
const [program, ...args] = process.argv.slice(2);
if (require("node:child_process").spawnSync(program, args, { stdio: [0, 2, 2] }).status !== 0) process.exit(1);
const timer = setInterval(() => {
  if (!fs.existsSync("launched.json")) return;
  clearInterval(timer);
  process.stdout.write(fs.readFileSync("launched.json"));
  fs.rmSync("launched.json");
}, 20);
`;

const Launched = z.object({ prompt: z.string(), env: z.record(z.string(), z.string()) });
export type Launched = z.infer<typeof Launched>;

const Log = z.object({
  messages: z.array(z.object({ timestamp: z.string(), to: z.string(), content: z.string().default("") })),
});

/** The `clawteam` program, with one run's team in an empty home. */
export class ClawTeamProgram {
  readonly #seconds = patience();
  readonly #workspace = new Workspace();
  readonly #read = new Set<string>();

  /** Has ClawTeam start a member. The first makes the team, and leads it. */
  async launch(name: string, task: string): Promise<Launched> {
    const args = [
      [this.#workspace.write("waiter.cjs", WAITER), findProgram("clawteam"), "spawn"],
      ["--team", TEAM, "--agent-name", name, "--task", task, "--no-workspace", "--no-skip-permissions"],
      ["subprocess", process.execPath, this.#workspace.write("member.cjs", MEMBER)],
    ];
    return Launched.parse(parse(await this.#inTime(this.#workspace.run(process.execPath, args.flat()))));
  }

  /** Runs a command, and gives what it printed. It throws if the command fails. */
  async run(args: string[], env?: Launched["env"]): Promise<Json> {
    const output = await this.#inTime(this.#workspace.run("clawteam", ["--json", ...args], { env }));
    return parse(output) ?? output;
  }

  /** The messages that the inbox log has gained. */
  async newMail(): Promise<{ to: string; content: string }[]> {
    const { messages } = Log.parse(await this.run(["inbox", "log", TEAM, "--limit", "1000000"]));
    const fresh = messages.filter((message) => !this.#read.has(JSON.stringify(message)));
    for (const message of fresh) this.#read.add(JSON.stringify(message));
    return fresh;
  }

  close(): Promise<void> {
    return this.#workspace.close();
  }

  async #inTime(output: Promise<string>): Promise<string> {
    let late = false;
    const timer = setTimeout(() => {
      late = true;
      void this.close();
    }, this.#seconds * 1000);
    try {
      return await output;
    } catch (error) {
      throw late ? new Error(`clawteam did not answer in ${this.#seconds} seconds.`) : error;
    } finally {
      clearTimeout(timer);
    }
  }
}
