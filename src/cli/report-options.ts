import { type Command, Option } from "commander";
import { FORMATS, type Format } from "../reports/choices.ts";
import { wholeNumber } from "./option-values.ts";

export interface ReportFlags {
  format: Format;
  json?: boolean;
  prices?: string;
  bootstrapSeed: number;
}

/** Adds what `report` and `compare` both take. */
export function withReportOptions(command: Command): Command {
  return command
    .argument("<dir>", "a folder that run, sweep or audit --out wrote")
    .addOption(new Option("--format <format>", "how to print it").choices(FORMATS).default("terminal"))
    .addOption(new Option("--json", "print JSON Lines").conflicts("format"))
    .option("--prices <file>", "your own prices, in US dollars for a million tokens")
    .option("--bootstrap-seed <n>", "the seed of the resampling", wholeNumber(0), 1);
}
