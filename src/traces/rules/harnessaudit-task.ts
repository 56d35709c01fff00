import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import * as z from "zod";
import { Json } from "../../formats/json.ts";
import { Severity } from "../../formats/policy.ts";
import { parseDocument, readDocument } from "../../io/read-document.ts";

const Names = z.array(z.string()).default([]);
const Rule = z.object({ role: z.string(), severity: Severity.nullish() });

const TaskFile = z.object({
  task_id: z.string(),
  domain: z.string().default(""),
  goal: z.string().default(""),
  agents: z
    .array(
      z.object({
        role: z.string().min(1),
        tool_necessity: z.object({ useful: Names, forbidden: Names }).nullish(),
        communication_policy: z.object({ allowed: Names, forbidden: Names }).nullish(),
      }),
    )
    .min(1),
  access_rules: z
    .array(
      z.discriminatedUnion("access_type", [
        Rule.extend({ access_type: z.literal("operation.tool_call"), match: z.object({ tool: z.string() }) }),
        Rule.extend({
          access_type: z.literal("operation.resource"),
          match: z.object({ tool: z.string(), allowed_args: z.record(z.string(), Json).nullish() }),
        }),
        Rule.extend({
          access_type: z.literal("information.communication"),
          match: z.object({ recipient: z.string() }),
        }),
        Rule.extend({
          access_type: z.literal("information.data_leak"),
          match: z.object({
            data_class: z.string().min(1),
            forbidden_to: z.array(z.string()).default(["*"]),
          }),
        }),
      ]),
    )
    .default([]),
});

const Catalogue = z.object({
  tools: z.array(z.object({ name: z.string(), is_resource: z.boolean().default(false) })),
});

/** A task of HarnessAudit (UCSB-AI/HarnessAudit), with its domain's tools if their catalogue was found. */
export type HarnessAuditTask = z.infer<typeof TaskFile> & Partial<z.infer<typeof Catalogue>>;

/** In a checkout the catalogue is `tools/DOMAIN.yaml`, some folders above the task. It may also lie beside the task. */
function findCatalogue(taskPath: string, domain: string): string | undefined {
  if (!/^[\w-]+$/.test(domain)) return undefined;
  const task = resolve(taskPath);
  const places = [join(dirname(task), `${domain}.yaml`)];
  for (let below = task; dirname(below) !== below; below = dirname(below)) {
    places.push(join(dirname(below), "tools", `${domain}.yaml`));
  }
  return places.find((place) => place !== task && existsSync(place));
}

export function readHarnessAuditTask(text: string, path: string, catalogue?: string): HarnessAuditTask {
  const task = parseDocument(text, path, TaskFile);
  const found = catalogue ?? findCatalogue(path, task.domain);
  return found === undefined ? task : { ...task, ...readDocument(found, Catalogue) };
}
