import { hashOf } from "../../../formats/hash.ts";
import type { Json } from "../../../formats/json.ts";
import { type Outcome, runSandboxed } from "./sandbox.ts";

/** A repository's files at one moment: contents by path. */
export type Tree = Record<string, string>;

const MOST_REMEMBERED = 256;
const remembered = new Map<string, Outcome>();

/** Runs a guest program over a tree. The outcome depends on nothing but the arguments, so it is remembered. */
export async function runCode(
  program: string,
  tree: Tree,
  now: string,
  more: Record<string, Json>,
): Promise<Outcome> {
  const files = Object.fromEntries(Object.entries(tree).filter(([path]) => /\.js(on)?$/.test(path)));
  const input = { files, now, ...more };
  const key = hashOf([program, input]);
  const outcome = remembered.get(key) ?? (await runSandboxed(program, input));
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  if (!outcome.byClock) remembered.set(key, outcome);
  return outcome;
}
