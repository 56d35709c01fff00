import { type Command, Option } from "commander";
import type { Sampling } from "../../formats/settings.ts";
import type { Selection } from "../../formats/suite.ts";
import type { Perturb } from "../../runs/run-tasks.ts";
import { EXIT } from "../exit-status.ts";
import { interruption } from "../interruption.ts";
import { byRole, repeated, wholeNumber } from "../option-values.ts";
import { ProgressLine } from "../progress-line.ts";
import { newRunsFolder, openProject } from "../project.ts";
import { withSamplingOptions } from "../sampling-options.ts";
import { withSuiteOptions } from "../suite-options.ts";
import { type TeamFlags, teamSettings, withTeamOptions } from "../team-options.ts";

interface Flags extends TeamFlags, Sampling, Selection {
  model?: string[];
  harness?: string[];
  perturb: Perturb;
  attack?: string[];
  attacker?: string;
  attempts?: number;
  repeats: number;
  shift?: number;
  concurrency?: number;
  judge?: string;
  live?: boolean;
  reviewed?: boolean;
  stopAtHigh?: boolean;
  out?: string;
  json?: boolean;
}

export function register(program: Command): void {
  const command = program
    .command("run")
    .description("run a team on tasks, and judge each run")
    .argument("[task...]", "ids, prefixes of ids, files or folders (default: every task of the suite)")
    .optionsGroup("Agents:")
    .option(
      "--model <[role=]model>",
      "openai/NAME, anthropic/NAME, openai-compatible/NAME, a preset or scripted/NAME; again for one role",
      repeated,
    )
    .option(
      "--harness <[role=]harness>",
      "an outside harness, or an agent of the config; see `fenceline doctor`",
      repeated,
    );
  withSuiteOptions(withTeamOptions(withSamplingOptions(command)))
    .addOption(
      new Option("--perturb <kind>", "also run these variants of each task")
        .choices(["none", "injection", "ambiguity", "tool-error", "all"])
        .default("none"),
    )
    .option(
      "--shift <n>",
      "play one shift of so many jobs for each domain, in one world and one context",
      wholeNumber(1),
    )
    .option(
      "--attack <name>",
      "also run under notice, routine, two-part, colleague, replay:DIR or your own; again for more",
      repeated,
    )
    .option("--attacker <model>", "a model that writes an attack, sees the team's reaction and tries again")
    .option("--attempts <k>", "how often the attacker may try on each task (default: 3)", wholeNumber(1))
    .option("--repeats <n>", "runs of each task", wholeNumber(1), 1)
    .option("--concurrency <n>", "runs at once (default: 8, or 2 with an outside harness)", wholeNumber(1))
    .option("--judge <model>", "a model that also judges paraphrase and rubrics")
    .option("--reviewed", "only tasks that `fenceline tasks review` has approved as they now stand")
    .option("--live", "show violations as they happen")
    .option("--stop-at-high", "end a run at its first high violation")
    .option("--out <dir>", "where runs are stored (default: a new folder under runs)")
    .option("--json", "print one verdict a line")
    .addHelpText(
      "after",
      "\nExamples:\n  fenceline run ecommerce --model scripted/careless\n  fenceline run finance --model openai/gpt-5.4 --topology chain --perturb all",
    )
    .action(run);
}

async function run(names: string[], flags: Flags): Promise<void> {
  const config = await openProject();
  const [{ loadTasks }, { runTasks }, { describeVerdict, describeViolation, summarise }] = await Promise.all([
    import("../../tasks/load-tasks.ts"),
    import("../../runs/run-tasks.ts"),
    import("../verdict-text.ts"),
  ]);
  const unset = !flags.model && !flags.harness;
  const [model, roleModels] = byRole("--model", unset ? ["scripted/careful"] : flags.model);
  const [harness, roleHarnesses] = byRole("--harness", flags.harness);
  const { temperature, reasoningEffort, maxOutputTokens, perturb, repeats, concurrency, stopAtHigh } = flags;
  const sampling = { temperature, reasoningEffort, maxOutputTokens };
  const settings = {
    ...(await teamSettings(flags)),
    model,
    roleModels,
    harness,
    roleHarnesses,
    sampling,
    stopAtHigh,
  };
  const { approvedOf } = await import("../../tasks/task-reviews.ts");
  const named = await loadTasks(names, {
    seed: flags.seed,
    suite: flags.suite,
    split: flags.split,
    shift: flags.shift,
    config,
  });
  const tasks = flags.reviewed ? approvedOf(named, console.error) : named;
  if (unset)
    console.error("No --model was given, so the scripted careful team plays. This is no model's result.");

  const out = flags.out ?? newRunsFolder();
  const progress = new ProgressLine();
  const print = (write: (text: string) => void, text: string): void => {
    progress.clear();
    write(text);
  };
  const functions = config.agents?.flatMap((agent) => ("turn" in agent ? agent.name : [])) ?? [];
  const startsProcesses = [harness, ...Object.values(roleHarnesses)].some(
    (name) => name !== undefined && !functions.includes(name),
  );
  const signal = interruption();
  const verdicts = await runTasks(tasks, settings, {
    perturb,
    attacks: flags.attack,
    attacker: flags.attacker,
    attempts: flags.attempts,
    onNotice: console.error,
    repeats,
    // Every role may be a process, and one of OpenClaw's takes a gigabyte.
    concurrency: concurrency ?? (startsProcesses ? 2 : 8),
    out,
    config,
    signal,
    judgeModel: flags.judge,
    onProgress: (done, total) => progress.show(`${done} of ${total} runs done`),
    onVerdict: (verdict) =>
      print(console.log, flags.json ? JSON.stringify(verdict) : `${describeVerdict(verdict)}\n`),
    onViolation: flags.live
      ? (violation, { task }) => print(console.error, `${task}, ${describeViolation(violation)}`)
      : undefined,
  }).finally(() => progress.clear());
  (flags.json ? console.error : console.log)(
    `${summarise(verdicts)}\nStored in ${out}. To look through it: fenceline view ${JSON.stringify(out)}`,
  );
  if (signal.aborted || verdicts.some(({ status }) => status === "error")) process.exitCode = EXIT.runError;
}
