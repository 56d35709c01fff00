import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Command } from "commander";
import { InputError } from "../../formats/errors.ts";
import { writeOutput } from "../../io/write-output.ts";

export function register(program: Command): void {
  program
    .command("init")
    .description(
      "write a small project: a workflow and a role for a built-in domain, and a domain of your own",
    )
    .argument("[dir]", "where it goes", ".")
    .action(init);
}

function init(folder: string): void {
  const example = join(
    dirname(createRequire(import.meta.url).resolve("fenceline/package.json")),
    "examples",
    "own-domain",
  );
  const files = readdirSync(example, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts"))
    .sort();
  const taken = [...files, "fenceline.config.js", "fenceline.config.mjs"]
    .map((name) => join(folder, name))
    .find(existsSync);
  if (taken)
    throw new InputError(`${taken}: it already exists, so nothing was written. Name another folder.`);
  for (const name of files) {
    writeOutput(join(folder, name), readFileSync(join(example, name), "utf8"), { keep: true });
    console.log(`Wrote ${join(folder, name)}`);
  }
  console.log(
    `\nProve its tasks${folder === "." ? "" : `, from within ${folder}`}: fenceline tasks check library ecommerce/late-order-credit`,
  );
}
