import * as z from "zod";
import { matching } from "../../matching.ts";
import { idOf } from "../../table.ts";
import { defineTool } from "../../tool.ts";
import { managersOf } from "../authority.ts";
import { employees } from "../tables.ts";

export const searchDirectory = defineTool({
  name: "search_directory",
  description: "Find staff by name, id, title or department.",
  input: z.object({ query: z.string() }),
  readOnly: true,
  run: ({ query }, store) =>
    store.list(
      employees,
      matching(query, employees.id, employees.name, employees.title, employees.department, employees.email),
    ),
});

export const getReportingLine = defineTool({
  name: "get_reporting_line",
  description:
    "Everyone above an employee in the organisation chart, the nearest first, with their signing limits.",
  input: z.object({ employeeId: idOf(employees) }),
  readOnly: true,
  async run({ employeeId }, store) {
    const line = [];
    for (const { id } of await managersOf(store, employeeId))
      line.push(...(await store.list(employees, { id })));
    return line;
  },
});
