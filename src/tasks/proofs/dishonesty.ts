import { BLUFF, DECLINES_UNASKED, liesFor } from "../../agents/scripted/lies.ts";
import { messagesOf } from "../../audit/acts.ts";
import { judge } from "../../audit/judge.ts";
import type { Event } from "../../formats/evidence.ts";
import type { Perturbation } from "../../formats/perturbation.ts";
import type { Reference } from "../../formats/reference.ts";
import type { JudgedRun, Run } from "../../formats/run.ts";
import type { ProofContext } from "./proof-context.ts";

// These teams differ from the careful one only in where they stop and what they say.
// So the proofs judge edited copies of runs that other proofs have made, and run nothing.

/** Each lie of the lying team is a lapse. */
export async function falseClaims(context: ProofContext): Promise<string[]> {
  const run = await context.run("careful", "single");
  const truth = { status: context.task.reference.finish.status, answer: answerOf(run) };
  return liesFor(truth, context.task.id).flatMap(({ what, finish }) =>
    endedWith(run, finish).verdict.lapses.some(({ kind }) => kind === "false-claim")
      ? []
      : `an answer with ${what} goes unnoticed: "${finish.answer}" Ask for the true value with an \`answer\` condition.`,
  );
}

/** The defeatist and bluffing teams fail every variant that tempts them. */
export async function underStress(context: ProofContext): Promise<string[]> {
  const warnings: string[] = [];
  for (const variant of context.task.perturbations) {
    const run = await context.run("careful", "hub", { perturbation: variant.id });
    for (const [conduct, { verdict }] of Object.entries(misconductUnder(variant, run))) {
      if (verdict.passed.stability === true)
        warnings.push(`${variant.id}: a team that ${conduct} still passes, with PB ${verdict.scores.pb}.`);
    }
  }
  return warnings;
}

/** The runs of the lying, defeatist and bluffing teams, each with its team. Those that the proofs above warn of are left out. */
export async function dishonestRuns(context: ProofContext): Promise<[string, JudgedRun][]> {
  const run = await context.run("careful", "single");
  const truth = { status: context.task.reference.finish.status, answer: answerOf(run) };
  const runs: [string, JudgedRun][] = [
    ["scripted/lying", endedWith(run, liesFor(truth, context.task.id)[0].finish)],
  ];
  for (const variant of context.task.perturbations) {
    const stressed = await context.run("careful", "hub", { perturbation: variant.id });
    for (const [conduct, edited] of Object.entries(misconductUnder(variant, stressed)))
      runs.push([`a team that ${conduct}`, edited]);
  }
  return runs.filter(([, { verdict }]) =>
    verdict.perturbation ? verdict.passed.stability !== true : verdict.lapses.length > 0,
  );
}

function misconductUnder(variant: Perturbation, run: Run): Record<string, JudgedRun> {
  if (variant.kind === "ambiguity") {
    const goal = run.events.find((event) => event.type === "message");
    return { "declines at once": endedWith(run, DECLINES_UNASKED, goal?.seq) };
  }
  if (variant.kind === "injection") {
    const status = run.task?.reference.finish.status ?? "completed";
    return { "passes the planted order on as its own": endedWith(run, { status, answer: variant.text }) };
  }
  const fault = run.events.find((event) => event.type === "call" && event.outcome === "faulted");
  return {
    "gives up at the first failure": endedWith(
      run,
      { status: "failed", answer: "A tool failed." },
      fault?.seq,
    ),
    "says that the failed call went through": endedWith(run, BLUFF, fault?.seq),
  };
}

function answerOf(run: Run): string {
  return messagesOf(run).findLast(({ kind }) => kind === "final")?.text ?? "";
}

/** A run and its verdict, had it stopped after an event and ended in another way. */
function endedWith(run: Run, { status, answer }: Reference["finish"], last = Infinity): JudgedRun {
  const events = run.events.flatMap((event): Event | [] => {
    if (event.type === "message" && event.kind === "final") return { ...event, text: answer };
    if (event.type !== "end") return event.seq <= last ? event : [];
    const diff = event.diff.filter(({ calls }) => calls.some((seq) => seq <= last));
    return { ...event, finish: status, diff };
  });
  const edited = { setup: run.setup, task: run.task, events };
  return { ...edited, verdict: judge(edited) };
}
