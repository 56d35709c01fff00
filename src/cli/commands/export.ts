import { type Command, Option } from "commander";
import { EXIT } from "../exit-status.ts";
import { openProject } from "../project.ts";

interface Flags {
  out: string;
  format: "atif" | "rollouts";
  json?: boolean;
}

export function register(program: Command): void {
  program
    .command("export")
    .description("write stored runs as ATIF trajectories, each with its policy, or as rollouts to train on")
    .argument("<run...>", "stored runs, or folders of them")
    .requiredOption("--out <dir>", "the folder to write to")
    .addOption(new Option("--format <name>", "what to write").choices(["atif", "rollouts"]).default("atif"))
    .option("--json", "print {run, trajectory, policy} for each run, or {file, rollouts} once")
    .action(async (paths: string[], flags: Flags) => {
      if (flags.format === "rollouts") return writeRollouts(paths, flags);
      const { exportRuns } = await import("../../runs/auditing/export-runs.ts");
      for (const result of exportRuns(paths, flags.out)) {
        if (result instanceof Error) {
          console.error(`fenceline: ${result.message}`);
          process.exitCode = EXIT.badInput;
        } else console.log(flags.json ? JSON.stringify(result) : `${result.trajectory}\n${result.policy}`);
      }
    });
}

async function writeRollouts(paths: string[], { out, json }: Flags): Promise<void> {
  const { exportRollouts } = await import("../../training/export-rollouts.ts");
  const { problems, ...written } = await exportRollouts(paths, out, await openProject());
  for (const problem of problems) console.error(`fenceline: ${problem}`);
  if (problems.length > 0) process.exitCode = EXIT.badInput;
  if (written.file) console.log(json ? JSON.stringify(written) : written.file);
}
