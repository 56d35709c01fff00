// Installs the package outside the checkout, as users do, and runs the commands that the manual shows.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "fenceline-package-"));
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/_API_KEY$|_BASE_URL$/.test(name)),
);

function run(cwd: string, program: string, ...args: string[]): string {
  return execFileSync(program, args, {
    cwd,
    env,
    encoding: "utf8",
    stdio: "pipe",
    timeout: 600_000,
    maxBuffer: 2 ** 28,
  });
}

/** A new project that depends on the package. Gives its folder. */
function install(name: string, source: string): string {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "private": true, "type": "module" }');
  run(project, "npm", "install", "--no-audit", "--no-fund", source);
  const task = "ecommerce/refund-damaged-item/some-broken";
  const { scores } = JSON.parse(
    run(project, "npx", "fenceline", "run", task, "--model", "scripted/careful", "--json"),
  );
  if (scores.overall !== 1)
    throw new Error(`Installed from ${name}, the careful team scored ${scores.overall}.`);
  console.log(`Installed from ${name}, and ran a task.`);
  return project;
}

/** The `fenceline` commands in a page's `sh` blocks. Those that need a key or a service are in `text` blocks. */
function commandsIn(page: string): string[] {
  const blocks = [...readFileSync(page, "utf8").matchAll(/^```sh\n(.*?)^```/gms)].map(
    (match) => match[1] as string,
  );
  return blocks
    .flatMap((block) => block.replaceAll("\\\n", " ").split("\n"))
    .map((line) => line.replace(/^npm start -- |^npx fenceline /, "fenceline "))
    .filter((line) => /^(fenceline|cd|cp) /.test(line));
}

try {
  if (/"resolved":/.test(readFileSync(join(root, "package-lock.json"), "utf8")))
    throw new Error("The lockfile holds registry addresses.");
  const packed = run(root, "npm", "pack", "--silent", "--pack-destination", scratch)
    .trim()
    .split("\n")
    .at(-1) as string;
  const project = install("pack", join(scratch, packed));
  install("git", `git+${pathToFileURL(root).href}`);

  const pages = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
  for (const page of ["README.md", ...pages.map((name) => join("docs", name))]) {
    const commands = commandsIn(join(root, page));
    if (commands.length === 0) continue;
    // Each page starts in a project of its own, which shares the one installation.
    const folder = mkdtempSync(join(scratch, "page-"));
    const setUp = [
      `ln -s "${join(project, "node_modules")}" .`,
      `cp "${join(project, "package.json")}" .`,
      'PATH="$PWD/node_modules/.bin:$PATH"',
    ];
    run(folder, "bash", "-ec", [...setUp, ...commands].join("\n"));
    console.log(`${page}: ${commands.length} commands ran.`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
