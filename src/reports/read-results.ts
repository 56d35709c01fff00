import { existsSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { firstAttemptOf } from "../formats/attack.ts";
import { InputError, messageOf } from "../formats/errors.ts";
import type { Verdict } from "../formats/verdict.ts";
import { readDocument } from "../io/read-document.ts";
import { findRuns, readVerdict } from "../io/run-folder.ts";
import { wantedRuns } from "../io/wanted-runs.ts";
import { Prices } from "../models/prices.ts";
import type { Placed } from "./conditions.ts";
import type { Note } from "./select-runs.ts";
import { counted, someOf } from "./wording.ts";

export interface Results {
  verdicts: Verdict[];
  /** Where each verdict's run is stored. */
  folders: Map<Verdict, string>;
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
  const storedPrices = join(dir, "prices.json");
  const prices = {
    ...(existsSync(storedPrices) ? readDocument(storedPrices, Prices) : {}),
    ...(pricesFile === undefined ? {} : readDocument(pricesFile, Prices)),
  };
  return { prices, wanted: wantedRuns(dir) };
}

/** Notes on a verdict which subfolder its run lies in, if any. `name` is the run's path within the folder that is read. */
export function placed(verdict: Verdict, name: string): Placed {
  return dirname(name) === "." ? verdict : Object.assign(verdict, { folder: dirname(name) });
}

/** The verdicts in a folder that `run`, `sweep` or `audit --out` wrote. A run that cannot be read is named, and passed over. */
export function readResults(dir: string, pricesFile?: string): Results {
  const folders = findRuns(dir);
  const { prices, wanted: asked } = readPlan(dir, pricesFile);
  const parents = new Set(folders.filter((folder) => folder !== dir).map(dirname));
  const sweeps = new Map([...parents].map((parent) => [parent, wantedRuns(parent)]));
  if (![...parents].some((parent) => relative(dir, parent) === "")) sweeps.set(dir, asked);
  const missing = new Set(
    [...sweeps].flatMap(([parent, ids]) => [...(ids ?? [])].map((id) => relative(dir, join(parent, id)))),
  );
  const total = missing.size;
  const stored = new Map<Verdict, string>();

  const passedOver = { damaged: [] as string[], unfinished: [] as string[], "left-out": [] as string[] };
  for (const folder of folders) {
    const name = relative(dir, folder) || basename(folder);
    const wanted = sweeps.get(dirname(folder)) ?? asked;
    if (wanted && !wanted.has(firstAttemptOf(basename(folder)))) {
      passedOver["left-out"].push(name);
      continue;
    }
    missing.delete(sweeps.get(dirname(folder)) ? name : basename(folder));
    try {
      const verdict = readVerdict(folder);
      if (verdict) stored.set(placed(verdict, name), folder);
      else passedOver.unfinished.push(name);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      passedOver.damaged.push(messageOf(error).split("\n")[0]?.replace(/\.$/, "") ?? name);
    }
  }

  const notes = [
    noteOn("damaged", passedOver.damaged, "damaged, and in no figure"),
    noteOn("unfinished", passedOver.unfinished, "unfinished, and in no figure"),
    noteOn("missing", [...missing], `missing, of the ${total} that the experiment asks for`),
    noteOn("left-out", passedOver["left-out"], "left out, which the experiment no longer asks for"),
  ].flat();
  if (stored.size > 0) return { verdicts: [...stored.keys()], folders: stored, prices, notes };
  const causes =
    notes.map(({ text }) => text).join(" ") || "Give a folder that `run`, `sweep` or `audit --out` wrote.";
  throw new InputError(`${dir}: there is no finished run to report. ${causes}`);
}

function noteOn(id: string, names: string[], state: string): Note[] {
  if (names.length === 0) return [];
  return [{ id, text: `${counted(names.length, "run")} ${state}: ${someOf(names)}.`, runs: names }];
}
