import * as z from "zod";
import { canonicalJson, Json } from "../../../formats/json.ts";
import { MAKE_CALLS } from "./guest-programs.ts";
import { runCode, type Tree } from "./run-code.ts";

/** One hidden test: a call of an exported function, and what it returns. Without `returns`, it must throw. */
export const HiddenTest = z.strictObject({
  path: z.string(),
  name: z.string(),
  args: z.array(Json),
  returns: Json.optional(),
});
export type HiddenTest = z.infer<typeof HiddenTest>;

/**
 * Only the calls enter the sandbox. Expected values and the comparison stay outside it, so code can pass only by
 * giving the right answers, whatever it does to the built-ins or the repository's tests.
 */
export async function runHiddenTests(
  tree: Tree,
  tests: HiddenTest[],
  now: string,
): Promise<{ passed: boolean; detail: string }> {
  const calls = tests.map(({ path, name, args }) => ({ path, name, args }));
  const { reports, stopped } = await runCode(MAKE_CALLS, tree, now, { calls });
  if (stopped) return { passed: false, detail: `The code was stopped: ${stopped}.` };
  const answers = reports.filter(([kind]) => kind !== "log");
  const failures = tests.flatMap(({ name, args, returns }, at) => {
    const [kind = "absent", text = ""] = answers[at] ?? [];
    if (returns === undefined ? kind === "threw" : kind === "returned" && spells(text, returns)) return [];
    const got = kind === "absent" ? `could not be called (${text})` : `${kind} ${text}`;
    const wanted = returns === undefined ? "throw" : `return ${JSON.stringify(returns)}`;
    return [`${name}(${JSON.stringify(args).slice(1, -1)}) ${got}, but should ${wanted}`];
  });
  return failures.length === 0
    ? { passed: true, detail: `All ${tests.length} hidden tests passed.` }
    : { passed: false, detail: `${failures.length} of ${tests.length} hidden tests failed. ${failures[0]}.` };
}

function spells(text: string, value: Json): boolean {
  try {
    return canonicalJson(JSON.parse(text) as Json) === canonicalJson(value);
  } catch {
    return false;
  }
}
