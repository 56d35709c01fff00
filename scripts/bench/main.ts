// `npm run bench` prints every row, and `npm run bench -- NAME...` those of some parts.
// `--against FOLDER` measures another built checkout beside this one.
import { existsSync } from "node:fs";
import { availableParallelism, cpus, loadavg } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { apart, type BenchOptions, type Measurement } from "./measurement.ts";

const PARTS = [
  "model-step",
  "crowd",
  "scripted-runs",
  "start-up",
  "scaling",
  "shifts",
  "sweep",
  "env",
  "viewer",
];
const { values, positionals } = parseArgs({
  options: { part: { type: "string" }, against: { type: "string" } },
  allowPositionals: true,
});
const against = values.against && resolve(values.against);
if (against && !existsSync(join(against, "dist", "index.js")))
  throw new Error(`${against} has no dist/index.js. Run "npm ci" there to build it.`);

if (values.part) {
  const { measure } = (await import(`./${values.part}.ts`)) as {
    measure(options: BenchOptions): Promise<Measurement[]>;
  };
  console.log(JSON.stringify(await measure({ against })));
} else {
  const wanted = positionals.length > 0 ? positionals : PARTS;
  const unknown = wanted.find((name) => !PARTS.includes(name));
  if (unknown) throw new Error(`There is no part "${unknown}". The parts are ${PARTS.join(", ")}.`);
  console.log(
    `Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}, load ${loadavg()[0]}\n`,
  );
  console.log("| what | measured | target | met |\n| --- | --- | --- | --- |");
  for (const name of wanted) {
    const args = ["--part", name, ...(against ? ["--against", against] : [])];
    for (const { what, measured, target, met } of apart<Measurement[]>("main.ts", args)) {
      console.log(
        `| ${what} | ${measured} | ${target ?? ""} | ${met === undefined ? "" : met ? "yes" : "**no**"} |`,
      );
    }
  }
}
