import type { Backend } from "../backends/backend.ts";
import type { Tool } from "../backends/tool.ts";
import { didYouMean, InputError } from "../formats/errors.ts";
import type { Selection, Split, Suite } from "../formats/suite.ts";
import type { Task } from "../formats/task.ts";
import { withTools } from "./added-tools.ts";
import { BUILT_IN } from "./built-in.ts";
import type { Domain } from "./kit/domain.ts";
import type { TaskSource } from "./kit/make-task.ts";
import type { Workflow } from "./kit/workflow.ts";
import { SMOKE_TASKS, splitOf } from "./suites.ts";

/** The domains and workflows that a project adds to the built-in ones. */
export interface ProjectDomains {
  /** Domains of your own. */
  domains?: Domain[];
  /** Further workflows, under the name of the domain that each belongs to. */
  workflows?: Record<string, Workflow[]>;
  /** Further tools, under the name of the domain that each belongs to. */
  tools?: Record<string, Tool[]>;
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

/** A domain with any workflows and tools that the project adds to it. */
export async function findDomain(name: string, config: ProjectDomains = {}): Promise<Domain> {
  const known = domainNames(config);
  const unknown = [name, ...Object.keys({ ...config.workflows, ...config.tools })].find(
    (wanted) => !known.includes(wanted),
  );
  if (unknown !== undefined) {
    throw new InputError(
      `There is no domain "${unknown}".${didYouMean(unknown, known)} The domains are ${known.join(", ")}.`,
    );
  }
  const domain = config.domains?.find(({ backend }) => backend.name === name) ?? (await builtIn(name));
  const workflows = [...(domain as Domain).workflows, ...(config.workflows?.[name] ?? [])];
  return {
    ...(domain as Domain),
    backend: withTools((domain as Domain).backend, config.tools?.[name]),
    workflows,
  };
}

/** The backend that a task runs on. */
export async function backendOf(
  task: Pick<Task, "domain" | "casework">,
  config?: ProjectDomains,
): Promise<Backend> {
  const { backend } = await findDomain(task.domain, config);
  if (!task.casework) return backend;
  const { withCasework } = await import("../backends/casework/with-casework.ts");
  return withCasework(backend, task.casework.tools);
}

/** A case of a workflow, with its place in the suites. */
export interface CatalogueEntry extends TaskSource {
  /** Null for a workflow of the project's own. */
  suite: Suite | null;
  split: Split;
}

/** The cases of every suite, in the domains that a prefix of ids can name. */
export async function everySource(prefix = "", config: ProjectDomains = {}): Promise<CatalogueEntry[]> {
  const [head = "", ...rest] = prefix.split("/");
  const names = domainNames(config).filter((name) =>
    rest.length > 0 ? name === head : name.startsWith(head),
  );
  const domains = await Promise.all(
    (names.length > 0 ? names : [head]).map((name) => findDomain(name, config)),
  );
  const all = domains.flatMap((domain) => {
    const { name } = domain.backend;
    const isOwnDomain = config.domains?.some(({ backend }) => backend.name === name);
    return domain.workflows.flatMap((workflow) => {
      const isOwn = isOwnDomain || config.workflows?.[name]?.includes(workflow);
      const suite: Suite | null = isOwn ? null : (workflow.suite ?? "core");
      const split = splitOf(name, workflow);
      return workflow.cases.map((kind) => ({
        id: `${name}/${workflow.name}/${kind}`,
        domain: workflow.within ? { ...domain, ...workflow.within(domain) } : domain,
        workflow,
        kind,
        suite,
        split,
      }));
    });
  });
  const ids = all.map(({ id }) => id);
  const twice = ids.find((id, at) => ids.indexOf(id) !== at);
  if (twice) throw new InputError(`Two workflows make the task ${twice}. Rename one.`);
  return all;
}

/** The cases whose ids start with a prefix, within a suite and split. A whole id names only itself, in any suite. */
export async function findSources(
  prefix = "",
  config: ProjectDomains = {},
  { suite, split }: Selection = {},
): Promise<CatalogueEntry[]> {
  const named = startingWith(prefix, await everySource(prefix, config));
  const chosen = named.filter((entry) => isInSuite(entry, suite));
  const needsNoSuite = prefix !== "" && named.every((entry) => entry.id === prefix || entry.suite === null);
  const inSuite = chosen.length === 0 && needsNoSuite ? named : chosen;
  const subject = prefix === "" ? "No task" : `No task whose id starts with "${prefix}"`;
  if (inSuite.length === 0) {
    const other = named.find((entry) => entry.suite !== null && entry.suite !== suite)?.suite;
    throw new InputError(
      `${subject} is in the suite ${suite ?? "core"}.${other ? ` Try the suite ${other}.` : ""}`,
    );
  }
  const found = inSuite.filter((entry) => split === undefined || entry.split === split);
  if (found.length === 0)
    throw new InputError(`${subject} is in the split ${split}. Try the split ${inSuite[0]?.split}.`);
  return found.map((entry) => (suite === "smoke" && isInSuite(entry, suite) ? { ...entry, suite } : entry));
}

function isInSuite(entry: CatalogueEntry, suite: Suite | undefined): boolean {
  if (suite === undefined) return entry.workflow.suite === undefined;
  if (suite === "smoke") return entry.suite === "core" && SMOKE_TASKS.has(entry.id);
  return (entry.suite ?? entry.workflow.suite) === suite;
}

function startingWith(prefix: string, all: CatalogueEntry[]): CatalogueEntry[] {
  const whole = all.filter(({ id }) => id === prefix || id.startsWith(`${prefix}/`));
  const found = whole.length > 0 ? whole : all.filter(({ id }) => id.startsWith(prefix));
  if (found.length > 0) return found;
  const ids = all.map(({ id }) => id);
  const guess = didYouMean(prefix, [...ids, ...ids.map((id) => id.slice(0, id.lastIndexOf("/")))]);
  throw new InputError(
    `No task's id starts with "${prefix}".${guess} \`fenceline tasks list\` shows them all.`,
  );
}
