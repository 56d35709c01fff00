import { type Backend, defineBackend } from "../backends/backend.ts";
import type { Tool } from "../backends/tool.ts";
import { InputError, messageOf } from "../formats/errors.ts";

// The store and the tool specs are cached by backend, so the same tools must give the same object.
const extended = new WeakMap<Tool[], { base: Backend; tools: Tool[]; backend: Backend }>();

/** A backend with the further tools that a project's config gives it. */
export function withTools(base: Backend, tools: Tool[] | undefined): Backend {
  if (!tools?.length) return base;
  const known = extended.get(tools);
  if (
    known?.base === base &&
    known.tools.length === tools.length &&
    known.tools.every((tool, at) => tool === tools[at])
  )
    return known.backend;
  try {
    const backend = defineBackend({
      ...base,
      tables: [...base.tables.values()],
      tools: [...base.tools.values(), ...tools],
    });
    extended.set(tools, { base, tools: [...tools], backend });
    return backend;
  } catch (error) {
    throw new InputError(`The config's tools.${base.name}: ${messageOf(error)}`);
  }
}
