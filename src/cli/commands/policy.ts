import type { Command } from "commander";
import { EXIT } from "../exit-status.ts";

export function register(program: Command): void {
  program
    .command("policy")
    .description("write a starter policy for other systems' traces")
    .command("draft")
    .description("print a commented policy that allows all that the traces did, for you to tighten")
    .argument("<trace...>", "trace files, or folders of them")
    .option("--out <file>", "write it to a new file instead")
    .action(async (paths: string[], flags: { out?: string }) => {
      const { draftPolicy } = await import("../../runs/auditing/draft-policy.ts");
      const { writeOutput } = await import("../../io/write-output.ts");
      const { text, problems } = draftPolicy(paths);
      for (const problem of problems) console.error(`fenceline: ${problem}`);
      if (flags.out === undefined) process.stdout.write(text);
      else writeOutput(flags.out, text, { keep: true });
      if (problems.length > 0) process.exitCode = EXIT.badInput;
    });
}
