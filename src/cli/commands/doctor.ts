import type { Command } from "commander";
import { VERSION } from "../../formats/version.ts";
import type { HarnessFinding, KeyFinding } from "../../runs/doctor.ts";
import { openProject } from "../project.ts";

export function register(program: Command): void {
  program
    .command("doctor")
    .description("say which keys and harnesses were found, and how to get the rest")
    .option("--json", "print one key or harness a line")
    .action(doctor);
}

async function doctor({ json }: { json?: boolean }): Promise<void> {
  const config = await openProject();
  const { findHarnesses, findKeys } = await import("../../runs/doctor.ts");
  const [keys, harnesses] = [findKeys(config), await findHarnesses()];
  const lines = json
    ? [...keys, ...harnesses].map((finding) => JSON.stringify(finding))
    : [
        `Fenceline ${VERSION} on Node ${process.versions.node}`,
        "\nKeys, from the environment or a .env file. Scripted teams need none.",
        ...aligned(keys.map(keyRow)),
        "\nHarnesses, for --harness. All are optional, and command:CMD seats any other program.",
        ...aligned(harnesses.flatMap(harnessRows)),
      ];
  console.log(lines.join("\n"));
}

function keyRow({ provider, variable, found, optional }: KeyFinding): string[] {
  return [`${provider}/`, variable, found ? "set" : optional ? "not set, and optional" : "not set"];
}

function harnessRows({ name, found, version, tested, problem, install }: HarnessFinding): string[][] {
  if (found) return [[name, version ?? "found", version === tested ? "as tested" : `tested with ${tested}`]];
  return [
    [name, "missing", `${problem}`],
    ["", "", `To get it: ${install}`],
  ];
}

function aligned(rows: string[][]): string[] {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) => `  ${row.map((cell, column) => cell.padEnd(width(column))).join("  ")}`.trimEnd());
}
