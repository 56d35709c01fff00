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
  const firstUse = new Map<string, string>();
  const sections = commands().map(([name, command]) => {
    const rows = command.registeredArguments.map((argument) => [
      `\`${argument.name()}\``,
      argument.description,
    ]);
    // An option that means the same in several commands is described once.
    const asIn = new Map<string, string[]>();
    for (const option of command.options.filter(({ hidden }) => !hidden)) {
      const row = [`\`${option.flags}\``, help.optionDescription(option)];
      const first = firstUse.get(row.join());
      if (first) asIn.set(first, [...(asIn.get(first) ?? []), `\`${option.long}\``]);
      else {
        firstUse.set(row.join(), name);
        rows.push(row);
      }
    }
    return [
      `## ${name}`,
      `\`fenceline ${name} ${command.usage()}\``,
      `${command.description().replace(/^./, (first) => first.toUpperCase())}.`,
      ...(rows.length > 0 ? [markdownTable(["argument or option", "meaning"], rows)] : []),
      ...[...asIn].map(([first, flags]) => `As in \`${first}\`: ${flags.join(", ")}.`),
    ].join("\n\n");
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
