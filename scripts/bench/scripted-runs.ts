import { BUILT_IN } from "../../src/domains/built-in.ts";
import { type BenchOptions, type Measurement, ROOT } from "./measurement.ts";
import { cpuInRounds, type Loop, script } from "./rounds.ts";

const DOMAINS = Object.keys(BUILT_IN);
const LEAST = { rate: 25, gain: 1.3 };

/** The hardest case: every run has a world of its own, which is made, seeded, played, judged and stored. */
export async function measure({ against }: BenchOptions): Promise<Measurement[]> {
  const loop = (root: string): Loop => ({
    command: script("scripted-loop.ts", root),
    warmUp: DOMAINS.length,
    turn: 1,
  });
  const loops = { ours: loop(ROOT), ...(against && { other: loop(against) }) };
  const { ours = Number.NaN, other } = await cpuInRounds(loops, 2 * DOMAINS.length);
  const rate = (cpu: number): string => (1000 / cpu).toFixed(1);
  const own = {
    what: "scripted core runs a CPU second, each in a new world",
    measured: rate(ours),
    target: `${LEAST.rate} or more`,
    met: 1000 / ours >= LEAST.rate,
  };
  if (other === undefined) return [own];
  return [
    own,
    {
      what: "the same, against the other build",
      measured: `${(other / ours).toFixed(2)}× (${rate(ours)} against ${rate(other)})`,
      target: `${LEAST.gain}× or more`,
      met: other / ours >= LEAST.gain,
    },
  ];
}
