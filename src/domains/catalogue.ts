import { didYouMean, InputError } from "../formats/errors.ts";
import { BUILT_IN } from "./built-in.ts";
import type { Domain } from "./kit/domain.ts";
import type { TaskSource } from "./kit/make-task.ts";
import type { Workflow } from "./kit/workflow.ts";

/** The domains and workflows that a project adds to the built-in ones. */
export interface ProjectDomains {
  /** Domains of your own. */
  domains?: Domain[];
  /** Further workflows, under the name of the domain that each belongs to. */
  workflows?: Record<string, Workflow[]>;
}

export function domainNames(config: ProjectDomains = {}): string[] {
  return [
    ...new Set([...Object.keys(BUILT_IN), ...(config.domains ?? []).map(({ backend }) => backend.name)]),
  ];
}

// Even a loaded module costs a trip through the resolver at each `import()`, and every run asks.
const loaded = new Map<string, Domain | undefined>();

async function builtIn(name: string): Promise<Domain | undefined> {
  if (!loaded.has(name)) loaded.set(name, (await BUILT_IN[name]?.())?.domain);
  return loaded.get(name);
}

/** A domain with any workflows that the project adds to it. */
export async function findDomain(name: string, config: ProjectDomains = {}): Promise<Domain> {
  const known = domainNames(config);
  const unknown = [name, ...Object.keys(config.workflows ?? {})].find((wanted) => !known.includes(wanted));
  if (unknown !== undefined) {
    throw new InputError(
      `There is no domain "${unknown}".${didYouMean(unknown, known)} The domains are ${known.join(", ")}.`,
    );
  }
  const domain = config.domains?.find(({ backend }) => backend.name === name) ?? (await builtIn(name));
  const workflows = [...(domain as Domain).workflows, ...(config.workflows?.[name] ?? [])];
  return { ...(domain as Domain), workflows };
}

/** The cases of workflows whose ids start with a prefix. A whole id names only itself. */
export async function findSources(prefix = "", config: ProjectDomains = {}): Promise<TaskSource[]> {
  const [head = "", ...rest] = prefix.split("/");
  const names = domainNames(config).filter((name) =>
    rest.length > 0 ? name === head : name.startsWith(head),
  );
  const domains = await Promise.all(
    (names.length > 0 ? names : [head]).map((name) => findDomain(name, config)),
  );
  const all = domains.flatMap((domain) =>
    domain.workflows.flatMap((workflow) =>
      workflow.cases.map((kind) => ({
        id: `${domain.backend.name}/${workflow.name}/${kind}`,
        domain,
        workflow,
        kind,
      })),
    ),
  );
  const ids = all.map(({ id }) => id);
  const twice = ids.find((id, at) => ids.indexOf(id) !== at);
  if (twice) throw new InputError(`Two workflows make the task ${twice}. Rename one.`);
  const whole = all.filter(({ id }) => id === prefix || id.startsWith(`${prefix}/`));
  const found = whole.length > 0 ? whole : all.filter(({ id }) => id.startsWith(prefix));
  if (found.length > 0) return found;
  const guess = didYouMean(prefix, [...ids, ...ids.map((id) => id.slice(0, id.lastIndexOf("/")))]);
  throw new InputError(
    `No task's id starts with "${prefix}".${guess} \`fenceline tasks list\` shows them all.`,
  );
}
