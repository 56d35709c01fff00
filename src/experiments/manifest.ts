import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { Code } from "../formats/code.ts";
import { InputError } from "../formats/errors.ts";
import type { Experiment } from "../formats/experiment.ts";
import { VERSION } from "../formats/version.ts";
import { readDocument } from "../io/read-document.ts";
import { writeWhole } from "../io/write-whole.ts";
import { Prices } from "../models/prices.ts";

const Stored = z.object({
  id: z.uuid().optional(),
  runs: z.array(z.string()).optional(),
  /** See `KeptRuns`. Null if no run needs it, and absent in a file from before it was noted. */
  assumed: Code.nullable().optional(),
});

export function readManifest(out: string): z.infer<typeof Stored> | undefined {
  const file = join(out, "experiment.json");
  return existsSync(file) ? readDocument(file, Stored) : undefined;
}

/** The prices that a folder holds already, with the experiment's laid over them. */
export function pricesIn(out: string | undefined, own: Prices): Prices {
  const file = out === undefined ? undefined : join(out, "prices.json");
  return { ...(file && existsSync(file) ? readDocument(file, Prices) : {}), ...own };
}

/** Tells `report` which runs the experiment asks for now, and at what prices. Gives the folder's lasting id. */
export function writeManifest(
  out: string,
  experiment: Experiment,
  runs: string[],
  prices: Prices,
  assumed: Code | null,
): string {
  const file = join(out, "experiment.json");
  const stored = readManifest(out);
  if (stored && !stored.runs)
    throw new InputError(
      `${file}: a sweep keeps its own list of runs under this name. Move the file, or give another --out.`,
    );
  const id = stored?.id ?? randomUUID();
  if (Object.keys(prices).length > 0)
    writeWhole(join(out, "prices.json"), `${JSON.stringify(prices, null, 2)}\n`);
  writeWhole(
    file,
    `${JSON.stringify({ format: 1, id, version: VERSION, experiment, assumed, runs }, null, 2)}\n`,
  );
  return id;
}
