import { findDomain } from "../src/domains/catalogue.ts";
import { listTasks } from "../src/tasks/list-tasks.ts";
import { markdownTable } from "./markdown-table.ts";

const MARK = "<!-- generated -->";

const code = (names: string[]): string => names.map((name) => `\`${name}\``).join(", ");
const namesOf = (items: { name: string }[] = []): string => code(items.map(({ name }) => name));

function table(title: string, head: string[], rows: string[][]): string {
  return `## ${title}

${markdownTable(head, rows)}`;
}

/** A domain's page as it should be: its written part, then tables from the code. */
export async function domainPage(name: string, page: string): Promise<string> {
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
  const [written] = page.split(MARK);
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
