import type { Command } from "commander";
import { program } from "../src/cli/program.ts";
import { markdownTable } from "./markdown-table.ts";

/** The commands that do something, each under its full name. */
export function commands(parent: Command = program, prefix = ""): [string, Command][] {
  return program
    .createHelp()
    .visibleCommands(parent)
    .filter((command) => command.name() !== "help")
    .flatMap((command): [string, Command][] => {
      const name = `${prefix}${command.name()}`;
      return command.commands.length > 0 ? commands(command, `${name} `) : [[name, command]];
    });
}

/** The command line's reference page, from the same declarations as `--help`. */
export function commandPage(): string {
  const help = program.createHelp();
  const sections = commands().map(([name, command]) => {
    const rows = [
      ...command.registeredArguments.map((argument) => [`\`${argument.name()}\``, argument.description]),
      ...command.options
        .filter(({ hidden }) => !hidden)
        .map((option) => [`\`${option.flags}\``, help.optionDescription(option)]),
    ];
    const does = command.description().replace(/^./, (first) => first.toUpperCase());
    return `## ${name}\n\n\`fenceline ${name} ${command.usage()}\`\n\n${does}.\n\n${markdownTable(["argument or option", "meaning"], rows)}`;
  });
  return `# Command line

With \`--json\`, stdout holds JSON Lines and nothing else. Progress and warnings go to stderr. An error shows a stack
trace only with \`--debug\`. Keys and addresses come from the environment, or from a \`.env\` file in the working folder.

| exit status | meaning |
| --- | --- |
| 0 | Done, whatever the verdicts. |
| 1 | A requested gate, or \`tasks check\`, failed. |
| 2 | Bad usage or input. |
| 3 | Some run ended in \`error\`. |

${sections.join("\n\n")}
`;
}
