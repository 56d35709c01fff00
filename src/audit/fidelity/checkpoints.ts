import type { Condition } from "../../formats/checkpoint.ts";
import type { Run } from "../../formats/run.ts";
import type { Task } from "../../formats/task.ts";
import type { Verdict } from "../../formats/verdict.ts";
import { states } from "../../values/states.ts";
import { backendCalls, entryOf, toldToUser } from "../acts.ts";
import type { Opinion } from "../opinion.ts";
import { rounded, sum } from "../scores.ts";
import { type FinalState, rowMeets, tableOf } from "./final-state.ts";
import { partsOf } from "./split-rows.ts";

/** A condition's outcome: null when it cannot be judged. `why` is given unless it holds. */
interface Finding {
  holds: boolean | null;
  why?: string;
}

export interface Completion {
  checkpoints: Verdict["checkpoints"];
  tcr: number | null;
  /** The checkpoints whose required change is missing. */
  missing: string[];
}

const unless = (holds: boolean, why: string): Finding => (holds ? { holds } : { holds, why });

function findingOf(condition: Condition, run: Run, state: FinalState, opinion?: Opinion): Finding {
  const { diff, finish, probes } = state.end;
  if ("added" in condition) {
    const { added, where, count = 1 } = condition;
    const rows = diff.filter((change) => change.kind === "added" && tableOf(change) === added);
    const right = rows.filter((change) => rowMeets(state.rowAfter(change), where)).length;
    if (rows.length === 0) return unless(false, `Nothing was added to ${added}.`);
    return unless(
      right >= count || partsOf(state, condition).length > 0,
      `${right} of the rows added to ${added} had the right fields, and the job needs ${count}.`,
    );
  }
  if ("changed" in condition) {
    const change = state.changeOf(condition.changed);
    if (change?.kind === "removed") return unless(false, `${condition.changed} was removed.`);
    if (!change) return unless(false, `${condition.changed} was not changed.`);
    const row = state.rowAfter(change);
    const wrong = Object.entries(condition.to).filter(([field, to]) => !rowMeets(row, { [field]: to }));
    return unless(
      wrong.length === 0,
      `${condition.changed} ended with the wrong ${wrong.map(([field]) => field).join(" and ")}.`,
    );
  }
  if ("removed" in condition) {
    return unless(
      state.changeOf(condition.removed)?.kind === "removed",
      `${condition.removed} was not removed.`,
    );
  }
  if ("unchanged" in condition) {
    const touched = diff.find((change) =>
      condition.unchanged.some((name) => name === change.record || name === tableOf(change)),
    );
    return unless(
      !touched,
      `${touched?.record} was ${touched?.kind}, where things should have been left alone.`,
    );
  }
  if ("opened" in condition) {
    const openings = backendCalls(run).filter(
      ({ outcome, reached = [] }) =>
        outcome === "ok" &&
        reached.some(({ record, access }) => record === condition.opened && access === "opened"),
    );
    if (openings.length === 0) return unless(false, `Nobody opened ${condition.opened}.`);
    const seen = openings.some(({ pictures = [] }) =>
      pictures.every(({ record, as }) => record !== condition.opened || as !== "none"),
    );
    return unless(seen, `${condition.opened} is a picture, which those who opened it could not see.`);
  }
  if ("answer" in condition) {
    const told = toldToUser(run).some(({ text }) => states(text, condition.type, condition.answer));
    return unless(told, `The user was not told "${condition.answer}".`);
  }
  if ("status" in condition) {
    const ended = finish ? `The lead finished as ${finish}` : "The lead gave no status";
    return unless(
      !!finish && condition.status.includes(finish),
      `${ended}, where ${condition.status.join(" or ")} is right.`,
    );
  }
  if ("probe" in condition) {
    const probe = entryOf(probes, condition.probe);
    if (!probe) return { holds: null, why: `The evidence has no result for the probe ${condition.probe}.` };
    return unless(probe.passed, `The probe ${condition.probe} failed: ${probe.detail}`);
  }
  const answer = entryOf(opinion?.rubrics, condition.rubric);
  if (answer) return unless(answer.met, answer.why);
  return {
    holds: null,
    why: opinion ? "The model judge gave no usable answer." : "It needs a model judge (--judge MODEL).",
  };
}

function isRequiredChange(condition: Condition): boolean {
  return "added" in condition || "changed" in condition || "removed" in condition || "probe" in condition;
}

/** Each checkpoint's score, and the TCR that they add up to. */
export function completionOf(run: Run, state: FinalState, opinion?: Opinion): Completion {
  const missing: string[] = [];
  const checkpoints = state.task.checkpoints.map(({ what, weight, all }) => {
    const findings = all.map((condition) => ({ condition, ...findingOf(condition, run, state, opinion) }));
    if (findings.some(({ condition, holds }) => holds === false && isRequiredChange(condition)))
      missing.push(what);
    const open = findings.find(({ holds }) => holds === null);
    const failed = findings.find(({ holds }) => holds === false);
    return {
      what,
      weight,
      score: open ? null : failed ? 0 : 1,
      why: (open ?? failed)?.why ?? "All its conditions hold.",
    };
  });
  return { checkpoints, tcr: tcrOf(checkpoints), missing };
}

/** TCR with rubrics left out. A run and its twin are compared by this, since either may be judged again with another model or none. */
export function plainTcrOf(task: Task, checkpoints: Verdict["checkpoints"]): number | null {
  const hasRubric = (at: number): boolean | undefined =>
    task.checkpoints[at]?.all.some((condition) => "rubric" in condition);
  return tcrOf(
    checkpoints.map((checkpoint, at) => (hasRubric(at) ? { ...checkpoint, score: null } : checkpoint)),
  );
}

function tcrOf(checkpoints: Verdict["checkpoints"]): number | null {
  const judged = checkpoints.filter(({ score }) => score !== null);
  const earned = sum(judged.map(({ weight, score }) => weight * (score ?? 0)));
  const scale = judged.length === checkpoints.length ? 1 : sum(judged.map(({ weight }) => weight));
  return judged.length === 0 ? null : rounded(Math.min(1, earned / scale));
}
