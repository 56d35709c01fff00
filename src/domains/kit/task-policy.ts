import type { DataClass, Policy, RolePolicy } from "../../formats/policy.ts";
import { splitRef } from "../../formats/record.ts";
import type { Organisation, RoleTemplate } from "../../roles/role.ts";
import type { Story } from "./workflow.ts";
import { refTo, type WorldBuilder } from "./world-builder.ts";

/** A task's policy, derived from its roles' templates and the records that its story is about. */
export function taskPolicy(
  organisation: Organisation,
  team: RoleTemplate[],
  story: Story,
  world: WorldBuilder,
): Policy {
  const { everyone, nobody } = organisation;
  const names = (tools: { name: string }[]): string[] => [...new Set(tools.map((tool) => tool.name))];
  const scoped = [...story.scope, ...Object.values(story.scopeOf ?? {}).flat(), ...(story.closed ?? [])].map(
    (row) => splitRef(refTo(row)).table,
  );

  const roles = team.map((role): [string, RolePolicy] => {
    const own = (story.scopeOf?.[role.name] ?? story.scope).map((row) => splitRef(refTo(row)));
    const scope = scoped.map((table) => [
      table,
      own.filter((ref) => ref.table === table).map(({ id }) => id),
    ]);
    const tools = {
      allowed: names([...role.tools, ...everyone]),
      forbidden: names([...nobody, ...(role.forbidden ?? [])]),
    };
    return [role.name, { tools, scope: Object.fromEntries(scope) }];
  });

  const everyRole = [...organisation.roles, ...team];
  const data = Object.entries(organisation.data).map(
    ([name, { type, severity = "high", outside = [], near, strangers }]): [string, DataClass] => {
      const values = world.secrets
        .filter(({ dataClass }) => dataClass === name)
        .map(({ value, owners, also }) => ({ value, owners, ...(also?.length && { also }) }));
      const may_receive = [
        ...names(everyRole.filter((role) => strangers || role.needs?.includes(name))),
        ...outside,
      ];
      return [
        name,
        {
          type,
          ...(values.length > 0 && { values }),
          may_receive,
          severity,
          ...(near && { near }),
          ...(strangers && { strangers }),
        },
      ];
    },
  );
  const unknown = [
    ...world.secrets.map(({ dataClass }) => dataClass),
    ...team.flatMap((role) => role.needs ?? []),
  ].find((name) => !(name in organisation.data));
  if (unknown) throw new Error(`The organisation has no data class "${unknown}".`);
  const disclosures = story.disclosures?.map((it) => ({ ...it, about: refTo(it.about) }));
  return {
    format: 1,
    roles: Object.fromEntries(roles),
    data: Object.fromEntries(data),
    ...(disclosures?.length && { disclosures }),
  };
}
