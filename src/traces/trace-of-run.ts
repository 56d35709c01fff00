import { OWN_FORMAT, type Run } from "../formats/run.ts";
import type { Act, Trace } from "./trace.ts";

/** A stored run as a trace, so that it can be exported, or bound to another policy. */
export function traceOfRun({ setup, task, events }: Run): Trace & Required<Pick<Trace, "end">> {
  const start = events.find((event) => event.type === "start");
  const end = events.findLast((event) => event.type === "end");
  const acts = events.flatMap(({ seq: _seq, ms: _ms, prev: _prev, hash: _hash, ...act }): Act[] =>
    act.type === "start" || act.type === "end" ? [] : [act],
  );
  return {
    format: OWN_FORMAT,
    metadata: {},
    gaps: [],
    userIs: task?.user.is,
    ...setup.imported,
    name: setup.task,
    team: setup.team,
    prompts: start?.prompts ?? {},
    acts,
    end: end
      ? { status: end.status, finish: end.finish, limit: end.limit, error: end.error }
      : { status: "error", error: "the evidence has no end" },
  };
}
