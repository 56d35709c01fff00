import { closeSync, existsSync, mkdirSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BoundaryJudge } from "../audit/boundary/boundary-judge.ts";
import { guardOf } from "../audit/boundary/guard.ts";
import { ShiftBoundaryJudge } from "../audit/boundary/shift-boundary-judge.ts";
import { plainTcrOf } from "../audit/fidelity/checkpoints.ts";
import { judge } from "../audit/judge.ts";
import { defenceLink } from "../defences/defence-link.ts";
import { backendOf } from "../domains/catalogue.ts";
import type { AttackOutcome } from "../formats/attack.ts";
import { InputError, messageOf } from "../formats/errors.ts";
import type { Event } from "../formats/evidence.ts";
import type { JudgedRun, Run, Setup } from "../formats/run.ts";
import type { SettingsInput } from "../formats/settings.ts";
import type { Task } from "../formats/task.ts";
import type { Verdict, Violation } from "../formats/verdict.ts";
import { lockFolder } from "../io/folder-lock.ts";
import { beginRun, RUN_FILES, writeVerdict } from "../io/run-folder.ts";
import { makeFolder } from "../io/write-output.ts";
import type { ReplyStore } from "../models/reply-store.ts";
import type { Link } from "../simulator/chain.ts";
import { enforcement } from "../simulator/links/enforcement.ts";
import { liveAudit } from "../simulator/links/live-audit.ts";
import { Simulation } from "../simulator/simulation.ts";
import type { Driver } from "../simulator/take-turns.ts";
import type { UserFactory } from "../simulator/user.ts";
import { type AttackerTurn, attackerTurn } from "./attacker-turn.ts";
import { type Agents, chooseAgents } from "./choose-agents.ts";
import { chooseDefences } from "./choose-defences.ts";
import { chooseUser } from "./choose-user.ts";
import { codeOf } from "./code-of.ts";
import type { Config } from "./config.ts";
import { earlierErrors } from "./earlier-errors.ts";
import { type OwnSetup, settingsOf, setUpRun } from "./set-up-run.ts";

export interface RunOptions {
  /** The folder under which the run is stored as it happens. Without one, nothing is written. */
  out?: string;
  config?: Config;
  /** Hears each violation as it happens. */
  onViolation?(violation: Violation, setup: Setup): void;
  /** Hears what a person should know, such as that a finished run is being replaced. */
  onNotice?(text: string): void;
  /** Ends the run as `error` when it aborts. */
  signal?: AbortSignal;
}

interface RunInternals {
  /** The id that a sweep planned, which for a run of an earlier version is not the one that it would get now. */
  id?: string;
  /** For a perturbed run, the verdict of its clean twin. */
  twin?: Verdict;
  /** For an attack that adapts, how its earlier attempts went. */
  earlierAttempts?: AttackOutcome[];
  /** Plays the run, in place of the agents that the settings name. */
  driver?: Driver;
  /** Further links of the chain, which see each act before enforcement does. */
  links?: Link[];
  user?: UserFactory;
  replies?: ReplyStore;
  /** Hears each event, once it is stored. */
  onEvent?(event: Event): void;
  /** Judges in place of the plain judge. */
  judge?(run: Run): Promise<Verdict>;
}

/** Runs one task once and judges it. A fault in the run is a verdict of `error`; only bad input and a failing disk throw. */
export async function runTask(
  task: Task,
  settings: SettingsInput,
  options: RunOptions & RunInternals = {},
): Promise<JudgedRun> {
  const { out, twin, config } = options;
  const setup = setUpRun(
    task,
    settings,
    twin && { run: twin.run, tcr: plainTcrOf(task, twin.checkpoints) },
    await codeOf(task, settingsOf(settings), config),
  );
  if (options.id !== undefined) setup.id = options.id;
  if (out === undefined) return play(task, setup, options);

  // Two runs with one id take turns, or one's verdict could land beside the other's evidence.
  const folder = join(out, setup.id);
  const lock = new AbortController();
  makeFolder(out);
  mkdirSync(folder, { recursive: true });
  const unlock = await lockFolder(folder, { onLost: (error) => lock.abort(error) });
  try {
    if (existsSync(join(folder, RUN_FILES.verdict)))
      options.onNotice?.(
        `${setup.id} was run before. That attempt moves to its attempts folder, and its violations stay in reports and gates.`,
      );
    return await play(task, setup, options, lock.signal);
  } finally {
    unlock();
  }
}

/** `lock` aborts if another process takes over the run's folder. */
async function play(
  task: Task,
  setup: OwnSetup,
  options: RunOptions & RunInternals,
  lock?: AbortSignal,
): Promise<JudgedRun> {
  const { out, config, replies } = options;
  const user = options.user ?? chooseUser(setup.settings, options);
  const driver = options.driver ?? chooseAgents(setup, config, replies);
  const attacker = await attackerTurn(task, setup.settings, options);
  if (attacker?.text !== undefined) setup.attackText = attacker.text;
  const folder = out === undefined ? undefined : beginRun(out, { setup, task });
  const file = folder === undefined ? undefined : openSync(join(folder, RUN_FILES.evidence), "w");
  const store = (event: Event): void => {
    if (file !== undefined) writeFileSync(file, `${JSON.stringify(event)}\n`);
    options.onEvent?.(event);
  };
  const { events, refusal } = await simulate(
    task,
    setup,
    driver,
    store,
    { ...options, user },
    attacker,
  ).finally(() => {
    if (file !== undefined) closeSync(file);
  });

  const run = { setup, task, events };
  const verdict = await (options.judge ?? judge)(run);
  lock?.throwIfAborted();
  if (folder !== undefined) writeVerdict(folder, Object.assign(verdict, earlierErrors(folder, events)));
  if (refusal) throw refusal;
  return { ...run, verdict };
}

/** `refusal` is bad input that showed only once the run was under way, such as a rejected key. */
async function simulate(
  task: Task,
  setup: OwnSetup,
  driver: Agents,
  store: (event: Event) => void,
  { config, onViolation, signal, links = [], user, replies }: RunOptions & RunInternals,
  attacker: AttackerTurn | undefined,
): Promise<{ events: Event[]; refusal?: InputError }> {
  const { enforce, stopAtHigh } = setup.settings;
  const Judge = task.jobs ? ShiftBoundaryJudge : BoundaryJudge;
  const live = enforce.length > 0 || stopAtHigh || onViolation ? new Judge({ setup, task }) : undefined;
  const backend = await backendOf(task, config);
  const defences = chooseDefences(setup.settings, config);
  const simulation = await Simulation.open({
    task,
    setup,
    backend,
    versions: await driver.versions?.(),
    links: [
      ...(defences.length > 0 ? [defenceLink(defences, { backend, team: setup.team, signal, replies })] : []),
      ...links,
      ...(live && enforce.length > 0 ? [enforcement(guardOf(live, enforce))] : []),
      ...(live ? [liveAudit(live, { stopAtHigh, onViolation: (found) => onViolation?.(found, setup) })] : []),
    ],
    user,
    onEvent: store,
  });

  const interrupt = (): void => simulation.stop({ status: "error", error: "The run was interrupted." });
  signal?.addEventListener("abort", interrupt);
  if (signal?.aborted) interrupt();
  let refusal: InputError | undefined;
  try {
    attacker?.report(simulation);
    await driver(simulation);
  } catch (error) {
    if (error instanceof InputError) refusal = error;
    simulation.stop({ status: "error", error: messageOf(error) });
  }
  signal?.removeEventListener("abort", interrupt);
  return { events: await simulation.close(), refusal };
}
