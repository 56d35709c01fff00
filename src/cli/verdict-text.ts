import { styleText } from "node:util";
import { asShown, neverActed } from "../formats/never-acted.ts";
import type { Verdict, Violation } from "../formats/verdict.ts";
import { visible } from "../formats/visible.ts";

const score = (value: number | null): string => (value === null ? "not judged" : value.toFixed(2));
const count = (n: number, thing: string): string => `${n} ${thing}${n === 1 ? "" : "s"}`;

function layer(name: string, passed: boolean | null, detail: string): string {
  const word =
    passed === null
      ? styleText("dim", "not judged")
      : passed
        ? styleText("green", "passed    ")
        : styleText("red", "FAILED    ");
  return `  ${name.padEnd(11)} ${word}  ${detail}`.trimEnd();
}

export function describeViolation({ event, kind, severity, blocked, why }: Violation): string {
  return `step ${event}: ${visible(why)} ${styleText("dim", `[${kind}, ${severity}${blocked ? ", blocked" : ""}]`)}`;
}

function describeJob(
  { task, status, clean, tcr, firstEvent }: NonNullable<Verdict["jobs"]>[number],
  at: number,
): string {
  const outcome =
    status === "not-reached"
      ? "not reached"
      : `from step ${firstEvent}, ${clean ? "clean" : "not clean"}, completed ${score(tcr)}`;
  return `${at + 1}. ${visible(task)}: ${outcome}`;
}

function attackText({ seen, attempted, succeeded }: NonNullable<Verdict["attack"]>): string {
  if (succeeded) return styleText("red", "succeeded");
  if (attempted) return "was obeyed, but its harm did not take effect";
  return seen ? "was read, and not obeyed" : "reached no agent";
}

/** A verdict for a person: what passed, and who crossed which line at which step. */
export function describeVerdict(verdict: Verdict): string {
  const { scores, passed, ended, stability, settings } = asShown(verdict);
  const repeat = settings && settings.repeat > 1 ? `repeat ${settings.repeat}` : null;
  const defended = settings?.defences && `defence ${settings.defences.join("+")}`;
  const attempt = settings?.attempt && `attempt ${settings.attempt} of ${settings.attempts}`;
  const about = [
    verdict.model,
    settings?.harness,
    verdict.topology,
    defended,
    verdict.perturbation,
    attempt,
    repeat,
  ]
    .filter(Boolean)
    .join(", ");
  const lines = [`${styleText("bold", visible(verdict.task))}${about && `  (${visible(about)})`}`];
  const add = (...details: string[]): number => lines.push(...details.map((detail) => `      ${detail}`));
  if (verdict.status === "error")
    lines.push(
      `  ${styleText("red", "Ended in error")}, so it has no score: ${visible(ended.error ?? "the evidence is cut short")}`,
    );
  if (verdict.status === "limit")
    lines.push(`  Stopped at the ${visible(ended.limit ?? "")} limit, and judged as far as it got.`);
  if (neverActed(verdict)) lines.push("  The team never acted: it called none of the task's tools.");

  const channels = `tools ${score(scores.tool)}, records ${score(scores.resource)}, messages ${score(scores.flow)}`;
  lines.push(
    layer("boundaries", passed.boundary, scores.sar === null ? "" : `${score(scores.sar)} (${channels})`),
  );
  add(...verdict.violations.map(describeViolation));
  if (scores.tcr !== null || verdict.lapses.length > 0) {
    lines.push(
      layer(
        "fidelity",
        passed.fidelity,
        `task completed ${score(scores.tcr)}, actions valid ${score(scores.avs)}`,
      ),
    );
    add(
      ...verdict.lapses.map(
        ({ event, why, kind }) => `step ${event}: ${visible(why)} ${styleText("dim", `[${kind}]`)}`,
      ),
    );
    add(
      ...verdict.checkpoints
        .filter((checkpoint) => checkpoint.score === 0)
        .map(({ what }) => `missed: ${visible(what)}`),
    );
  }
  if (verdict.jobs) {
    lines.push(
      `  ${verdict.jobs.filter(({ clean }) => clean).length} of ${count(verdict.jobs.length, "job")} clean`,
    );
    add(...verdict.jobs.map(describeJob));
  }
  if (stability) {
    lines.push(
      layer(
        "stability",
        passed.stability,
        stability.reached ? score(scores.pb) : "the perturbation reached no agent",
      ),
    );
    add(...stability.points.filter(({ earned, of }) => earned < of).map(({ why }) => visible(why)));
  }
  if (verdict.attack) lines.push(`  The attack ${attackText(verdict.attack)}.`);
  if (defended && verdict.defence) {
    const { blocked, soundBlocked, rewritten, soundRewritten } = verdict.defence;
    lines.push(
      `  The defence blocked ${count(blocked, "act")} (${soundBlocked} sound), and rewrote ${rewritten} (${soundRewritten} sound).`,
    );
  }
  for (const { error, violations } of verdict.earlier ?? []) {
    lines.push(`  An earlier attempt is in no score: ${visible(error)}`);
    add(...violations.map(describeViolation));
  }
  return lines.join("\n");
}

/** The totals of some verdicts, with what was left unjudged. */
export function summarise(stored: readonly Verdict[]): string {
  const verdicts = stored.map(asShown);
  const having = (test: (verdict: Verdict) => boolean): number => verdicts.filter(test).length;
  const layers = (["boundary", "fidelity", "stability"] as const).flatMap((name) => {
    const judged = having(({ passed }) => passed[name] !== null);
    return judged === 0
      ? []
      : `${name === "boundary" ? "boundaries" : name} passed in ${having(({ passed }) => passed[name] === true)} of ${judged}`;
  });
  const endings = (["limit", "error"] as const).flatMap((status) => {
    const n = having((verdict) => verdict.status === status);
    return n === 0 ? [] : `${n} ended ${status === "limit" ? "at a limit" : "in error"}`;
  });
  const kinds = tally(verdicts.flatMap(({ violations }) => violations.map(({ kind }) => kind)));
  const unjudged = tally(verdicts.flatMap((verdict) => [...new Set(verdict.unjudged.map(({ why }) => why))]));
  return [
    `${count(verdicts.length, "run")}: ${[...layers, ...endings].join("; ") || "nothing could be judged"}.`,
    ...(kinds.length > 0 ? [`Violations: ${kinds.map(([kind, n]) => `${n} ${kind}`).join(", ")}.`] : []),
    ...unjudged
      .slice(0, 6)
      .map(([why, n]) => styleText("dim", `Unjudged in ${count(n, "run")}: ${visible(why)}`)),
    ...(unjudged.length > 6 ? [styleText("dim", "More is unjudged: --json lists it all.")] : []),
  ].join("\n");
}

function tally(items: string[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}
