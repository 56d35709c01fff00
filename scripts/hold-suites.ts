// Writes each suite's content hash into src/domains/suites.json, and raises the version of a suite that changed.
// With --same-version it does not: that is for a version which has not been released.
import { writeFileSync } from "node:fs";
import held from "../src/domains/suites.json" with { type: "json" };
import { Suite } from "../src/formats/suite.ts";
import { contentOf } from "../src/tasks/suite-content.ts";

const suites: Record<string, object> = {};
for (const suite of Suite.options) {
  const content = await contentOf(suite);
  const isRaised = content.hash !== held[suite].hash && !process.argv.includes("--same-version");
  suites[suite] = { version: held[suite].version + Number(isRaised), ...content };
}
writeFileSync(new URL("../src/domains/suites.json", import.meta.url), `${JSON.stringify(suites, null, 2)}\n`);
console.log(suites);
