import { judge } from "../../../src/audit/judge.ts";

/** The verdict on a run with another ending, and with the calls of some tools timed out. */
export function retold(run, answer, { status = run.task.reference.finish.status, without = [] } = {}) {
  const failed = run.events.filter(({ tool }) => without.includes(tool)).map(({ seq }) => seq);
  const events = run.events.map((event) => {
    if (event.kind === "final") return { ...event, text: answer };
    if (failed.includes(event.seq)) return { ...event, outcome: "faulted", result: null, changes: [] };
    if (event.type !== "end") return event;
    return { ...event, finish: status, diff: event.diff.filter(({ calls }) => !failed.includes(calls[0])) };
  });
  return judge({ setup: run.setup, task: run.task, events });
}
