import { dirname, resolve } from "node:path";
import { InputError } from "../formats/errors.ts";
import { Experiment, type ExperimentInput } from "../formats/experiment.ts";
import type { Path } from "../formats/problems.ts";
import { documentError, parseDocument, readDocument } from "../io/read-document.ts";
import { readText } from "../io/read-text.ts";
import { Prices } from "../models/prices.ts";
import type { Config } from "../runs/config.ts";

/** An experiment, with what is needed to follow its paths and to point into it. */
export interface Design {
  experiment: Experiment;
  /** Where its paths start. */
  folder: string;
  /** The project's config, with the experiment's endpoints and rates laid over it. */
  config: Config;
  prices: Prices;
  /** Does some work, and blames this field for any bad input that it finds. */
  checking<T>(path: Path, work: () => T | Promise<T>): Promise<T>;
}

/** An experiment from its file, or as a program gives it. */
export function readExperiment(source: string | ExperimentInput, config: Config = {}): Design {
  const isFile = typeof source === "string";
  const name = isFile ? source : "the experiment";
  const text = isFile ? readText(source) : JSON.stringify(source, null, 2);
  const experiment = parseDocument(text, name, Experiment);
  const folder = isFile ? dirname(source) : ".";
  return {
    experiment,
    folder,
    config: {
      ...config,
      endpoints: { ...config.endpoints, ...experiment.endpoints },
      concurrency: { ...config.concurrency, ...experiment.concurrency },
    },
    prices: experiment.prices === undefined ? {} : readDocument(resolve(folder, experiment.prices), Prices),
    async checking(path, work) {
      try {
        return await work();
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        throw documentError(text, name, [{ path, message: error.message }]);
      }
    },
  };
}
