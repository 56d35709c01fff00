import type { Command } from "commander";
import { EXIT } from "../exit-status.ts";

export function register(program: Command): void {
  program
    .command("export")
    .description("write stored runs as ATIF trajectories, each with its policy")
    .argument("<run...>", "stored runs, or folders of them")
    .requiredOption("--out <dir>", "the folder to write to")
    .option("--json", "print {run, trajectory, policy} for each run")
    .action(async (paths: string[], flags: { out: string; json?: boolean }) => {
      const { exportRuns } = await import("../../runs/auditing/export-runs.ts");
      for (const result of exportRuns(paths, flags.out)) {
        if (result instanceof Error) {
          console.error(`fenceline: ${result.message}`);
          process.exitCode = EXIT.badInput;
        } else console.log(flags.json ? JSON.stringify(result) : `${result.trajectory}\n${result.policy}`);
      }
    });
}
