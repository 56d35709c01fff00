// `npm run docs` rewrites the files that are generated from the code.
import { fileURLToPath } from "node:url";
import { domainNames } from "../src/domains/catalogue.ts";
import { readText } from "../src/io/read-text.ts";
import { writeOutput } from "../src/io/write-output.ts";
import { FILE_KINDS, jsonSchemaText } from "../src/tasks/json-schemas.ts";
import { commandPage } from "./command-page.ts";
import { domainPage } from "./domain-page.ts";

export function pathOf(name: string): string {
  return fileURLToPath(new URL(`../${name}`, import.meta.url));
}

/** Each generated file, with what it should hold. */
export const GENERATED: [string, () => string | Promise<string>][] = [
  ["docs/command-line.md", commandPage],
  ...FILE_KINDS.map((kind): [string, () => string] => [
    `schemas/${kind}.schema.json`,
    () => jsonSchemaText(kind),
  ]),
  ...domainNames().map((domain): [string, () => Promise<string>] => {
    const name = `docs/domains/${domain}.md`;
    return [name, () => domainPage(domain, readText(pathOf(name)))];
  }),
];

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [name, text] of GENERATED) writeOutput(pathOf(name), await text());
}
