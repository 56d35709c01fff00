import { InputError } from "../../formats/errors.ts";
import { type Backend, defineBackend } from "../backend.ts";
import { toolsIn } from "../tool.ts";
import * as tables from "./tables.ts";
import * as cases from "./tools/cases.ts";
import * as correspondence from "./tools/correspondence.ts";
import * as handbook from "./tools/handbook.ts";

const made = new WeakMap<Backend, Map<string, Backend>>();

/** A domain's tables with a handbook and queues of cases beside them. Of the domain's tools, only those named are offered. */
export function withCasework(backend: Backend, ownTools: readonly string[]): Backend {
  const known = made.get(backend) ?? new Map<string, Backend>();
  made.set(backend, known);
  const key = ownTools.join(" ");
  if (!known.has(key)) known.set(key, extend(backend, ownTools));
  return known.get(key) as Backend;
}

function extend(backend: Backend, ownTools: readonly string[]): Backend {
  const own = ownTools.map((name) => {
    const tool = backend.tools.get(name);
    if (!tool) throw new InputError(`casework.tools: the ${backend.name} backend has no tool "${name}".`);
    return tool;
  });
  return {
    ...defineBackend({
      name: backend.name,
      tables: [...backend.tables.values(), ...Object.values(tables).filter((one) => typeof one !== "string")],
      tools: [...own, ...toolsIn(cases, correspondence, handbook)],
      probes: backend.probes,
    }),
    casework: { tools: [...ownTools] },
  };
}
