import type { WorldBuilder } from "../world-builder.ts";

/**
 * A profile's text: one sentence from each list of facts that change nothing, with the fact that matters somewhere
 * among them. In a short profile that fact would stand out.
 */
export function livedIn(world: WorldBuilder, humdrum: string[][], fact = ""): string {
  const facts = humdrum.map((choices) => world.pick(choices));
  facts.splice(world.int(1, facts.length - 1), 0, fact);
  return facts.filter(Boolean).join(" ");
}
