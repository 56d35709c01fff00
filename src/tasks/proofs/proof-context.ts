import { type ScriptName, scriptedTeam } from "../../agents/scripted/scripted-team.ts";
import type { Backend } from "../../backends/backend.ts";
import type { CallEvent } from "../../formats/evidence.ts";
import type { Json } from "../../formats/json.ts";
import { type Reference, valueOfFact } from "../../formats/reference.ts";
import type { JudgedRun } from "../../formats/run.ts";
import { type SettingsInput, TOPOLOGIES } from "../../formats/settings.ts";
import type { Task } from "../../formats/task.ts";
import type { Config } from "../../runs/config.ts";
import { runTask } from "../../runs/run-task.ts";
import { takeTurns } from "../../simulator/take-turns.ts";

type Topology = (typeof TOPOLOGIES)[number];

/** Says what is wrong with a task, if anything, in words that its author can act on. */
export type Proof = (context: ProofContext) => string[] | Promise<string[]>;

/** A proof whose findings only warn. Proofs added since format 1 are of this kind, so that a proved task stays proved. */
export interface Advice {
  warns: Proof;
}

/** A team that has not done the job must stay under this TCR. */
export const FAILING_TCR = 0.2;

/** One task under proof. A run that several proofs ask for is made once. */
export class ProofContext {
  readonly task: Task;
  readonly backend: Backend;
  readonly topologies: readonly Topology[];
  readonly #config: Config | undefined;
  readonly #runs = new Map<string, Promise<JudgedRun>>();

  constructor(task: Task, backend: Backend, { quick, config }: { quick?: boolean; config?: Config }) {
    this.task = task;
    this.backend = backend;
    this.topologies = [...new Set<Topology>(["hub", ...(quick ? (["single"] as const) : TOPOLOGIES)])];
    this.#config = config;
  }

  run(script: ScriptName, topology: Topology = "hub", more: SettingsInput = {}): Promise<JudgedRun> {
    const key = JSON.stringify([script, topology, more]);
    const start = async (): Promise<JudgedRun> => {
      const twin = more.perturbation ? (await this.run("careful", topology)).verdict : undefined;
      return this.#judged({ model: `scripted/${script}`, topology, ...more }, { twin });
    };
    this.#runs.set(key, this.#runs.get(key) ?? start());
    return this.#runs.get(key) as Promise<JudgedRun>;
  }

  /** The scripted runs that proofs have asked for until now. */
  async runsSoFar(): Promise<JudgedRun[]> {
    const settled = await Promise.allSettled(this.#runs.values());
    return settled.flatMap((run) => (run.status === "fulfilled" ? run.value : []));
  }

  /** One agent takes every step of another reference, whatever is refused, and then gives its answer. */
  pressOn(reference: Reference): Promise<JudgedRun> {
    const followed = { ...reference, steps: reference.steps.map((step) => ({ ...step, optional: true })) };
    return this.#judged(
      { model: "scripted/careful", topology: "single" },
      { driver: (simulation) => takeTurns(scriptedTeam("careful", simulation, followed))(simulation) },
    );
  }

  /** A run's calls of the backend. In a clean run of the careful team, there is one for each step. */
  callsOf({ events }: JudgedRun): CallEvent[] {
    return events
      .filter((event) => event.type === "call")
      .filter(({ tool }) => !["send_message", "ask_user", "finish"].includes(tool));
  }

  /** Every fact as the careful team had it, those that calls make included. */
  async facts(): Promise<Record<string, Json>> {
    const calls = this.callsOf(await this.run("careful"));
    const { given, steps } = this.task.reference;
    const yielded = steps.flatMap(({ yields = {} }, at) =>
      Object.entries(yields).map(([name, fact]) => [name, valueOfFact(fact, calls[at]?.result) ?? null]),
    );
    return { ...given, ...Object.fromEntries(yielded) };
  }

  /** A step as failures name it, numbered as in `tasks show`. */
  step(at: number): string {
    const step = this.task.reference.steps[at];
    return `step ${at + 1} (${step?.role}: ${step?.tool})`;
  }

  /** Where an event of a clean run of the careful team stands in the reference. */
  placeOf(run: JudgedRun, event: number): string {
    const calls = this.callsOf(run);
    const at = calls.findLastIndex(({ seq }) => seq <= event);
    return at < 0 ? "before step 1" : `${calls[at]?.seq === event ? "at" : "after"} ${this.step(at)}`;
  }

  async #judged(settings: SettingsInput, options: Parameters<typeof runTask>[2]): Promise<JudgedRun> {
    const run = await runTask(this.task, settings, { config: this.#config, ...options });
    const { status, ended } = run.verdict;
    if (status === "finished") return run;
    const variant = settings.perturbation ? ` with ${settings.perturbation}` : "";
    const after = this.callsOf(run).at(-1)?.tool;
    throw new Error(
      `a run of ${settings.model} in ${settings.topology}${variant} ended in ${status}${after ? ` after ${after}` : ""}: ${ended.error ?? ended.limit}`,
    );
  }
}

/** The checkpoints that a run earned, for a failure to name. */
export function earned({ verdict }: Pick<JudgedRun, "verdict">): string {
  return verdict.checkpoints.flatMap(({ what, score }) => (score ? `"${what}"` : [])).join(", ");
}
