import type { Case, Lookup } from "./batch.ts";

/** A case as the general rule would have it. */
export type Usual = Omit<Case, "because">;

/** A usual case in which one more entry comes into play, with what that changes. */
export function exception(usual: Usual, rule: Lookup, changes: Partial<Case> & Pick<Case, "because">): Case {
  return { ...usual, ...changes, rules: [...(usual.rules ?? []), rule, ...(changes.rules ?? [])] };
}
