import { InvalidArgumentError } from "commander";
import { InputError } from "../formats/errors.ts";

/** Reads an option as a whole number of at least `least`. */
export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    if (/^\d{1,15}$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number of ${least} or more.`);
  };
}

export function decimal(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Expected a number, such as 0.5.");
}

/** Collects an option that may be given several times. */
export function repeated(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

/** Splits the values of a flag such as `--model` into the one for all roles and those given as `ROLE=VALUE`. */
export function byRole(flag: string, values: string[] = []): [string | undefined, Record<string, string>] {
  const choices = new Map<string, string>();
  for (const text of values) {
    const [, role = "", value = ""] = /^(?:([a-z0-9-]+)=)?(.*)$/s.exec(text) ?? [];
    if ((choices.get(role) ?? value) !== value)
      throw new InputError(`${flag} is given twice for ${role || "the whole team"}.`);
    choices.set(role, value);
  }
  return [choices.get(""), Object.fromEntries([...choices].filter(([role]) => role !== ""))];
}
