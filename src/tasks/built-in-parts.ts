import type { Table } from "../backends/table.ts";
import type { Tool } from "../backends/tool.ts";
import { findDomain } from "../domains/catalogue.ts";
import type { Domain } from "../domains/kit/domain.ts";
import { named } from "../formats/named.ts";
import type { RoleTemplate } from "../roles/role.ts";

/** A domain's parts, by the names that agents and task files know them by. */
interface DomainParts {
  domain: Domain;
  table(name: string): Table;
  tool(name: string): Tool;
  role(name: string): RoleTemplate;
}

/** A built-in domain, for a workflow or role of your own to build on. */
export async function builtIn(name: string): Promise<DomainParts> {
  const domain = await findDomain(name);
  const { backend, organisation } = domain;
  return {
    domain,
    table: (wanted) => named("table", wanted, backend.tables),
    tool: (wanted) => named("tool", wanted, backend.tools),
    role: (wanted) => named("role", wanted, new Map(organisation.roles.map((role) => [role.name, role]))),
  };
}
