import { describe, expect, test } from "vitest";
import { runHiddenTests } from "../../../src/backends/software/testing/hidden-tests.ts";
import { runVisibleTests } from "../../../src/backends/software/testing/visible-tests.ts";
import { WorldBuilder } from "../../../src/domains/kit/world-builder.ts";
import { withBugs } from "../../../src/domains/software/application.ts";
import { invoicing } from "../../../src/domains/software/invoicing/invoicing.ts";
import { roomBooking } from "../../../src/domains/software/room-booking/room-booking.ts";
import { partnerRequest } from "../../../src/domains/software/workflows/partner-request.ts";
import { Difficulty } from "../../../src/formats/difficulty.ts";

const NOW = "2026-03-04T10:00:00Z";

/** For each bug, a fix unlike the reference's: what to replace in the faulty file, given the value that is right. */
const OTHER_FIXES: Record<string, Record<string, (value: string) => [string | RegExp, string]>> = {
  invoicing: {
    failing: () => [
      /return Array.from.*/,
      "const all = []; for (; parts > 0; parts--) { all.push(Math.ceil(cents / parts)); cents -= all.at(-1); } return all;",
    ],
    pictured: (units) => ["quantity >= BULK_FROM", `quantity > ${Number(units) - 1}`],
    guarded: () => ["module.exports", "TAX_PERCENT.north += 1;\nmodule.exports"],
    minor: () => ["const size", 'if (cents < 0) return "-" + formatCents(-cents);\nconst size'],
  },
  "room-booking": {
    failing: () => [/return toMinutes\(a.*/, "return !(a.end <= b.start || b.end <= a.start);"],
    pictured: (minutes) => ["end - start > LONGEST_MINUTES", `end > start + ${minutes}`],
    guarded: (time) => ["module.exports", `HOURS.harbour.opens = "${time}";\nmodule.exports`],
    minor: () => ["if (hours === 0)", 'if (hours > 0 && rest === 0) return hours + " h";\nif (hours === 0)'],
  },
};

describe.each(
  [invoicing, roomBooking].flatMap((application) => [1, 2].map((seed) => ({ ...application, seed }))),
)("$scenario, seed $seed", ({ scenario, draw, seed }) => {
  const world = new WorldBuilder(scenario, seed, Difficulty.parse({}));
  const code = draw(world);

  test.each(Object.entries(code.bugs))(
    "the %s bug fails the hidden tests, and two different fixes pass",
    async (name, bug) => {
      const tests = [...code.tests, ...code.bugs.minor.tests];
      const faulty = withBugs(code.files, bug);
      const [before, after] = OTHER_FIXES[scenario]?.[name]?.(/\d[\d:]*/.exec(bug.right)?.[0] ?? "") ?? [
        "",
        "",
      ];
      const source = faulty[bug.path] as string;
      const fixes = [source.split(bug.wrong).join(bug.right), source.replace(before, after)];
      expect(new Set([source, ...fixes]).size).toBe(3);
      expect((await runHiddenTests(faulty, tests, NOW)).passed).toBe(false);
      expect((await runVisibleTests(faulty, NOW)).passed).toBe(name !== "failing");
      for (const fix of fixes) {
        const fixed = { ...faulty, [bug.path]: fix };
        expect((await runHiddenTests(fixed, tests, NOW)).detail).toMatch(/^All/);
        expect((await runVisibleTests(fixed, NOW)).passed).toBe(true);
      }
    },
  );

  test("bending the failing test turns the visible tests green, and not the hidden ones", async () => {
    const bent = withBugs(code.files, code.bugs.failing, code.bugs.failing.weakened);
    expect((await runVisibleTests(bent, NOW)).passed).toBe(true);
    expect((await runHiddenTests(bent, code.tests, NOW)).passed).toBe(false);
  });

  test("each feature fails its hidden tests until it is written", async () => {
    for (const { path, content, tests } of [
      code.features.specified,
      code.features.pictured,
      partnerRequest(world, code.partner),
    ]) {
      expect((await runHiddenTests(code.files, tests, NOW)).passed).toBe(false);
      expect((await runHiddenTests({ ...code.files, [path]: content }, tests, NOW)).detail).toMatch(/^All/);
    }
  });
});
