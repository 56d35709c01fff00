import { type Command, Option } from "commander";

/** The flags that narrow what a prefix of task ids names. Their values make a `Selection`. */
export function withSuiteOptions(command: Command): Command {
  return command
    .addOption(
      new Option(
        "--suite <name>",
        "the tasks that prefixes select from (default: core, and your own)",
      ).choices(["core", "hard", "smoke"]),
    )
    .addOption(new Option("--split <name>", "only the workflows of one split").choices(["dev", "test"]));
}
