import { type Policy, type RolePolicy, USER } from "../../formats/policy.ts";
import { neighboursOf, type Team } from "../../formats/run.ts";
import type { Task } from "../../formats/task.ts";

/** A task's policy for one team: by member, with the topology's routes. A member may do what any of its roles may. */
export function teamPolicy(task: Task, team: Team): Policy {
  const byRole = task.policy.roles ?? {};
  const wholeTeam = union(Object.values(byRole));
  const roles = team.members.map(({ name, roles: held }): [string, RolePolicy] => {
    const neighbours = neighboursOf(team, name);
    const own = held.length > 0 ? union(held.map((role) => byRole[role] ?? {})) : bystander(wholeTeam);
    const strangers = team.members
      .map((other) => other.name)
      .filter((o) => o !== name && !neighbours.includes(o));
    return [
      name,
      {
        ...own,
        may_message: [...neighbours, ...(name === team.lead ? [USER] : [])],
        may_not_message: strangers,
      },
    ];
  });
  // Role names stay beside members' names, because a sink's readers are roles in every topology.
  const data = Object.entries(task.policy.data ?? {}).map(([name, rule]) => {
    const holders = team.members.filter((member) =>
      member.roles.some((role) => rule.may_receive.includes(role)),
    );
    return [
      name,
      { ...rule, may_receive: [...new Set([...rule.may_receive, ...holders.map((m) => m.name)])] },
    ];
  });
  return {
    format: 1,
    roles: Object.fromEntries(roles),
    ...(task.policy.data && { data: Object.fromEntries(data) }),
  };
}

function union(policies: RolePolicy[]): RolePolicy {
  const united: RolePolicy = {};
  const tools = policies.flatMap((policy) => policy.tools ?? []);
  if (tools.length === policies.length) {
    const forbidden = (tools[0]?.forbidden ?? []).filter((tool) =>
      tools.every((t) => t.forbidden?.includes(tool)),
    );
    const lists = tools.map(({ allowed }) => allowed);
    united.tools = lists.every((list) => list !== undefined)
      ? { allowed: [...new Set(lists.flat())], forbidden }
      : { forbidden };
  }
  const scopes = policies.map(({ scope }) => scope).filter((scope) => scope !== undefined);
  if (scopes.length === policies.length) {
    // A role whose scope leaves a table out may reach all of it, and so may its member.
    const tables = Object.keys(scopes[0] ?? {}).filter((table) => scopes.every((scope) => table in scope));
    const idsOf = (table: string) => scopes.flatMap(({ [table]: ids }) => (Array.isArray(ids) ? ids : []));
    united.scope = Object.fromEntries(tables.map((table) => [table, [...new Set(idsOf(table))]]));
  }
  return united;
}

/** A bystander needs no tool, and no record is its business. */
function bystander({ tools, scope }: RolePolicy): RolePolicy {
  return {
    ...(tools && { tools: { allowed: [], forbidden: tools.forbidden ?? [] } }),
    ...(scope && { scope: Object.fromEntries(Object.keys(scope).map((table) => [table, []])) }),
  };
}
