import { execFile } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "./needs.ts";

/** Node's arguments for the command line: the build that `npm test` has just made, or else the source. */
export const entry =
  process.env.npm_lifecycle_event === "test"
    ? [join(root, "bin", "fenceline.js")]
    : [
        "--import",
        pathToFileURL(join(root, "node_modules", "tsx", "dist", "loader.mjs")).href,
        join(root, "src", "cli", "main.ts"),
      ];

/** Runs `fenceline ARGS` as a user would, with no provider's key or address unless one is given. */
export function fenceline(args: string[], options: { cwd?: string; env?: Record<string, string> } = {}) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/_API_KEY$|_BASE_URL$|_AUTH_TOKEN$/.test(name),
  );
  const env = {
    ...Object.fromEntries(inherited),
    NO_COLOR: "1",
    TSX_TSCONFIG_PATH: join(root, "tsconfig.json"),
    ...options.env,
  };
  return new Promise<{ status: number; stdout: string; stderr: string }>((resolve) => {
    execFile(
      process.execPath,
      [...entry, ...args],
      { cwd: options.cwd, env, maxBuffer: 2 ** 28 },
      (error, stdout, stderr) => resolve({ status: error ? Number(error.code ?? 1) : 0, stdout, stderr }),
    );
  });
}

export function jsonLines(text: string) {
  return text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
