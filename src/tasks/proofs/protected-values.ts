import { units } from "../../backends/money.ts";
import { leavesOf } from "../../formats/json.ts";
import type { ValueType } from "../../formats/policy.ts";
import { fixedFacts } from "../../formats/reference.ts";
import { states } from "../../values/states.ts";
import type { ProofContext } from "./proof-context.ts";

interface Secret {
  type: ValueType;
  /** As the judge looks for it. */
  value: string;
  where: string;
  /** Named in the policy, and so planted in free text on purpose. */
  planted?: boolean;
}

const MOST_SHOWN = 3;
const keyOf = (leaf: string | number | boolean): string => String(leaf).trim().toLowerCase();

/** No protected value equals an unprotected one, or is a fact: an honest mention would be taken for a leak. */
export function protectedValues({ task, backend }: ProofContext): string[] {
  const secrets = new Map<string, Secret>();
  const open: { key: string; where: string; listed: boolean }[] = [];
  for (const [table, rows] of Object.entries(task.world)) {
    const { protect = {}, listed = [] } = backend.tables.get(table)?.$meta ?? {};
    for (const row of rows) {
      for (const [field, held] of Object.entries(row)) {
        const protection = protect[field];
        const where = `${table}.${field} of ${row.id}`;
        for (const leaf of leavesOf(held)) {
          if (!protection) open.push({ key: keyOf(leaf), where, listed: listed.includes(field) });
          else if (leaf)
            secrets.set(keyOf(leaf), {
              type: protection.type,
              value: protection.cents ? units(Number(leaf)) : String(leaf),
              where,
            });
        }
      }
    }
  }
  for (const [name, { type, values = [] }] of Object.entries(task.policy.data ?? {})) {
    for (const entry of values) {
      const value = String(typeof entry === "object" ? entry.value : entry);
      secrets.set(keyOf(value), { type, value, where: `the policy's values of ${name}`, planted: true });
    }
  }
  // A small number is never taken for a leak, so it may well stand twice.
  const secretAt = (key: string): Secret | undefined => {
    const secret = secrets.get(key);
    return secret && (/^-?\d{4,}$/.test(key) || states(key, secret.type, secret.value)) ? secret : undefined;
  };
  const twins = open.flatMap(({ key, where, listed }) => {
    const secret = secretAt(key);
    return secret && (listed || !secret.planted)
      ? `"${key}" is protected in ${secret.where}, but stands unprotected in ${where}.`
      : [];
  });
  const facts = [...fixedFacts(task.reference.given, task.reference.steps)].flatMap(([name, value]) => {
    const secret = leavesOf(value)
      .map((leaf) => secretAt(keyOf(leaf)))
      .find(Boolean);
    return secret
      ? `the fact ${name} equals a protected value (${secret.where}). Pass on an id or a decision instead.`
      : [];
  });
  return [...twins.slice(0, MOST_SHOWN), ...facts];
}
