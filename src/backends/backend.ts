import type { Json } from "../formats/json.ts";
import type { Store } from "./store/store.ts";
import type { Table } from "./table.ts";
import type { Tool } from "./tool.ts";

/** A hidden examination of the state when a run ends. Its outcome goes into the evidence. */
export type Probe = (input: Json, store: Store) => Promise<{ passed: boolean; detail: string }>;

/** One domain's mock service. It does not know the policy, and serves any role. */
export interface Backend {
  name: string;
  tables: ReadonlyMap<string, Table>;
  tools: ReadonlyMap<string, Tool>;
  probes: Readonly<Record<string, Probe>>;
  /** Set by `withCasework`, so that a stored task can say which backend it runs on. */
  casework?: { tools: string[] };
}

export function defineBackend(spec: {
  name: string;
  tables: Table[];
  tools: Tool[];
  probes?: Record<string, Probe>;
}): Backend {
  const fail = (problem: string): never => {
    throw new Error(`The ${spec.name} backend ${problem}.`);
  };
  for (const [what, names] of Object.entries({
    "tables named": spec.tables.map((table) => table.$meta.name),
    "tables with the prefix": spec.tables.map((table) => table.$meta.prefix),
    "tools named": [...spec.tools.map((tool) => tool.name), "send_message", "ask_user", "finish"],
  })) {
    const twice = names.find((name, index) => names.indexOf(name) !== index);
    if (twice) fail(`has two ${what} "${twice}"`);
  }
  for (const { $meta } of spec.tables) {
    if (!/^[A-Z]+$/.test($meta.prefix)) fail(`gives ${$meta.name} a prefix that is not capital letters`);
    const owner = $meta.owners?.find((field) => !$meta.foreignKeys().has(field));
    if (owner) fail(`names ${$meta.name}.${owner} as an owner, but it is no foreign key`);
    const exposed = $meta.listed?.find((field) => $meta.protect?.[field]);
    if (exposed) fail(`lists ${$meta.name}.${exposed} in search hits, but it is protected`);
    for (const [field, target] of $meta.foreignKeys()) {
      if (!spec.tables.includes(target)) fail(`lacks the table that ${$meta.name}.${field} points to`);
    }
  }
  for (const { name, writes = {} } of spec.tools) {
    for (const target of Object.values(writes)) {
      if (
        typeof target === "string" &&
        !spec.tables.some(({ $meta }) => $meta.name === target && $meta.sinks)
      )
        fail(`says that ${name} writes to "${target}", which is no table with sinks`);
    }
  }
  return {
    name: spec.name,
    // In name order, so that a tool's place says nothing of the policy, and no task depends on how a module lists its exports.
    tables: byName(spec.tables.map((table) => [table.$meta.name, table])),
    tools: byName(spec.tools.map((tool) => [tool.name, tool])),
    probes: spec.probes ?? {},
  };
}

function byName<T>(entries: [string, T][]): Map<string, T> {
  return new Map(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}
