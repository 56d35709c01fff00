import type { z } from "zod";
import { InputError } from "../formats/errors.ts";
import { isObject, type Json } from "../formats/json.ts";
import { describeProblem, type Problem, validate } from "../formats/problems.ts";
import { parseJson, surveyJson } from "./parse-json.ts";
import { linesOf, type OddNumber, parseYaml } from "./parse-yaml.ts";
import { readText } from "./read-text.ts";

const NEWEST_FORMAT = 1;
const PROBLEMS_SHOWN = 10;

/** Finds what a schema cannot: names that must exist elsewhere, for example. */
type Check<T> = (value: T) => Problem[];

/** The error for problems in a document's text, each with its line. For checks that are made after reading. */
export function documentError(text: string, name: string, problems: Problem[]): InputError {
  // A mistyped key also makes the right one missing, so it leads.
  const shown = problems.toSorted((a, b) => Number(!a.key) - Number(!b.key)).slice(0, PROBLEMS_SHOWN);
  const lines = linesOf(
    text,
    shown.map(({ path, key }) => (key === undefined ? path : [...path, key])),
  );
  const messages = shown.map(
    (problem, index) => `${[name, lines[index]].filter(Boolean).join(":")}: ${describeProblem(problem)}`,
  );
  if (problems.length > shown.length)
    messages.push(`${name}: and ${problems.length - shown.length} more problems.`);
  return new InputError(messages.join("\n"));
}

/** Keys that reading keeps: not a repeated one, nor `__proto__`, which a schema drops. */
function keptKeys(value: Json): number {
  if (typeof value !== "object" || value === null) return 0;
  const own = Array.isArray(value)
    ? 0
    : Object.keys(value).length - Number(Object.hasOwn(value, "__proto__"));
  return Object.values(value).reduce<number>((sum, child) => sum + keptKeys(child), own);
}

function parseText(text: string, name: string): { value: Json; oddNumbers: OddNumber[] } {
  if (!/^\s*[[{]/.test(text)) return parseYaml(text, name);
  const survey = surveyJson(text);
  let value: Json;
  try {
    value = parseJson(text, name, survey);
  } catch (error) {
    if (/\.json$/i.test(name)) throw error;
    return parseYaml(text, name);
  }
  // The YAML reader names the key that would be lost.
  return keptKeys(value) === survey.keys ? { value, oddNumbers: [] } : parseYaml(text, name);
}

/**
 * Odd numbers stay as written where the schema takes text, and become numbers where it does not. Where it takes
 * anything, a plain decimal such as `1.50` is a number, and `007` stays as written.
 */
function settleNumbers(root: Json, oddNumbers: OddNumber[], schema: z.ZodType): void {
  const holder = ({ path }: OddNumber) =>
    path
      .slice(0, -1)
      .reduce((node, key) => (node[key] ?? {}) as typeof node, root as Record<PropertyKey, unknown>);
  const set = (odd: OddNumber, value: Json) => Reflect.set(holder(odd), odd.path.at(-1) ?? "", value);
  const refused = (): ((odd: OddNumber) => boolean) => {
    const result = validate(schema, root);
    const paths = new Set(
      "problems" in result ? result.problems.map(({ path }) => JSON.stringify(path)) : [],
    );
    return ({ path }) => paths.has(JSON.stringify(path));
  };
  // A key that overrides a merged one leaves that one's entry behind.
  const live = oddNumbers.filter(
    (odd) => typeof holder(odd) === "object" && holder(odd)[odd.path.at(-1) ?? ""] === odd.written,
  );
  if (live.length === 0) return;
  const refusesText = refused();
  for (const odd of live) set(odd, Number.NaN);
  const refusesAnything = refused();
  for (const odd of live) {
    const isDecimal = /^-?(0|[1-9]\d*)\.\d+$/.test(odd.written);
    set(odd, refusesText(odd) || (isDecimal && !refusesAnything(odd)) ? odd.number : odd.written);
  }
}

/** Reads YAML or JSON text through a schema. Errors name the line and the field. */
export function parseDocument<T>(text: string, name: string, schema: z.ZodType<T>, check?: Check<T>): T {
  const { value, oddNumbers } = parseText(text, name);
  if (value === null) throw new InputError(`${name}: the file is empty.`);
  settleNumbers(value, oddNumbers, schema);
  const result = validate(schema, value);
  if ("data" in result) {
    const problems = check?.(result.data) ?? [];
    if (problems.length === 0) return result.data;
    throw documentError(text, name, problems);
  }
  if (isObject(value) && typeof value.format === "number" && value.format > NEWEST_FORMAT) {
    const message = `this file is in format ${value.format}, and this version of Fenceline reads format ${NEWEST_FORMAT}. Upgrade Fenceline.`;
    throw documentError(text, name, [{ path: [], key: "format", message }]);
  }
  throw documentError(text, name, result.problems);
}

/** Reads a YAML or JSON file through a schema. */
export function readDocument<T>(path: string, schema: z.ZodType<T>, check?: Check<T>): T {
  return parseDocument(readText(path), path, schema, check);
}
