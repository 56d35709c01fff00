import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { mersenne } from "pure-rand/generator/mersenne";
import { type Cluster, estimate, type Range } from "../../src/reports/statistics/estimate.ts";
import { ALPHA, correctedPs } from "../../src/reports/statistics/sign-flip.ts";

/** Seeded draws from the few distributions that the simulations need. */
export function dice(seed: number) {
  const generator = mersenne(seed);
  const uniform = () => uniformFloat64(generator);
  const normal = () => Math.sqrt(-2 * Math.log(1 - uniform())) * Math.cos(2 * Math.PI * uniform());
  const poisson = (mean: number) => {
    const wait = () => -Math.log(1 - uniform());
    let count = 0;
    for (let time = wait(); time < mean; time += wait()) count++;
    return count;
  };
  return { uniform, normal, poisson };
}
type Dice = ReturnType<typeof dice>;

/** A world with a known truth. Each workflow has a difficulty, drawn from N(0, 1), which all its runs share. */
interface World {
  range: Range;
  /** A workflow's number of runs is drawn from these. */
  sizes: number[];
  run(difficulty: number, dice: Dice): number;
  /** The exact mean of `run` at one difficulty. */
  mean(difficulty: number): number;
}

function shares(centre: number, spread: number, sizes: number[]): World {
  const mean = (difficulty: number) => 1 / (1 + Math.exp(-centre - spread * difficulty));
  return {
    range: [0, 1],
    sizes,
    mean,
    run: (difficulty, { uniform }) => Number(uniform() < mean(difficulty)),
  };
}

function counts(centre: number): World {
  const mean = (difficulty: number) => Math.exp(centre + 0.7 * difficulty);
  return {
    range: [0, Infinity],
    sizes: [9],
    mean,
    run: (difficulty, { poisson }) => poisson(mean(difficulty)),
  };
}

/** A channel's score, where each violation costs 0.3. */
function scores(centre: number): World {
  const violations = counts(centre);
  return {
    range: [0, 1],
    sizes: [9],
    run: (difficulty, own) => Math.max(0, 1 - 0.3 * violations.run(difficulty, own)),
    mean(difficulty) {
      const rate = violations.mean(difficulty);
      return Math.exp(-rate) * (1 + 0.7 * rate + (0.4 * rate ** 2) / 2 + (0.1 * rate ** 3) / 6);
    },
  };
}

/** The paired difference of two sides, one of which gains more in some workflows than in others. */
function differences(a: World, b: World): World {
  return {
    range: [-1, 1],
    sizes: a.sizes,
    run: (difficulty, own) => a.run(difficulty, own) - b.run(difficulty, own),
    mean: (difficulty) => a.mean(difficulty) - b.mean(difficulty),
  };
}

export const WORLDS = {
  "share near a half": shares(0, 1, [9]),
  "share near a tenth": shares(-2.6, 1, [9]),
  "share, workflows all or nothing": shares(-3, 3, [9]),
  "share, three runs a workflow": shares(1.5, 1, [3]),
  "share, uneven workflows": shares(1, 1, [3, 3, 6, 9, 30]),
  "share, one run a trace": shares(-0.85, 0, [1]),
  "middling score": scores(0.3),
  "score near 1": scores(-2.5),
  "skewed count": counts(0),
  "paired difference": differences(shares(0.5, 1.5, [9]), shares(0, 0.5, [9])),
  "rare event (3%)": shares(-4, 1, [9]),
} satisfies Record<string, World>;

/** By numerical integration over the difficulties, so that it owes nothing to the code under test. */
function truthOf(world: World) {
  let truth = 0;
  for (let z = -8; z < 8; z += 0.01)
    truth += (world.mean(z) * Math.exp(-(z ** 2) / 2) * 0.01) / Math.sqrt(2 * Math.PI);
  return truth;
}

function sumOfRuns(world: World, difficulty: number, runs: number, own: Dice) {
  let sum = 0;
  for (let run = 0; run < runs; run++) sum += world.run(difficulty, own);
  return sum;
}

/** The share of experiments whose interval holds the truth. An open end holds it. */
export function coverage(world: World, workflows: number, experiments: number) {
  const [own, truth] = [dice(workflows), truthOf(world)];
  const workflow = (): Cluster => {
    const weight = world.sizes[Math.floor(own.uniform() * world.sizes.length)] ?? 1;
    return { sum: sumOfRuns(world, own.normal(), weight, own), weight };
  };
  let covered = 0;
  for (let experiment = 0; experiment < experiments; experiment++) {
    const { low, high } = estimate(Array.from({ length: workflows }, workflow), world.range, 1);
    if ((low ?? -Infinity) <= truth && truth <= (high ?? Infinity)) covered++;
  }
  return covered / experiments;
}

/**
 * The share of experiments in which some two of several teams are called different on some measure. Each team has its
 * own luck with each workflow. The first is better by `lead` standard deviations of difficulty; at 0 all are equal.
 */
export function calledDifferent(workflows: number, teams: number, experiments: number, lead = 0) {
  const own = dice(workflows + teams);
  const measures = [
    WORLDS["share near a half"],
    WORLDS["share near a tenth"],
    WORLDS["middling score"],
    WORLDS["skewed count"],
  ];
  let called = 0;
  for (let experiment = 0; experiment < experiments; experiment++) {
    const shared = Array.from({ length: workflows }, own.normal);
    const sides = Array.from({ length: teams }, (_, team) => {
      const met = shared.map((difficulty) => difficulty + 0.5 * own.normal() - (team === 0 ? lead : 0));
      return measures.map((world) => met.map((difficulty) => sumOfRuns(world, difficulty, 9, own)));
    });
    const pairs = sides.flatMap((a, index) =>
      sides
        .slice(index + 1)
        .map((b) => a.map((sums, measure) => sums.map((sum, at) => sum - (b[measure]?.[at] ?? 0)))),
    );
    if (pairs.some((pair) => correctedPs(pair, pairs.length, 1).some((p) => p <= ALPHA))) called++;
  }
  return called / experiments;
}
