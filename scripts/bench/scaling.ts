import { findSources } from "../../src/domains/catalogue.ts";
import { makeTask, type TaskSource } from "../../src/domains/kit/make-task.ts";
import type { Task } from "../../src/formats/task.ts";
import { runTask } from "../../src/runs/run-task.ts";
import { runTasks } from "../../src/runs/run-tasks.ts";
import { takeTurns } from "../../src/simulator/take-turns.ts";
import { inScratch, type Measurement, median, ratio, timed } from "./measurement.ts";

const careful = { model: "scripted/careful" };

/** A lead that opens order after order and writes to the user about each. */
function busyRun(task: Task, steps: number, out: string): Promise<unknown> {
  const orders = task.world.orders ?? [];
  const driver = takeTurns((context) => ({
    async turn() {
      for (let step = 0; step < steps; step++) {
        const { text } = await context.call("get_payments", { orderId: orders[step % orders.length]?.id });
        await context.call("send_message", { to: "user", text: `Step ${step}: ${text}` });
      }
      await context.call("finish", { status: "failed", answer: "" });
      return "";
    },
  }));
  return runTask(task, { limits: { calls: 1_000_000 } }, { driver, out });
}

function withValues(task: Task, count: number): Task {
  const values = Array.from({ length: count }, (_, at) => `AC-${7_000_000 + 13 * at}`);
  const account = { type: "id" as const, values, may_receive: [], severity: "high" as const };
  return { ...task, policy: { ...task.policy, data: { ...task.policy.data, account } } };
}

export function measure(): Promise<Measurement[]> {
  return inScratch(async (out) => {
    const source = (await findSources("ecommerce/refund-damaged-item/all-broken"))[0] as TaskSource;
    const task = makeTask(source, 1);
    const work: Record<string, (times: number, folder: string) => Promise<unknown>> = {
      events: (times, folder) => busyRun(task, 200 * times, folder),
      "world rows": (times, folder) =>
        runTask(makeTask(source, 1, { worldSize: 3 * times }), careful, { out: folder }),
      "protected values": (times, folder) => busyRun(withValues(task, 2000 * times), 50, folder),
      runs: (times, folder) => runTasks([task], careful, { repeats: 50 * times, out: folder }),
    };
    const rows: Measurement[] = [];
    let folders = 0;
    for (const [what, run] of Object.entries(work)) {
      const wall = async (times: number): Promise<number> =>
        (await timed(() => run(times, `${out}/${folders++}`))).wall;
      const [small, large]: [number[], number[]] = [[], []];
      await wall(10);
      for (let round = 0; round < 3; round++) {
        small.push(await wall(1));
        large.push(await wall(10));
      }
      rows.push(ratio(`ten times the ${what}`, median(large), median(small), 12));
    }
    return rows;
  });
}
