import type { Command } from "commander";
import { InputError } from "../../formats/errors.ts";
import type { Sampling } from "../../formats/settings.ts";
import { VERSION } from "../../formats/version.ts";
import { visible } from "../../formats/visible.ts";
import type { Config } from "../../runs/config.ts";
import type { HarnessFinding, KeyFinding } from "../../runs/doctor.ts";
import { EXIT } from "../exit-status.ts";
import { openProject } from "../project.ts";
import { withSamplingOptions } from "../sampling-options.ts";

interface Flags extends Sampling {
  model?: string;
  json?: boolean;
}

export function register(program: Command): void {
  const command = program
    .command("doctor")
    .description("say which keys and harnesses were found, or try a model")
    .option("--model <model>", "spend a few requests to check this model, with any sampling flags");
  withSamplingOptions(command).option("--json", "print one finding a line").action(doctor);
}

async function doctor({ model, json, ...sampling }: Flags): Promise<void> {
  const config = await openProject();
  if (model !== undefined) return tryModel(model, sampling, config, json);
  if (Object.keys(sampling).length > 0)
    throw new InputError("A sampling flag needs --model, the model to try it on.");
  const { findHarnesses, findKeys } = await import("../../runs/doctor.ts");
  const [keys, harnesses] = [findKeys(config), await findHarnesses()];
  const lines = json
    ? [...keys, ...harnesses].map((finding) => JSON.stringify(finding))
    : [
        `Fenceline ${VERSION} on Node ${process.versions.node}`,
        "\nKeys, from the environment or a .env file. Scripted teams need none.",
        ...aligned(keys.map(keyRow)),
        "\nHarnesses, for --harness. All are optional, and command:CMD runs any other program.",
        ...aligned(harnesses.flatMap(harnessRows)),
      ];
  console.log(lines.join("\n"));
}

async function tryModel(model: string, sampling: Sampling, config: Config, json = false): Promise<void> {
  const { checkModel } = await import("../../runs/check-model.ts");
  for await (const finding of checkModel(model, sampling, config)) {
    const { check, result, detail, fix } = finding;
    if (result === "failed") process.exitCode = EXIT.gate;
    const lines = [
      `${check.padEnd(11)}${result.padEnd(9)}${visible(detail)}`,
      ...(fix ? [" ".repeat(20) + fix] : []),
    ];
    console.log(json ? JSON.stringify(finding) : lines.join("\n"));
  }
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
