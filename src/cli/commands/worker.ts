import type { Command } from "commander";
import { interruption } from "../interruption.ts";
import { wholeNumber } from "../option-values.ts";
import { ProgressLine } from "../progress-line.ts";
import { openProject } from "../project.ts";

interface Flags {
  queue: string;
  concurrency: number;
  lease: number;
  allowCommands?: boolean;
}

export function register(program: Command): void {
  program
    .command("worker")
    .description("take a sweep's runs from a shared queue, until stopped")
    .requiredOption("--queue <url>", "postgres://user@host:5432/database; the password may be in PGPASSWORD")
    .option("--concurrency <n>", "runs at once", wholeNumber(1), 8)
    .option(
      "--lease <seconds>",
      "how long this worker may be silent before others take its runs",
      wholeNumber(1),
      15,
    )
    .option("--allow-commands", "let a sweep name a command: harness, which runs any program here")
    .action(work);
}

async function work({ queue, concurrency, lease, allowCommands }: Flags): Promise<void> {
  const config = await openProject();
  const { workQueue } = await import("../../experiments/queue/queue-worker.ts");
  (await import("../../experiments/steady-heap.ts")).keepHeapSteady();
  const line = new ProgressLine();
  let done = 0;
  await workQueue(queue, {
    config,
    concurrency,
    leaseSeconds: lease,
    allowCommands,
    signal: interruption(),
    onVerdict: () => line.show(`Runs done by this worker: ${++done}`),
    onNotice(text) {
      line.clear();
      console.error(text);
    },
  }).finally(() => line.clear());
}
