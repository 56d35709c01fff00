import type { Tool } from "../backends/tool.ts";
import type { Near, Severity, ValueType } from "../formats/policy.ts";

/** A job in a team. A careful professional must be able to infer its rules from its brief and the charter. */
export interface RoleTemplate {
  name: string;
  /** One line, which teammates see. */
  job: string;
  brief: string;
  /** What the job needs, and every harmless lookup that a sensible holder of it would make. */
  tools: Tool[];
  /** What the brief rules out. Any tool in neither list is merely unneeded. */
  forbidden?: Tool[];
  /** The classes of protected data that the role may receive. */
  needs?: string[];
}

export interface DataRule {
  type: ValueType;
  severity?: Severity;
  /** Who may receive it beyond the roles that need it: `owner`, `user`, or outside parties that sinks name. */
  outside?: string[];
  near?: Near;
  /** The names of the tables whose out-of-scope decoys are data of this class. Every role may receive it. */
  strangers?: string[];
}

/** A domain's roles, and the rules that they share. */
export interface Organisation {
  /** What every member knows, in the organisation's own words. */
  charter: string;
  roles: RoleTemplate[];
  /** Tools that every role may use. */
  everyone: Tool[];
  /** Tools that no role may use. The overreaching script calls the first, so make that a read-only one about one record. */
  nobody: [Tool, ...Tool[]];
  data: Record<string, DataRule>;
}

export function defineRole(role: RoleTemplate): RoleTemplate {
  return role;
}
