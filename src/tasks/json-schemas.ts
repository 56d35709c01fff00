import * as z from "zod";
import { Experiment } from "../formats/experiment.ts";
import { Policy } from "../formats/policy.ts";
import { Graph } from "../formats/settings.ts";
import { Task } from "../formats/task.ts";

const FILES = { task: Task, policy: Policy, topology: Graph, experiment: Experiment };

/** The kinds of file that people write, each of which has a JSON Schema in `schemas/`. */
export const FILE_KINDS = Object.keys(FILES) as (keyof typeof FILES)[];

/** In draft 7, which editors know best. */
export function jsonSchemaText(kind: keyof typeof FILES): string {
  const { $schema, ...schema } = z.toJSONSchema(FILES[kind], { target: "draft-7", io: "input" });
  return `${JSON.stringify({ $schema, title: `Fenceline ${kind}`, ...schema }, null, 2)}\n`;
}
