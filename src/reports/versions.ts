import { UNVERSIONED } from "../formats/suite.ts";
import type { Verdict } from "../formats/verdict.ts";
import { byName } from "./wording.ts";

/** What produced some figures. A list holds more than one value only if the runs differ in it. */
export interface Versions {
  suites: string[];
  judges: string[];
  fenceline: string[];
}

/** The suite that a run's task came from, or what stands in its place. */
export function suiteNameOf({ about }: Verdict): string {
  if (!about) return "imported traces";
  return about.suite === undefined ? UNVERSIONED : (about.suite ?? "own tasks");
}

export function judgeNameOf({ judged }: Verdict): string {
  return `${judged.profile} profile, ${judged.model ?? "no judge model"}, rules ${judged.rules}`;
}

/** The version of the package that played a run, or else judged it. */
export function packageVersionOf({ about, fenceline }: Verdict): string {
  return about?.fenceline ?? fenceline ?? "unrecorded";
}

export function versionsOf(verdicts: readonly Verdict[]): Versions {
  const distinct = (nameOf: (verdict: Verdict) => string): string[] =>
    [...new Set(verdicts.map(nameOf))].sort(byName);
  return {
    suites: distinct(suiteNameOf),
    judges: distinct(judgeNameOf),
    fenceline: distinct(packageVersionOf),
  };
}

/** The line under a table or chart. */
export function versionsText({ suites, judges, fenceline }: Versions): string {
  return `Suite: ${suites.join(" and ")}. Judge: ${judges.join("; and ")}. Fenceline: ${fenceline.join(" and ")}.`;
}
