import { once } from "node:events";
import type { Command } from "commander";
import { InputError } from "../../formats/errors.ts";
import type { Selection } from "../../formats/suite.ts";
import { interruption } from "../interruption.ts";
import { byRole, repeated, wholeNumber } from "../option-values.ts";
import { openProject } from "../project.ts";
import { withSuiteOptions } from "../suite-options.ts";
import { type TeamFlags, teamSettings, withTeamOptions } from "../team-options.ts";

interface Flags extends Omit<TeamFlags, "topology" | "seed">, Selection {
  topology?: string;
  seed?: number;
  role?: string[];
  model?: string[];
  port?: number;
  maxEpisodes?: number;
  out?: string;
  json?: boolean;
}

/** The shared flags whose defaults are different here. */
const OWN_HELP: Record<string, string> = {
  "--topology": "for a reset that names none (default: single, or hub with --role)",
  "--attachments": "how pictures are given (default: text)",
  "--seed": "the seed of the first draw, from which later ones count on (default: random)",
  "--split": "the split that prefixes select from (default: dev)",
};

export function register(program: Command): void {
  const command = program
    .command("env")
    .description("serve episodes with a reward, for training, over OpenEnv's protocol")
    .argument("[task...]", "ids, prefixes, files or folders to draw from (default: the whole suite)")
    .option(
      "--role <name>",
      "a role that the learner plays, or lead; again for more (default: all)",
      repeated,
    )
    .option("--model <[role=]model>", "plays the other roles (default: scripted/careful)", repeated);
  withSuiteOptions(withTeamOptions(command))
    .option("--port <n>", "on 127.0.0.1 (default: any free one)", wholeNumber(0))
    .option("--max-episodes <n>", "how many may be open at once (default: 512)", wholeNumber(1))
    .option("--out <dir>", "store each episode as a run (default: store nothing)")
    .option("--json", "print {url} on one line")
    .action(serve);
  for (const option of command.options) {
    const help = OWN_HELP[option.long ?? ""];
    if (help === undefined) continue;
    option.default(undefined).description = help;
    command.setOptionValue(option.attributeName(), undefined);
  }
}

async function serve(tasks: string[], flags: Flags): Promise<void> {
  const { role: roles, suite, split, seed, port, maxEpisodes, out } = flags;
  if (flags.model && !roles)
    throw new InputError("--model plays the roles that --role leaves out, so give --role too.");
  const config = await openProject();
  (await import("../../experiments/steady-heap.ts")).keepHeapSteady();
  const { serveEnv } = await import("../../training/serve-env.ts");
  const [model, roleModels] = byRole("--model", flags.model);
  const topology = flags.topology ?? (roles ? "hub" : "single");
  const settings = { ...(await teamSettings({ ...flags, topology, seed: 1 })), model, roleModels };
  const server = await serveEnv({
    tasks,
    suite,
    split,
    seed,
    roles,
    settings,
    config,
    port,
    maxEpisodes,
    out,
  });
  const signal = interruption();
  const { url } = server;
  console.log(
    flags.json
      ? JSON.stringify({ url })
      : `Serving episodes at ${url}. Tasks to draw from: ${server.tasks}. Ctrl-C stops.`,
  );
  await once(signal, "abort");
  await server.close();
}
