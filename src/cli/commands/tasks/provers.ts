import { availableParallelism } from "node:os";
import { Option } from "commander";
import type { Candidate, Checked } from "../../../tasks/proofs/check-tasks.ts";
import type { ProofOptions } from "../../../tasks/proofs/prove-task.ts";
import { wholeNumber } from "../../option-values.ts";

/** A process starts its own database, which pays only over so many tasks. */
const TASKS_A_PROCESS = 24;
const MOST_PROCESSES = 8;

type Check = (candidate: Candidate) => Promise<Checked>;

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
  const [{ checkOne }, { WorkerProcess }, { default: pLimit }] = await Promise.all([
    import("../../../tasks/proofs/check-tasks.ts"),
    import("../../../experiments/worker-process.ts"),
    import("p-limit"),
  ]);
  const wanted =
    options.processes ?? Math.min(availableParallelism(), MOST_PROCESSES, Math.ceil(count / TASKS_A_PROCESS));
  const workers = Array.from({ length: Math.min(wanted, count) - 1 }, () => new WorkerProcess(process.cwd()));
  const own: Check = async (candidate) => {
    // A proof never yields to the event loop, so the workers' results would otherwise go unread.
    await new Promise(setImmediate);
    return checkOne(candidate, options);
  };
  const remote = workers.map(
    (worker): Check =>
      async (candidate) => {
        const checked = await worker
          .call("a proof", ({ prove }) => prove(candidate, options.quick))
          .catch(() => undefined);
        // If a worker keeps dying, this process does its share.
        return checked ?? own(candidate);
      },
  );
  // Three places each, so that a worker has its next task at hand while this process is busy.
  const free = [own, ...remote, ...remote, ...remote];
  const limit = pLimit(free.length);
  try {
    return await work((candidate) =>
      limit(() => {
        const check = free.shift() as Check;
        return check(candidate).finally(() => free.push(check));
      }),
    );
  } finally {
    limit.clearQueue();
    await Promise.all(workers.map((worker) => worker.close()));
  }
}
