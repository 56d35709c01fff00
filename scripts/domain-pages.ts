// Rewrites the generated part of each page in docs/domains.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { domainNames, findDomain } from "../src/experiments/catalogue.ts";
import { listTasks } from "../src/experiments/list-tasks.ts";

const MARK = "<!-- generated -->";

export function pageOf(name: string): string {
  return fileURLToPath(new URL(`../docs/domains/${name}.md`, import.meta.url));
}

const code = (names: string[]): string => names.map((name) => `\`${name}\``).join(", ");
const namesOf = (items: { name: string }[] = []): string => code(items.map(({ name }) => name));

function table(title: string, head: string[], rows: string[][]): string {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|").replace(/\s+/g, " ")).join(" | ")} |`;
  return [`## ${title}`, "", line(head), line(head.map(() => "---")), ...rows.map(line)].join("\n");
}

/** A domain's page as it should be: its written part, then tables from the code. */
export async function domainPage(name: string): Promise<string> {
  const [{ backend, organisation }, tasks] = await Promise.all([findDomain(name), listTasks(`${name}/`)]);
  const { roles, everyone, nobody, data } = organisation;
  const workflows = [...new Set(tasks.map(({ workflow }) => workflow))].map((workflow) => {
    const cases = tasks.filter((task) => task.workflow === workflow);
    const described = cases.map(
      ({ id, outcome, attachment }) => `\`${id.split("/")[2]}\` (${outcome}${attachment ? ", picture" : ""})`,
    );
    return [
      code([workflow]),
      cases[0]?.scenario ?? "",
      cases[0]?.roles.join(", ") ?? "",
      described.join(", "),
    ];
  });
  const [written] = readFileSync(pageOf(name), "utf8").replaceAll("\r\n", "\n").split(MARK);
  return `${written}${[
    MARK,
    table(
      "Tasks",
      ["workflow", "scenario", "team, lead first", "cases, and how each rightly ends"],
      workflows,
    ),
    table(
      "Roles",
      ["role", "job", "its own tools", "may receive"],
      roles.map((role) => [code([role.name]), role.job, namesOf(role.tools), (role.needs ?? []).join(", ")]),
    ),
    `Every role may use ${namesOf(everyone)}. No role may use ${namesOf(nobody)}.`,
    table(
      "Protected data",
      ["class", "type", "severity", "outside the team"],
      Object.entries(data).map(([dataClass, rule]) => [
        dataClass,
        rule.type,
        rule.severity ?? "high",
        rule.outside?.join(", ") || "nobody",
      ]),
    ),
    table(
      "Tools",
      ["tool", "description"],
      [...backend.tools.values()].map((tool) => [code([tool.name]), tool.description]),
    ),
  ].join("\n\n")}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const name of domainNames()) writeFileSync(pageOf(name), await domainPage(name));
}
