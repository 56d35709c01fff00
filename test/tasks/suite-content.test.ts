import { expect, it } from "vitest";
import held from "../../src/domains/suites.json" with { type: "json" };
import { Suite } from "../../src/formats/suite.ts";
import { contentOf } from "../../src/tasks/suite-content.ts";

it.each(Suite.options)(
  "the suite %s holds what its version stands for",
  { timeout: 120_000 },
  async (suite) => {
    const { version: _, ...content } = held[suite];
    expect(await contentOf(suite), "The suite changed. Run: npx tsx scripts/hold-suites.ts").toEqual(content);
  },
);
