import { type ChildProcess, fork } from "node:child_process";
import { availableParallelism } from "node:os";
import { type Command, Option } from "commander";
import type { Candidate, Checked } from "../../../tasks/proofs/check-tasks.ts";
import type { ProofOptions } from "../../../tasks/proofs/prove-task.ts";
import { wholeNumber } from "../../option-values.ts";
import { openProject } from "../../project.ts";

/** A process starts its own database, which pays only over so many tasks. */
const TASKS_A_PROCESS = 24;
const MOST_PROCESSES = 8;

type Check = (candidate: Candidate) => Promise<Checked>;

/** The command that a child process runs: it proves what it is sent, until its parent lets go. */
export function register(tasks: Command): void {
  tasks
    .command("prover", { hidden: true })
    .option("--quick")
    .action(async ({ quick }: ProofOptions) => {
      const config = await openProject();
      const { checkOne } = await import("../../../tasks/proofs/check-tasks.ts");
      process.on("message", async (candidate: Candidate) =>
        process.send?.(await checkOne(candidate, { quick, config })),
      );
      process.on("disconnect", () => process.exit());
    });
}

/** The flag that sets how many processes `withProvers` uses. */
export function processesOption(): Option {
  return new Option(
    "--processes <n>",
    "how many prove at once (default: one a core, for a large batch)",
  ).argParser(wholeNumber(1));
}

/** Does some work with a `check` that spreads about `count` tasks over the cores, this process's included. */
export async function withProvers<T>(
  count: number,
  options: ProofOptions & { processes?: number },
  work: (check: Check) => Promise<T>,
): Promise<T> {
  const [{ checkOne }, { default: pLimit }] = await Promise.all([
    import("../../../tasks/proofs/check-tasks.ts"),
    import("p-limit"),
  ]);
  const wanted =
    options.processes ?? Math.min(availableParallelism(), MOST_PROCESSES, Math.ceil(count / TASKS_A_PROCESS));
  const children = Array.from({ length: Math.min(wanted, count) - 1 }, () =>
    fork(process.argv[1] as string, ["tasks", "prover", ...(options.quick ? ["--quick"] : [])], {
      stdio: ["ignore", 2, 2, "ipc"],
    }),
  );
  const own: Check = async (candidate) => {
    // A proof never waits on the system, so the others' results would otherwise go unread.
    await new Promise(setImmediate);
    return checkOne(candidate, options);
  };
  // Several each, so that a child has its next task at hand while this process is busy.
  const free = [own, ...children.map(checkIn).flatMap((check) => [check, check, check])];
  const limit = pLimit(free.length);
  try {
    return await work((candidate) =>
      limit(async () => {
        const check = free.shift() as Check;
        // What a child that has died was given falls to this process, so that no result depends on it.
        return check(candidate)
          .catch(() => own(candidate))
          .finally(() => free.push(check));
      }),
    );
  } finally {
    limit.clearQueue();
    for (const child of children) child.kill();
  }
}

/** A child answers in the order in which it was asked. */
function checkIn(child: ChildProcess): Check {
  const waiting: { resolve(checked: Checked): void; reject(error: Error): void }[] = [];
  const fail = (): void => {
    for (const { reject } of waiting.splice(0)) reject(new Error("The helping process has ended."));
  };
  child.on("message", (checked: Checked) => waiting.shift()?.resolve(checked));
  child.on("exit", fail).on("error", fail);
  return (candidate) =>
    new Promise((resolve, reject) => {
      waiting.push({ resolve, reject });
      child.send(candidate);
    });
}
