import type { z } from "zod";
import { didYouMean } from "./errors.ts";
import { isObject } from "./json.ts";

export type Path = readonly PropertyKey[];

/** Something wrong at one place in a document. */
export interface Problem {
  path: Path;
  message: string;
  /** The key under `path` whose line is meant, when the fault is the key itself. */
  key?: string;
}

type Issue = z.core.$ZodIssue;

const KINDS: Record<string, string> = {
  string: "text",
  int: "a whole number",
  number: "a number",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "keys and values",
  record: "keys and values",
};

function valueAt(root: unknown, path: Path): unknown {
  return path.reduce<unknown>((node, key) => (node as Record<PropertyKey, unknown> | undefined)?.[key], root);
}

function show(value: unknown): string {
  if (value === null || value === undefined) return "nothing";
  if (typeof value === "object") return Array.isArray(value) ? "a list" : "keys and values";
  const text = JSON.stringify(value);
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}

/** What an issue wanted, if its complaint is that the value is of another kind altogether. */
function wanted(issue: Issue): string[] | undefined {
  if (issue.code === "invalid_type") return [KINDS[issue.expected] ?? issue.expected];
  if (issue.code === "invalid_value") return issue.values.map((value) => JSON.stringify(value));
  if (issue.code !== "invalid_union") return undefined;
  if ("options" in issue && Array.isArray(issue.options)) return issue.options.map(show);
  const branches = issue.errors.map(wantedByBranch);
  return branches.length > 0 && branches.every((kinds) => kinds !== undefined) ? branches.flat() : undefined;
}

function wantedByBranch([first]: Issue[]): string[] | undefined {
  return first?.path.length === 0 ? wanted(first) : undefined;
}

function mismatch(kinds: string[], found: unknown): string {
  const choices = [...new Set(kinds)];
  const expected = [choices.slice(0, -1).join(", "), choices.at(-1)].filter(Boolean).join(" or ");
  if (found === undefined) return `missing. Expected ${expected}.`;
  const words = choices.filter((kind) => kind.startsWith('"')).map((kind) => kind.slice(1, -1));
  let hint = "";
  if (typeof found === "string") hint = didYouMean(found, words);
  else if (typeof found !== "object" && choices.includes("text")) hint = " Put it in quotes.";
  if (!hint && typeof found === "string" && choices.includes("a list")) hint = " Put it in [brackets].";
  return `expected ${expected}, but found ${show(found)}.${hint}`;
}

/** The problems that a schema found in a value. For a union, those of the branch that the writer came closest to. */
function problemsOf(issues: readonly Issue[], root: unknown, under: Path = []): Problem[] {
  return issues.flatMap((issue): Problem[] => {
    const path = [...under, ...issue.path];
    const kinds = wanted(issue);
    if (kinds) return [{ path, message: mismatch(kinds, valueAt(root, path)) }];
    if (issue.code === "unrecognized_keys") {
      const known = issue.message.split("\n");
      return issue.keys.map((key) => ({
        path,
        key,
        message: `unknown key ${show(key)}.${didYouMean(key, known) || ` The keys here are: ${known.join(", ")}.`}`,
      }));
    }
    if (issue.code === "invalid_key") return problemsOf(issue.issues, undefined, path);
    if (issue.code === "invalid_union" && issue.errors.length > 0) {
      const branches = issue.errors.filter((branch) => !wantedByBranch(branch));
      const [closest] = branches
        .map((branch) => problemsOf(branch, root, path))
        .sort((a, b) => a.length - b.length);
      if (closest) return closest;
    }
    const isEmpty = issue.code === "too_small" && issue.minimum === 1 && issue.origin !== "number";
    return [{ path, message: isEmpty ? "must not be empty." : issue.message.replace(/(?<![.?])$/, ".") }];
  });
}

/** Checks a value against a schema, giving problems in plain words. */
export function validate<T>(schema: z.ZodType<T>, value: unknown): { data: T } | { problems: Problem[] } {
  // An issue does not keep its schema, so the known keys travel in its message.
  const result = schema.safeParse(value, {
    error: (issue) => {
      const shape: unknown = issue.code === "unrecognized_keys" && (issue.inst as z.ZodObject).shape;
      return isObject(shape) ? Object.keys(shape).join("\n") : undefined;
    },
  });
  return result.success ? { data: result.data } : { problems: problemsOf(result.error.issues, value) };
}

/** A problem as in `roles.clerk.tools[2]: must not be empty.` */
export function describeProblem({ path, message }: Problem): string {
  const field = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`)).join("");
  return field ? `${field.replace(/^\./, "")}: ${message}` : message;
}
