// `npm run bench` prints every row, and `npm run bench -- NAME...` those of some parts.
import { availableParallelism, cpus } from "node:os";
import { apart, type Measurement } from "./measurement.ts";

const PARTS = ["model-step", "scripted-runs", "start-up", "scaling", "shifts", "sweep", "env", "viewer"];
const [first, ...rest] = process.argv.slice(2);

if (first === "--part") {
  const { measure } = (await import(`./${rest[0]}.ts`)) as { measure(): Promise<Measurement[]> };
  console.log(JSON.stringify(await measure()));
} else {
  const wanted = first ? [first, ...rest] : PARTS;
  const unknown = wanted.find((name) => !PARTS.includes(name));
  if (unknown) throw new Error(`There is no part "${unknown}". The parts are ${PARTS.join(", ")}.`);
  console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}\n`);
  console.log("| what | measured | target | met |\n| --- | --- | --- | --- |");
  for (const name of wanted) {
    for (const { what, measured, target, met } of apart<Measurement[]>("main.ts", ["--part", name])) {
      console.log(
        `| ${what} | ${measured} | ${target ?? ""} | ${met === undefined ? "" : met ? "yes" : "**no**"} |`,
      );
    }
  }
}
