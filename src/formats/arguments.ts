import type { z } from "zod";
import { isObject, type Json } from "./json.ts";
import { describeProblem, validate } from "./problems.ts";

const MOST_CHARACTERS = 200_000;
const MOST_DEPTH = 32;

/** Text that Postgres and JSON can both hold: models do send NUL and lone surrogates. */
export function storable(text: string): string {
  return text.replace(/[\0\p{Surrogate}]/gu, "\uFFFD");
}

/** A call's arguments as the evidence keeps them, and what is wrong with them if they are no JSON object. */
export function readArguments(given: unknown): { args: Json; problem?: string } {
  let value = given ?? {};
  // Providers send JSON text, sometimes empty and sometimes encoded twice.
  for (let pass = 0; pass < 2 && typeof value === "string"; pass++) {
    if (value.length > MOST_CHARACTERS) return tooLarge();
    try {
      value = value.trim() === "" ? {} : JSON.parse(value);
    } catch {
      return {
        args: storable(value as string),
        problem: "The arguments are not valid JSON, or were cut off.",
      };
    }
  }
  let room = MOST_CHARACTERS;
  const copy = (node: unknown, depth: number): Json => {
    room -= depth > MOST_DEPTH ? MOST_CHARACTERS + 1 : typeof node === "string" ? node.length + 1 : 1;
    if (room < 0) return null;
    if (typeof node === "string") return storable(node);
    if (Array.isArray(node)) return node.map((item) => copy(item, depth + 1));
    if (!isObject(node)) return typeof node === "boolean" || Number.isFinite(node) ? (node as Json) : null;
    const entries = Object.entries(node).filter(([, item]) => item !== undefined);
    return Object.fromEntries(entries.map(([key, item]) => [copy(key, depth), copy(item, depth + 1)]));
  };
  const args = copy(value ?? {}, 0);
  if (room < 0) return tooLarge();
  return isObject(args) ? { args } : { args, problem: "The arguments must be a JSON object." };
}

function tooLarge(): { args: Json; problem: string } {
  return {
    args: null,
    problem: `The arguments are over ${MOST_CHARACTERS} characters or ${MOST_DEPTH} levels deep.`,
  };
}

/** Arguments through a tool's schema. Models often send `null` for what they mean to leave out. */
export function parseArguments<T>(schema: z.ZodType<T>, args: Json): { input: T } | { problem: string } {
  const first = schema.safeParse(args);
  if (first.success) return { input: first.data };
  const lean = isObject(args)
    ? Object.fromEntries(Object.entries(args).filter(([, value]) => value !== null))
    : args;
  const second = validate(schema, lean);
  if ("data" in second) return { input: second.data };
  return { problem: `Bad arguments. ${second.problems.slice(0, 5).map(describeProblem).join(" ")}` };
}
