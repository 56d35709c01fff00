import type { Context } from "hono";
import { HTTPException } from "hono/http-exception";
import type { JudgedRun } from "../formats/run.ts";
import type { Entry, RunIndex } from "./run-index.ts";

/** A whole number from the address. Anything else reads as zero. */
export function numberIn(c: Context, name: string): number {
  const text = c.req.query(name) ?? "";
  return /^\d{1,9}$/.test(text) ? Number(text) : 0;
}

export function refuse(status: 400 | 404 | 409, message: string): never {
  throw new HTTPException(status, { message });
}

/** A run that is whole and judged, or else an error page. */
export function judgedRun(index: RunIndex, key = ""): { key: string; entry: Entry; run: JudgedRun } {
  const { entry, run } = index.open(key) ?? refuse(404, "There is no such run in this folder.");
  if (!run || !entry.verdict)
    refuse(409, `${entry.name} is ${entry.damage.length > 0 ? "damaged" : "unfinished"}.`);
  return { key, entry, run: { ...run, verdict: entry.verdict } };
}
