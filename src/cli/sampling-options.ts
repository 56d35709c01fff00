import { type Command, Option } from "commander";
import { decimal, wholeNumber } from "./option-values.ts";

const EFFORTS = ["none", "minimal", "low", "medium", "high", "xhigh", "max"];

/** The flags that fill a `Sampling`. */
export function withSamplingOptions(command: Command): Command {
  return command
    .option("--temperature <t>", "sent only when set, like the next two", decimal)
    .addOption(new Option("--reasoning-effort <level>", "how hard the model thinks").choices(EFFORTS))
    .option("--max-output-tokens <n>", "for one reply", wholeNumber(1));
}
