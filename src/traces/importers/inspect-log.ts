import { InputError } from "../../formats/errors.ts";
import { isObject, type Json, type JsonObject } from "../../formats/json.ts";
import { errorText, objectOf, stringOf } from "../conversation/content.ts";
import { parseLog } from "../read-entries.ts";
import { readZip } from "../read-zip.ts";
import type { LazyTrace } from "../trace.ts";
import { importInspectSample } from "./inspect-sample.ts";

export function isInspectLog(value: Json): value is JsonObject {
  return (
    isObject(value) &&
    isObject(value.eval) &&
    "task" in value.eval &&
    ("status" in value || "samples" in value)
  );
}

function samplesOf(
  header: JsonObject,
  where: string,
  samples: [place: string, read: () => Json][],
): LazyTrace[] {
  if (samples.length === 0) {
    const error = errorText(header.error);
    throw new InputError(
      `${where}: this Inspect log holds no sample.${error ? ` It failed with: ${error}` : ""}`,
    );
  }
  const { task, model } = objectOf(header.eval);
  return samples.map(([place, read]) => ({
    where: place,
    read: () => importInspectSample(read(), place, stringOf(task), stringOf(model)),
  }));
}

/** The samples of an Inspect log in its `.json` form. */
export function inspectJsonSamples(log: JsonObject, where: string): LazyTrace[] {
  const samples = Array.isArray(log.samples) ? log.samples : [];
  return samplesOf(
    log,
    where,
    samples.map((sample, index) => [`${where}: samples[${index}]`, () => sample]),
  );
}

/** The samples of an Inspect log in its `.eval` form, a zip with one member a sample. */
export function inspectEvalSamples(path: string): LazyTrace[] {
  const members = readZip(path);
  const parse = (name: string): Json => parseLog(members.get(name)?.toString() ?? "", `${path}: ${name}`);
  // A log that is still being written has no header yet.
  const header = ["header.json", "_journal/start.json"].find((name) => members.has(name));
  if (header === undefined)
    throw new InputError(`${path}: this zip file is not an Inspect log. Unpack it first.`);
  const names = [...members.keys()].filter((name) => /^samples\/.*\.json$/s.test(name));
  names.sort(new Intl.Collator("en", { numeric: true }).compare);
  return samplesOf(
    objectOf(parse(header)),
    path,
    names.map((name) => [`${path}: ${name}`, () => parse(name)]),
  );
}
