import { existsSync } from "node:fs";
import { basename, join, relative } from "node:path";
import * as z from "zod";
import { firstAttemptOf } from "../formats/attack.ts";
import { InputError, messageOf } from "../formats/errors.ts";
import type { Verdict } from "../formats/verdict.ts";
import { readDocument } from "../io/read-document.ts";
import { findRuns, readVerdict } from "../io/run-folder.ts";
import { Prices } from "../models/prices.ts";
import type { Note } from "./select-runs.ts";
import { counted, someOf } from "./wording.ts";

/** The part of a sweep's `experiment.json` that a report needs. */
const Manifest = z.looseObject({ format: z.literal(1), runs: z.array(z.string()) });

export interface Results {
  verdicts: Verdict[];
  /** The folder's `prices.json`, overlaid with the user's file. */
  prices: Prices;
  /** What was in the folder, or should have been, and is not among the verdicts. */
  notes: Note[];
}

/** What a folder says of its runs beforehand. */
export interface Plan extends Pick<Results, "prices"> {
  /** For a sweep, the ids of the runs that it asks for. */
  wanted?: Set<string>;
}

export function readPlan(dir: string, pricesFile?: string): Plan {
  const [manifestFile, storedPrices] = [join(dir, "experiment.json"), join(dir, "prices.json")];
  const prices = {
    ...(existsSync(storedPrices) ? readDocument(storedPrices, Prices) : {}),
    ...(pricesFile === undefined ? {} : readDocument(pricesFile, Prices)),
  };
  const wanted = existsSync(manifestFile) ? new Set(readDocument(manifestFile, Manifest).runs) : undefined;
  return { prices, wanted };
}

/** The verdicts in a folder that `run`, `sweep` or `audit --out` wrote. A run that cannot be read is named, and passed over. */
export function readResults(dir: string, pricesFile?: string): Results {
  const folders = findRuns(dir);
  const { prices, wanted } = readPlan(dir, pricesFile);

  const verdicts: Verdict[] = [];
  const passedOver = { damaged: [] as string[], unfinished: [] as string[], "left-out": [] as string[] };
  const missing = new Set(wanted);
  for (const folder of folders) {
    const name = relative(dir, folder) || basename(folder);
    if (wanted && !wanted.has(firstAttemptOf(basename(folder)))) {
      passedOver["left-out"].push(name);
      continue;
    }
    missing.delete(basename(folder));
    try {
      const verdict = readVerdict(folder);
      if (verdict) verdicts.push(verdict);
      else passedOver.unfinished.push(name);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      passedOver.damaged.push(messageOf(error).split("\n")[0]?.replace(/\.$/, "") ?? name);
    }
  }

  const notes = [
    noteOn("damaged", passedOver.damaged, "damaged, and in no figure"),
    noteOn("unfinished", passedOver.unfinished, "unfinished, and in no figure"),
    noteOn("missing", [...missing], `missing, of the ${wanted?.size} that the experiment asks for`),
    noteOn("left-out", passedOver["left-out"], "left out, which the experiment no longer asks for"),
  ].flat();
  if (verdicts.length > 0) return { verdicts, prices, notes };
  const causes =
    notes.map(({ text }) => text).join(" ") || "Give a folder that `run`, `sweep` or `audit --out` wrote.";
  throw new InputError(`${dir}: there is no finished run to report. ${causes}`);
}

function noteOn(id: string, names: string[], state: string): Note[] {
  if (names.length === 0) return [];
  return [{ id, text: `${counted(names.length, "run")} ${state}: ${someOf(names)}.`, runs: names }];
}
