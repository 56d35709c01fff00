// How often the regression gate passes a team that is worse by the margin, and an equal one.
// npx tsx scripts/bench/gate.ts [EXPERIMENTS]
import { sizeForGate } from "../../src/reports/statistics/no-worse.ts";
import { CHANGES, passRate } from "../../test/support/simulated-gate.ts";

const experiments = Number(process.argv[2] ?? 4000);
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

for (const [name, { noise, change }] of Object.entries(CHANGES)) {
  const named = sizeForGate(72, noise, 0.05);
  const sizes = [...[20, 62, 72, 200].map((workflows) => ({ workflows, runsEach: 3 })), named];
  const worse = sizes.map(
    (size) => `${percent(passRate(change, 0.05, size, experiments))} on ${size.workflows}`,
  );
  // Both measures must pass, and at worst they are independent.
  const equal = passRate(change, 0, named, experiments) ** 2;
  console.log(
    `${name}: worse passes ${worse.join(", ")}; equal passes ${percent(equal)} on 72 × ${named.runsEach}`,
  );
}
