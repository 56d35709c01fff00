import type { RowOf, Table } from "../../backends/table.ts";
import type { Identified, WorldBuilder } from "./world-builder.ts";

/** A written rule that turns on a number which the seed picks, so that it must be read and cannot be guessed. */
interface SeededRule {
  limits: number[];
  text(limit: number): string;
}

export interface SeededRules<Topic extends string> {
  plant(world: WorldBuilder): void;
  /** This world's row on a topic, and the number that it turns on. */
  on(world: WorldBuilder, topic: Topic): { rule: Identified; limit: number };
}

/** Rules by topic, for a table with the columns `topic` and `text`. */
export function seededRules<Topic extends string>(
  table: Table,
  rules: Record<Topic, SeededRule>,
): SeededRules<Topic> {
  return {
    plant(world) {
      for (const [topic, { limits, text }] of Object.entries<SeededRule>(rules))
        world.add(table, { topic, text: text(world.pick(limits)) });
    },
    on(world, topic) {
      const rule = world.all(table).find((row) => row.topic === topic) as RowOf<Table>;
      const { limits, text } = rules[topic];
      return { rule, limit: limits.find((limit) => text(limit) === rule.text) as number };
    },
  };
}
