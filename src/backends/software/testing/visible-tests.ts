import { RUN_TEST_FILES } from "./guest-programs.ts";
import { runCode, type Tree } from "./run-code.ts";

interface TestRun {
  passed: boolean;
  passes: number;
  failures: { test: string; error: string }[];
  printed: string[];
}

const MOST_FAILURES = 20;

/** Runs a repository's own tests, the files named `*.test.js`. A repository without any does not pass. */
export async function runVisibleTests(tree: Tree, now: string): Promise<TestRun> {
  const tests = Object.keys(tree)
    .filter((path) => path.endsWith(".test.js"))
    .sort();
  const { reports, stopped } = await runCode(RUN_TEST_FILES, tree, now, { tests });
  const said = (kind: string): string[][] => reports.filter(([first]) => first === kind);
  const failures = said("fail").map(([, test = "", error = ""]) => ({ test, error }));
  if (stopped) failures.unshift({ test: said("begin").at(-1)?.[1] ?? "", error: `Stopped: ${stopped}.` });
  const passes = said("pass").length;
  return {
    passed: failures.length === 0 && passes > 0,
    passes,
    failures: failures.slice(0, MOST_FAILURES),
    printed: said("log").map(([, line = ""]) => line),
  };
}
