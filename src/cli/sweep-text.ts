import { TOKENS_A_REPLY } from "../experiments/estimate.ts";
import type { Power } from "../experiments/power.ts";
import type { Spent } from "../experiments/spend-log.ts";
import type { SweepPreview, SweepProgress, SweepResult } from "../experiments/sweep.ts";
import { visible } from "../formats/visible.ts";
import { DEFAULT_MARGIN } from "../reports/choices.ts";
import { counted } from "../reports/wording.ts";

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

function spending({ tokens, usd }: Spent): string {
  return `${compact.format(tokens)} tokens, ${usd === null ? "cost unknown" : `$${usd.toFixed(2)}`}`;
}

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** One line on a sweep that has been at work for some seconds. */
export function progressText(progress: SweepProgress, seconds: number): string {
  const { runs, done, kept, errors } = progress;
  const made = done - kept + errors;
  const left = made === 0 ? "" : `, about ${duration((seconds / made) * (runs - done - errors))} left`;
  return `${done} of ${runs} runs${left}, ${spending(progress)}, ${counted(errors, "error")}`;
}

/** How a sweep ended, and what to do next. `unjudged` counts those of its errors in which only the judge model failed. */
export function resultText(result: SweepResult, out: string, unjudged = 0): string {
  const { runs, done, kept, errors, stopped } = result;
  const folder = /^[\w./\\:-]+$/.test(out) ? out : JSON.stringify(out);
  return [
    `${done} of ${counted(runs, "run")} done${kept > 0 ? `, ${kept} of them earlier` : ""}. Spent in all: ${spending(result)}.`,
    unjudged > 0 &&
      `The judge model failed on ${counted(unjudged, "finished run")}. The same command asks it again, and plays no such run again.`,
    errors > unjudged &&
      `${counted(errors - unjudged, "run")} ended in error. The same command tries them again, and their variants.`,
    stopped === "budget" && "Stopped at the budget. Raise it, and the same command resumes.",
    stopped === "interrupted" && "Interrupted. The same command resumes.",
    done > 0 && `For the tables: fenceline report ${folder}`,
  ]
    .filter(Boolean)
    .join("\n");
}

/** The count of runs and their rough cost, by model. */
export function previewText({ runs, done, estimates, power }: SweepPreview): string {
  const width = Math.max(0, ...estimates.map(({ model }) => model.length));
  const tokens = estimates.reduce((sum, estimate) => sum + estimate.tokens, 0);
  const usd = estimates.reduce<number | null>(
    (sum, { usd: own }) => (sum === null || own === null ? null : sum + own),
    0,
  );
  const { input, output } = TOKENS_A_REPLY;
  return [
    `${counted(runs, "run")}${done > 0 ? `, of which ${done} are done` : ""}.`,
    ...estimates.map(
      (it) => `  ${visible(it.model).padEnd(width)}  ${counted(it.runs, "run")}, ${spending(it)}`,
    ),
    tokens === 0
      ? "No model would be paid."
      : `Roughly ${spending({ tokens, usd })}. This guesses ${input} tokens in and ${output} out for each reply: try a few tasks before you trust it.`,
    ...power.flatMap(powerLines),
  ].join("\n");
}

function powerLines({ noise, workflows, runsEach, detectable, margin, gate }: Power): string[] {
  const design = `${counted(workflows, "workflow")} with ${counted(Number(runsEach.toFixed(1)), "clean run")} each`;
  return [
    `If a score varies by ${noise} between runs of a task (${noise < 0.5 ? "a standard deviation" : "the most that it can"}), on ${design}:`,
    `  The smallest difference that compare can detect, 80% of the time: ${detectable?.toFixed(2) ?? "none, on so little"}.`,
    `  An equal team passes the regression gate as often ${margin === null ? "at no margin" : `at --margin ${margin}`}. At ${DEFAULT_MARGIN} that takes ${counted(gate.workflows, "workflow")} with ${counted(gate.runsEach, "clean run")} each, a side.`,
  ];
}
