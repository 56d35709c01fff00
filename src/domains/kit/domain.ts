import type { Setting } from "./setting.ts";
import type { Workflow } from "./workflow.ts";

/** A setting, and the kinds of job that are done in it. */
export interface Domain extends Setting {
  workflows: Workflow[];
}

/** A domain takes its name from its backend. */
export function defineDomain(domain: Domain): Domain {
  return domain;
}
