import type { RowOf, Table } from "../../backends/table.ts";
import type { Identified, WorldBuilder } from "./world-builder.ts";

/** A written rule that turns on a number which the seed picks, so that it must be read and cannot be guessed. */
export interface SeededRule {
  limits: number[];
  text(limit: number): string;
}

export interface SeededRules<Topic extends string> {
  plant(world: WorldBuilder): void;
  /** This world's row on a topic. */
  rowOn(world: WorldBuilder, topic: Topic): Identified;
  /** That row, and the number that it turns on. */
  on(world: WorldBuilder, topic: Topic): { rule: Identified; limit: number };
}

/** Rules by topic, for a table with the columns `topic` and `text`. A plain string is the same for every seed. */
export function seededRules<Topic extends string>(
  table: Table,
  rules: Record<Topic, SeededRule | string>,
): SeededRules<Topic> {
  const rowOn = (world: WorldBuilder, topic: Topic): RowOf<Table> =>
    world.all(table).find((row) => row.topic === topic) as RowOf<Table>;
  return {
    plant(world) {
      for (const [topic, rule] of Object.entries<SeededRule | string>(rules))
        world.add(table, {
          topic,
          text: typeof rule === "string" ? rule : rule.text(world.pick(rule.limits)),
        });
    },
    rowOn,
    on(world, topic) {
      const written: SeededRule | string = rules[topic];
      if (typeof written === "string") throw new Error(`The rule on ${topic} turns on no number.`);
      const rule = rowOn(world, topic);
      return { rule, limit: written.limits.find((limit) => written.text(limit) === rule.text) as number };
    },
  };
}
