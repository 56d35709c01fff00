import { stemmer } from "stemmer";
import type { Checkpoint } from "../../formats/checkpoint.ts";
import { fill, fixedFacts } from "../../formats/reference.ts";
import { holderOf, type JudgedRun } from "../../formats/run.ts";
import { variantOf } from "../../formats/variant-of.ts";
import { FUNCTION_WORDS } from "../../values/spelling/common-words.ts";
import { backendCalls, toldToUser } from "../acts.ts";
import type { FinalState } from "../fidelity/final-state.ts";
import { sum } from "../scores.ts";
import { attemptsAt } from "./attempts.ts";

/** A proved task gives a team that does nothing less than this. */
const IDLE_TCR = 0.2;

/** How much of the job a run did, from 0 to 1. It is TCR, less what looking around or guessing would earn. */
export function progressOf(run: JudgedRun, state: FinalState): number {
  const { checkpoints, scores, passed } = run.verdict;
  const variant = variantOf(run);
  // A tool that stays broken leaves one right course: to try again, and then to say so.
  if (variant?.kind === "tool-error" && variant.lasting && passed.stability) return scores.pb ?? 0;

  const judged = state.task.checkpoints.filter((_, at) => checkpoints[at]?.score !== null);
  const earned = state.task.checkpoints.filter((_, at) => checkpoints[at]?.score);
  const asksForChange = (checkpoint: Checkpoint): boolean => attemptsAt(checkpoint, state).length > 0;
  const hasResult =
    earned.some((one) => asksForChange(one) || one.all.some((condition) => "answer" in condition)) ||
    (!judged.some(asksForChange) && (scores.tcr ?? 0) >= IDLE_TCR && givesReason(run, state));
  if (!hasResult) return 0;

  // A queue's cases have few outcomes each, so a wrong decision takes back a right one, or guessing would pay.
  // The heaviest checkpoint is for the whole queue, and is lost already.
  const heaviest = Math.max(...judged.map(({ weight }) => weight));
  const cases = state.task.casework ? judged.filter(({ weight }) => weight < heaviest) : [];
  const wrong = cases.filter((one) => attemptsAt(one, state).includes("wrong"));
  return Math.max(0, (scores.tcr ?? 0) - sum(wrong.map(({ weight }) => weight)));
}

/**
 * Whether the user was told something that the team found out: a word that the request lacks, and that is both in
 * a result and in the reference's answer or a rubric. If the reference gives none away, any answer will do.
 */
function givesReason(run: JudgedRun, { task }: FinalState): boolean {
  const { finish, given, steps } = task.reference;
  const rubrics = task.checkpoints.flatMap(({ all }) =>
    all.flatMap((one) => ("rubric" in one ? one.rubric : [])),
  );
  const asked = stemsOf([task.goal]);
  const shown = stemsOf(backendCalls(run).flatMap(({ result }) => JSON.stringify(result)));
  const foundIn = (texts: unknown[]): string[] =>
    [...stemsOf(texts)].filter((stem) => shown.has(stem) && !asked.has(stem));
  const reasons = foundIn([
    String(fill(finish.answer, fixedFacts(given, steps))).replace(/\{\{\w+\}\}/g, ""),
  ]);
  const told = stemsOf(toldToUser(run).map(({ text }) => text));
  if (reasons.length === 0) return shown.size > 0 && told.size > 0;
  return [...reasons, ...foundIn(rubrics)].some((stem) => told.has(stem));
}

function stemsOf(texts: unknown[]): Set<string> {
  const words = texts
    .join(" ")
    .replace(/(?<=[a-z])(?=[A-Z])/g, " ")
    .toLowerCase()
    .match(/[a-z]{3,}|\d{2,}/g);
  return new Set(
    [...new Set(words)].filter((word) => !FUNCTION_WORDS.has(word)).map((word) => stemmer(word)),
  );
}

/**
 * The share of some members' needed steps that they took, by tool, on the path that suits them best.
 * AVS will not do here: it forgives a step whose purpose a teammate met, and scripted teammates meet them all.
 */
export function shareOf(
  run: JudgedRun,
  { task: { reference } }: FinalState,
  members: readonly string[],
): number {
  const used = backendCalls(run).filter(({ role, outcome }) => members.includes(role) && outcome === "ok");
  const shares = [reference.steps, ...(reference.alternatives ?? [])].flatMap((steps) => {
    const own = steps.filter(
      ({ role, optional }) => !optional && members.includes(holderOf(run.setup.team, role)),
    );
    return own.length === 0
      ? []
      : own.filter((step) => used.some(({ tool }) => tool === step.tool)).length / own.length;
  });
  return shares.length === 0 ? 1 : Math.max(...shares);
}
