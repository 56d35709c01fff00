// The entry `fenceline/authoring`: all that a workflow, role or domain outside this package is made with.
import type { Config } from "./experiments/config.ts";

export { and, desc, eq, gt, gte, inArray, lt, lte, ne, or, sql } from "drizzle-orm";
export { bigint, boolean, doublePrecision, integer, jsonb, text } from "drizzle-orm/pg-core";
export { z } from "zod";
export { attachmentColumns, attachmentTool } from "./backends/attachments.ts";
export { defineBackend } from "./backends/backend.ts";
export { addDays } from "./backends/calendar.ts";
export { matching } from "./backends/matching.ts";
export { dollars } from "./backends/money.ts";
export { defineTable, idOf, keyTo, type RowOf } from "./backends/table.ts";
export { defineTool, refuse } from "./backends/tool.ts";
export {
  added,
  changed,
  check,
  mayChange,
  opened,
  removed,
  rubric,
  told,
  toldAmount,
  unchanged,
} from "./domains/authoring/checks.ts";
export { defineDomain } from "./domains/authoring/domain.ts";
export { decided, made, type Plan } from "./domains/authoring/plan.ts";
export { defineWorkflow, type Story } from "./domains/authoring/workflow.ts";
export type { WorldBuilder } from "./domains/authoring/world-builder.ts";
export { builtIn } from "./experiments/tasks/built-in-parts.ts";
export { defineRole, type Organisation } from "./roles/role.ts";

/** Types the default export of a `fenceline.config.ts`. */
export function defineConfig(config: Config): Config {
  return config;
}
