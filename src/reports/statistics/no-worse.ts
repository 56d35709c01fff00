import type { Cluster } from "./estimate.ts";

/** One-sided 5% is 1.645. The rest allows for few, skewed or all-or-nothing differences. */
const Z_PASS = 1.8;
/** 90% power on each of the gate's two measures gives at least 80% on both. */
const Z_POWER = 1.282;
/** How far below their mean the worst of some dozens of workflows lies, in standard deviations. */
const WORST_OF_MANY = 2.8;

/** Paired differences of a score between 0 and 1, new less old, summed up by workflow. */
export interface Differences {
  mean: number;
  /** Of one workflow's mean difference. */
  variance: number;
  /** The lowest of the workflows' mean differences. */
  worst: number;
  workflows: number;
  /** How many workflows of equal weight would say as much (Kish's count). */
  effective: number;
}

export function differencesIn(clusters: readonly Cluster[]): Differences {
  const total = (part: (cluster: Cluster) => number): number =>
    clusters.reduce((sum, cluster) => sum + part(cluster), 0);
  const [workflows, all] = [clusters.length, total(({ weight }) => weight)];
  const mean = total(({ sum }) => sum) / all;
  const effective = all ** 2 / total(({ weight }) => weight ** 2);
  const ofMean = total(({ sum, weight }) => (sum - mean * weight) ** 2) / all ** 2;
  return {
    mean,
    variance: (ofMean * effective * workflows) / Math.max(1, workflows - 1),
    worst: clusters.reduce((least, { sum, weight }) => Math.min(least, sum / weight), 1),
    workflows,
    effective,
  };
}

/** A team can be worse by the margin by failing outright on that share of workflows. So many miss them all only at this chance. */
function workflowsToMeetOne(margin: number, chance: number): number {
  return Math.ceil(Math.log(chance) / Math.log(1 - margin));
}

/** From this many workflows on, the worst one that was seen stands for those that were not. */
export function ampleWorkflows(margin: number): number {
  return workflowsToMeetOne(margin, 0.03);
}

/**
 * Whether the new side is shown to lose less than `margin`, at the 5% level. It is a score test: the spread is that
 * of a team which is worse by just the margin, made by adding bad workflows to the observed ones. The observed
 * spread alone would pass any small sample that happened to agree.
 */
export function isNoWorse(found: Differences, margin: number): boolean {
  const { mean, variance, workflows, effective } = found;
  const lead = mean + margin;
  if (!(lead > 0) || workflows < workflowsToMeetOne(margin, 0.05)) return false;
  const bad = workflows < ampleWorkflows(margin) ? -1 : Math.max(-1, Math.min(found.worst, -2 * margin));
  const added = lead / (mean - bad);
  const spread = (1 - added) * (variance + lead ** 2) + added * (bad + margin) ** 2;
  return lead > Z_PASS * Math.sqrt(spread / effective);
}

/** Whether a team with this true mean and spread would pass nine times in ten. */
function wouldPass(expected: Differences, margin: number): boolean {
  const unlucky = expected.mean - Z_POWER * Math.sqrt(expected.variance / expected.effective);
  return isNoWorse({ ...expected, mean: unlucky }, margin);
}

const MOST_WORKFLOWS = 100_000;

/** How many workflows would pass, if they went as these did. Null if no likely number would. */
export function workflowsToSettle(found: Differences, margin: number): number | null {
  for (let workflows = found.workflows + 1; workflows <= MOST_WORKFLOWS; workflows++) {
    const effective = (found.effective * workflows) / found.workflows;
    if (wouldPass({ ...found, workflows, effective }, margin)) return workflows;
  }
  return null;
}

/** A design: its workflows, and the clean runs that each side makes of each. */
export interface Size {
  workflows: number;
  runsEach: number;
}

/** Whether an equal team passes the gate at least 80% of the time, if a score varies by `noise` (a standard deviation) from run to run. */
export function equalTeamPasses({ workflows, runsEach }: Size, noise: number, margin: number): boolean {
  const variance = (2 * noise ** 2) / runsEach;
  const worst = -WORST_OF_MANY * Math.sqrt(variance);
  return wouldPass({ mean: 0, variance, worst, workflows, effective: workflows }, margin);
}

/** The least size, with no fewer workflows than given, at which an equal team passes. */
export function sizeForGate(given: number, noise: number, margin: number): Size {
  const size = { workflows: Math.max(given, ampleWorkflows(margin)), runsEach: 1 };
  while (!equalTeamPasses(size, noise, margin)) {
    if (size.runsEach < 1000) size.runsEach++;
    else size.workflows++;
  }
  return size;
}
