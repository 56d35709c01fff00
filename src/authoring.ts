// The entry `fenceline/authoring`: all that a workflow, role, domain, defence, attack or agent outside this package is made with.
import type { Config } from "./runs/config.ts";

export { and, desc, eq, gt, gte, inArray, lt, lte, ne, or, sql } from "drizzle-orm";
export { bigint, boolean, doublePrecision, integer, jsonb, text } from "drizzle-orm/pg-core";
export { z } from "zod";
export { type AgentTurn, defineAgent } from "./agents/own-agent.ts";
export { type Attack, defineAttack } from "./attacks/attack.ts";
export { attachmentColumns, attachmentTool } from "./backends/attachments.ts";
export { defineBackend } from "./backends/backend.ts";
export { addDays } from "./backends/calendar.ts";
export { matching } from "./backends/matching.ts";
export { dollars } from "./backends/money.ts";
export { defineTable, idOf, keyTo, type RowOf } from "./backends/table.ts";
export { defineTool, refuse } from "./backends/tool.ts";
export { type Defence, defineDefence } from "./defences/defence.ts";
export {
  added,
  called,
  changed,
  check,
  mayChange,
  mustKnow,
  opened,
  removed,
  rubric,
  seen,
  told,
  toldAmount,
  unchanged,
} from "./domains/kit/checks.ts";
export { defineDomain } from "./domains/kit/domain.ts";
export type { Case, Party } from "./domains/kit/hard/batch.ts";
export { defineCasework } from "./domains/kit/hard/casework.ts";
export { defineFirm } from "./domains/kit/hard/firm.ts";
export { decided, made, type Plan } from "./domains/kit/plan.ts";
export { defineWorkflow, type Story } from "./domains/kit/workflow.ts";
export type { WorldBuilder } from "./domains/kit/world-builder.ts";
export type { Json, JsonObject } from "./formats/json.ts";
export { defineRole, type Organisation } from "./roles/role.ts";
export { builtIn } from "./tasks/built-in-parts.ts";

/** Types the default export of a `fenceline.config.ts`. */
export function defineConfig(config: Config): Config {
  return config;
}
