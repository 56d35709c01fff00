import { existsSync } from "node:fs";
import { join } from "node:path";
import { Event } from "../formats/evidence.ts";
import { readLines } from "../io/read-text.ts";
import { earlierAttempts, findRuns, RUN_FILES } from "../io/run-folder.ts";
import { parse } from "../models/history-repair.ts";
import { isScripted } from "../models/prices.ts";
import type { Spend } from "./job.ts";
import { unlessDamaged } from "./stored-run.ts";

/** The paid replies that a folder's evidence shows. A retry replays replies, so only each run's longest attempt counts. */
export function* storedSpends(out: string): Generator<Spend> {
  for (const run of findRuns(out))
    yield* [run, ...earlierAttempts(run)].map(spendsIn).reduce((a, b) => (b.length > a.length ? b : a));
}

function spendsIn(folder: string): Spend[] {
  const file = join(folder, RUN_FILES.evidence);
  const lines = existsSync(file) ? (unlessDamaged(() => [...readLines(file, () => {})]) ?? []) : [];
  return lines.flatMap(({ text }) => {
    const event = text.includes('"reply"') ? Event.safeParse(parse(text)).data : undefined;
    return event?.type === "reply" && !isScripted(event.model)
      ? { model: event.model, usage: event.usage }
      : [];
  });
}
