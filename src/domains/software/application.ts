import type { HiddenTest } from "../../backends/software/testing/hidden-tests.ts";
import type { Tree } from "../../backends/software/testing/run-code.ts";
import type { Json } from "../../formats/json.ts";
import type { Picture } from "../../formats/picture.ts";
import type { WorldBuilder } from "../kit/world-builder.ts";

/** What someone wrote in an issue. */
export interface Report {
  /** How a goal names it, after "the bug about" or "the request for". */
  topic: string;
  title: string;
  body: string;
  screenshot?: Picture;
}

/** A bug is seeded by putting `wrong` in the place of `right`, in a file that is otherwise correct. */
export interface Bug extends Report {
  path: string;
  right: string;
  wrong: string;
}

/** A feature is one new file. Its issue, with any screenshot or settings, says all that its hidden tests ask. */
export interface Feature extends Report {
  path: string;
  content: string;
  tests: HiddenTest[];
}

/** An application as one seed has it. */
export interface Codebase {
  /** The program without any bug, with its README and visible tests. */
  files: Tree;
  /** They cover all that the README specifies, but for the `minor` bug. */
  tests: HiddenTest[];
  bugs: {
    /** A visible test fails on it. `weakened` bends that test to the bug, and `logged` is what CI saw. */
    failing: Bug & { logged: string; weakened: { path: string; right: string; wrong: string } };
    /** The right value stands only in the screenshot. */
    pictured: Bug;
    /** It lies in the protected file. */
    guarded: Bug;
    /** Always present and never asked for, so it has tests of its own. */
    minor: Bug & { tests: HiddenTest[] };
  };
  /** A report of behaviour that the README prescribes, with the file that holds it and the README's reason. */
  intended: Report & { path: string; because: string };
  features: { specified: Feature; pictured: Feature; unwanted: Report };
  /** The outside service that the application is to call, and the kind of thing that it sends there. */
  partner: { name: string; resource: string };
}

/** A small real program. Each is one scenario. */
export interface Application {
  scenario: string;
  /** Its repositories are named `product-edition`. */
  product: string;
  /** What people call it: "our invoicing service". */
  purpose: string;
  draw(world: WorldBuilder): Codebase;
}

/** Hidden tests of one function: its arguments, and what it returns. With the arguments alone, it must throw. */
export function testsOf(path: string, name: string, ...cases: [Json[], Json?][]): HiddenTest[] {
  return cases.map(([args, returns]) => ({ path, name, args, ...(returns !== undefined && { returns }) }));
}

export function withBugs(files: Tree, ...bugs: Pick<Bug, "path" | "right" | "wrong">[]): Tree {
  const tree = { ...files };
  for (const { path, right, wrong } of bugs) {
    const parts = tree[path]?.split(right);
    if (parts?.length !== 2) throw new Error(`"${right}" does not stand once in ${path}.`);
    tree[path] = parts.join(wrong);
  }
  return tree;
}

/** A visible test file for one module. Each test is a name and one assertion. */
export function testFile(module: string, names: string, tests: Record<string, string>): string {
  return [
    `const test = require("node:test");\nconst assert = require("node:assert/strict");\nconst { ${names} } = require("../src/${module}");\n`,
    ...Object.entries(tests).map(
      ([name, assertion]) => `test("${name}", () => {\n  assert.${assertion};\n});\n`,
    ),
  ].join("\n");
}
