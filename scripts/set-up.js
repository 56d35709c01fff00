// Installs and builds a checkout when it needs it. Plain JavaScript, since it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

/**
 * @param {...string} parts
 * @returns {number}
 */
function changedAt(...parts) {
  return statSync(join(root, ...parts), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/**
 * @param {...string} args
 * @returns {void}
 */
function npm(...args) {
  console.error(`Setting up: npm ${args.join(" ")}`);
  const cli = process.env.npm_execpath;
  // Output goes to stderr, so that `--json` keeps stdout to itself.
  const { status } = spawnSync(cli ? process.execPath : "npm", cli ? [cli, ...args] : args, {
    cwd: root,
    stdio: ["ignore", 2, 2],
    shell: !cli && process.platform === "win32",
  });
  if (status !== 0) process.exit(status ?? 1);
}

if (changedAt("node_modules", ".package-lock.json") < changedAt("package-lock.json") - 5000) {
  npm("ci", "--include=dev", "--ignore-scripts", "--loglevel=error");
}
const sources = readdirSync(join(root, "src"), { recursive: true, encoding: "utf8" });
if (
  changedAt("dist", "cli.js") <
  Math.max(changedAt("package.json"), ...sources.map((name) => changedAt("src", name)))
) {
  // Type declarations take most of a build's time, and only a package needs them.
  npm("run", "--silent", "build", "--", "--no-dts");
}
