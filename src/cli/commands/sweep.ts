import { type Command, Option } from "commander";
import { InputError } from "../../formats/errors.ts";
import { EXIT } from "../exit-status.ts";
import { interruption } from "../interruption.ts";
import { wholeNumber } from "../option-values.ts";
import { ProgressLine } from "../progress-line.ts";
import { openProject } from "../project.ts";

interface Flags {
  out?: string;
  dryRun?: boolean;
  updateTasks?: boolean;
  workers?: number;
  concurrency?: number;
  queue?: string;
  json?: boolean;
}

/** The causes of errors that are printed as they come. The report has them all. */
const ERRORS_SHOWN = 5;

export function register(program: Command): void {
  program
    .command("sweep")
    .description("run an experiment; the same command resumes it")
    .argument("<file>", "the experiment, in YAML or JSON")
    .option("--out <dir>", "where its runs are stored")
    .option("--dry-run", "check the file, count its runs, guess their cost and say what they can show")
    .option("--update-tasks", "move a stored experiment to the built-in tasks as they are now")
    .option(
      "--workers <n>",
      "processes; 1 means this one (default: one a core, within memory)",
      wholeNumber(1),
    )
    .option(
      "--concurrency <n>",
      "runs at once, over all workers (default: 8 with models, 64 on a queue)",
      wholeNumber(1),
    )
    .addOption(
      new Option("--queue <url>", "postgres://...: hand the runs to `fenceline worker`").conflicts("workers"),
    )
    .option("--json", "print one verdict a line, for each run that this start makes")
    .addHelpText(
      "after",
      "\nExamples:\n  fenceline sweep models.yaml --dry-run\n  fenceline sweep models.yaml --out runs/models",
    )
    .action(run);
}

async function run(file: string, { out, dryRun, json, ...where }: Flags): Promise<void> {
  const config = await openProject();
  const [{ previewSweep, sweep }, { previewText, progressText, resultText }, { visible }] = await Promise.all(
    [import("../../experiments/sweep.ts"), import("../sweep-text.ts"), import("../../formats/visible.ts")],
  );
  if (dryRun) {
    const preview = await previewSweep(file, {
      out,
      config,
      updateTasks: where.updateTasks,
      onNotice: console.error,
    });
    console.log(json ? JSON.stringify(preview) : previewText(preview));
    return;
  }
  if (!out) throw new InputError("Give --out DIR, the folder for the runs, or --dry-run.");

  (await import("../../experiments/steady-heap.ts")).keepHeapSteady();
  const line = new ProgressLine();
  const print = (write: (text: string) => void, text: string): void => {
    line.clear();
    write(text);
  };
  const causes = new Set<string>();
  const { judgeFault } = await import("../../experiments/job.ts");
  let unjudged = 0;
  let began: number | undefined;
  const result = await sweep(file, {
    ...where,
    out,
    config,
    configFolder: process.cwd(),
    signal: interruption(),
    onNotice: (text) => print(console.error, text),
    onProgress(progress) {
      began ??= Date.now();
      line.show(progressText(progress, (Date.now() - began) / 1000));
    },
    onVerdict(verdict) {
      if (json) print(console.log, JSON.stringify(verdict));
      if (verdict.status !== "error" && judgeFault(verdict)) unjudged++;
      const error = verdict.ended.error ?? judgeFault(verdict);
      if (error === undefined || causes.has(error) || causes.size === ERRORS_SHOWN) return;
      causes.add(error);
      print(
        console.error,
        `${verdict.run} ${verdict.status === "error" ? "ended in error" : "is not fully judged"}: ${visible(error)}`,
      );
    },
  }).finally(() => line.clear());
  (json ? console.error : console.log)(resultText(result, out, unjudged));
  if (result.done < result.runs) process.exitCode = EXIT.runError;
}
