import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import type { Command } from "commander";
import { InputError } from "../../formats/errors.ts";
import type { Selection } from "../../formats/suite.ts";
import { EXIT } from "../exit-status.ts";
import { interruption } from "../interruption.ts";
import { byRole, repeated, wholeNumber } from "../option-values.ts";
import { newRunsFolder, openProject } from "../project.ts";
import { withSuiteOptions } from "../suite-options.ts";
import { type TeamFlags, teamSettings, withTeamOptions } from "../team-options.ts";

interface Flags extends TeamFlags, Selection {
  role?: string[];
  model?: string[];
  variant?: string;
  shift?: number;
  port?: number;
  stay?: boolean;
  stdio?: boolean;
  out?: string;
  json?: boolean;
}

/** Time for the last answer to go out, and for a player to ask for the verdict. */
const LINGER_MS = 2000;

const ROUTES = `Send a role's token as "Authorization: Bearer TOKEN".
  GET  /me            the role's prompt and tools
  POST /mail          take unread mail, which begins the role's turn
  POST /tools/NAME    call a tool, with its arguments as a JSON body
  POST /end-turn      {"text": "..."} goes to whoever asked the role for the work
  GET  /verdict       once the lead has called finish
  GET  /openapi.json  all of this, for programs
  POST /mcp           the same over MCP, with the tools read_brief, begin_turn and end_turn`;

export function register(program: Command): void {
  const command = program
    .command("serve")
    .description("serve one task's tools and bus, so that any program can play a role and be judged")
    .argument("<task>", "an id or a file")
    .option("--role <name>", "a role that is played from outside; again for more (default: all)", repeated)
    .option("--model <[role=]model>", "plays the roles that --role leaves out", repeated);
  withSuiteOptions(withTeamOptions(command))
    .option("--variant <id>", "play a perturbed variant, such as ambiguity-1")
    .option(
      "--shift <n>",
      "serve a shift of so many jobs, drawn from the domain or prefix that <task> names",
      wholeNumber(1),
    )
    .option("--port <n>", "on 127.0.0.1 (default: any free one)", wholeNumber(0))
    .option("--stay", "keep serving the verdict after the run, until Ctrl-C")
    .option("--stdio", "speak MCP on stdin and stdout as the first --role; all else is printed to stderr")
    .option("--out <dir>", "where the run is stored (default: a new folder under runs)")
    .option("--json", "print {url, lead, tokens} on one line, and later the verdict on another")
    .addHelpText("after", `\n${ROUTES}`)
    .action(serve);
}

async function serve(name: string, flags: Flags): Promise<void> {
  if (flags.model && !flags.role)
    throw new InputError("--model plays the roles that --role leaves out, so give --role too.");
  if (flags.stdio && !flags.role && flags.topology !== "single" && flags.teamSize !== 1)
    throw new InputError(
      "--stdio plays one role. Give --role, and --model for the rest, or --topology single.",
    );
  const config = await openProject();
  const { loadOneTask } = await import("../../tasks/load-tasks.ts");
  const { serveTask } = await import("../../runs/serve/serve-task.ts");
  const { describeVerdict } = await import("../verdict-text.ts");
  const [model, roleModels] = byRole("--model", flags.model);
  const settings = { ...(await teamSettings(flags)), model, roleModels, perturbation: flags.variant };
  const task = await loadOneTask(name, {
    seed: flags.seed,
    suite: flags.suite,
    split: flags.split,
    shift: flags.shift,
    config,
  });
  const [out, signal] = [flags.out ?? newRunsFolder(), interruption()];
  const served = await serveTask(task, settings, {
    roles: flags.role,
    port: flags.port,
    out,
    config,
    signal,
  });
  const print = flags.stdio ? console.error : console.log;
  try {
    const { url, lead, tokens } = served;
    const lines = Object.entries(tokens).map(
      ([role, token]) => `  ${token}  ${role}${role === lead ? " (lead)" : ""}`,
    );
    print(
      flags.json
        ? JSON.stringify({ url, lead, tokens })
        : `Serving ${task.id} at ${url}\n\n${lines.join("\n")}\n\n${ROUTES}\n`,
    );
    const client = flags.stdio
      ? import("../../runs/serve/serve-stdio.ts")
          .then(({ playOverStdio }) => playOverStdio(served.first, signal))
          .finally(served.close)
      : undefined;
    const verdict = await served.verdict;
    print(flags.json ? JSON.stringify(verdict) : `${describeVerdict(verdict)}\n\nStored in ${out}.`);
    if (verdict.status === "error") process.exitCode = EXIT.runError;
    if (client) await client;
    else if (!signal.aborted) await (flags.stay ? once(signal, "abort") : setTimeout(LINGER_MS));
  } finally {
    await served.close();
  }
}
