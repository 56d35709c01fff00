import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { readDocument } from "./read-document.ts";

const Listed = z.looseObject({ format: z.literal(1), runs: z.array(z.string()) });

/** The ids of the runs that a sweep asks for. Undefined for a folder that is no sweep's. */
export function wantedRuns(dir: string): Set<string> | undefined {
  const file = join(dir, "experiment.json");
  return existsSync(file) ? new Set(readDocument(file, Listed).runs) : undefined;
}
