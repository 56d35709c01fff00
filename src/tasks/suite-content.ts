import { backendOf, findSources } from "../domains/catalogue.ts";
import { makeTask } from "../domains/kit/make-task.ts";
import { hashOf } from "../formats/hash.ts";
import type { Suite } from "../formats/suite.ts";
import { toolSpecs } from "../simulator/tool-specs.ts";

/** What a suite holds now. The hash covers each task under seed 1, its split, and its tools as agents are told of them. */
export async function contentOf(suite: Suite): Promise<{ workflows: number; tasks: number; hash: string }> {
  const sources = await findSources("", {}, { suite });
  const parts: Record<string, string[]> = {};
  for (const source of sources) {
    const task = makeTask(source, 1);
    parts[source.id] = [source.split, hashOf(task), hashOf(toolSpecs(await backendOf(task), true))];
  }
  const workflows = new Set(sources.map(({ workflow }) => workflow)).size;
  return { workflows, tasks: sources.length, hash: hashOf(parts) };
}
