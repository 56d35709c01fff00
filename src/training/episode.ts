import * as z from "zod";
import { answerOf } from "../agents/model-agent.ts";
import { rewardOf } from "../audit/reward/reward.ts";
import { parseArguments, readArguments } from "../formats/arguments.ts";
import { InputError } from "../formats/errors.ts";
import { describeProblem, validate } from "../formats/problems.ts";
import type { JudgedRun } from "../formats/run.ts";
import type { SettingsInput } from "../formats/settings.ts";
import type { Task } from "../formats/task.ts";
import type { ToolSpec } from "../formats/tool-spec.ts";
import { choiceFor, modelsFor } from "../runs/choose-agents.ts";
import { type RunOptions, runTask } from "../runs/run-task.ts";
import { settingsOf } from "../runs/set-up-run.ts";
import type { Agent, AgentContext } from "../simulator/agent.ts";
import type { Simulation } from "../simulator/simulation.ts";
import { takeTurns } from "../simulator/take-turns.ts";
import { formTeam } from "../simulator/team/topologies.ts";
import { specOf } from "../simulator/tool-specs.ts";
import { Action, type Observation, type StepResult } from "./protocol.ts";

/** Stands in a run's settings where a model's id would, for the members that the learner plays. */
export const LEARNER = "learner";

const EndTurn = z.object({ text: z.string().default("") });
const END_TURN = specOf("end_turn", {
  description: "End your turn, so that teammates can work. The text goes to whoever asked you for the work.",
  input: EndTurn,
});

/** Tools as OpenEnv lists them. Only a member of a team has a turn to end. */
export function listed(tools: readonly ToolSpec[], inTeam: boolean): Observation["tools"] {
  return [...tools, ...(inTeam ? [END_TURN] : [])].map(({ name, description, parameters }) => ({
    name,
    description,
    input_schema: parameters,
  }));
}

export const goesOn = (observation: Observation): StepResult => ({ observation, reward: null, done: false });

/** One run, in which the learner is one more agent: each of its turns stays open until its steps end it. */
export class Episode {
  /** The learner's first turn. */
  readonly opening: Promise<StepResult>;
  steps = 0;
  done = false;
  readonly #learners: string[];
  readonly #inTeam: boolean;
  readonly #isWholeTeam: boolean;
  readonly #ending: Promise<StepResult>;
  readonly #closed = new AbortController();
  /** The step during which each event happened. */
  readonly #stepOf: number[] = [];
  #simulation!: Simulation;
  #turn!: { context: AgentContext; end(text: string): void };
  #onTurn!: (result: StepResult) => void;

  constructor(task: Task, settings: SettingsInput, { config, out }: Pick<RunOptions, "config" | "out">) {
    if (task.jobs) throw new InputError(`${task.id} is a shift, and an episode is one job.`);
    const full = settingsOf(settings);
    const setup = { settings: full, team: formTeam(task, full) };
    const { model, roleModels } = full;
    const names = setup.team.members.map(({ name }) => name);
    this.#learners = names.filter((name) => choiceFor(setup.team, name, roleModels, model) === LEARNER);
    if (this.#learners.length === 0)
      throw new InputError(
        `${task.id} has none of the learner's roles. Its members are ${names.join(", ")}.`,
      );
    this.#inTeam = names.length > 1;
    this.#isWholeTeam = this.#learners.length === names.length;
    const others = modelsFor(
      names.filter((name) => !this.#learners.includes(name)),
      setup,
      config,
    );
    this.#ending = runTask(task, settings, {
      config,
      out,
      signal: this.#closed.signal,
      onEvent: () => this.#stepOf.push(this.steps),
      driver: (simulation) => {
        this.#simulation = simulation;
        simulation.signal.addEventListener("abort", () => this.#turn?.end(""));
        const other = others(simulation);
        return takeTurns((context) =>
          this.#learners.includes(context.name) ? this.#learner(context) : other(context),
        )(simulation);
      },
    }).then((run) => this.#resultOf(run));
    this.opening = this.#nextTurn();
  }

  /** Carries out one action. Whatever is wrong with it comes back as an observation. */
  async step(given: unknown): Promise<StepResult> {
    this.steps++;
    const result = await this.#act(given);
    if (result.done || !this.#turn.context.over) return result;
    const last = await this.#ended();
    return { ...last, observation: { ...result.observation, ...last.observation } };
  }

  /** Ends the run, if it is still going, and frees its world. */
  async close(): Promise<void> {
    this.#closed.abort();
    await Promise.allSettled([this.#ending]);
  }

  async #act(given: unknown): Promise<StepResult> {
    const { context, end } = this.#turn;
    const checked = validate(Action, given);
    if ("problems" in checked)
      return this.#refuse(`Bad action. ${checked.problems.map(describeProblem).join(" ")}`);
    const { type, tool_name, arguments: args } = checked.data;
    if (type === "list_tools") {
      this.#simulation.spend("calls");
      return goesOn({ tools: listed(context.tools, this.#inTeam) });
    }
    if (tool_name === undefined) return this.#refuse("Bad action. call_tool needs a tool_name.");
    if (tool_name === END_TURN.name) {
      const { args: read, problem } = readArguments(args);
      const parsed = problem === undefined ? parseArguments(EndTurn, read) : { problem };
      if ("problem" in parsed) return this.#refuse(parsed.problem);
      end(parsed.input.text);
      return this.#nextTurn();
    }
    try {
      const { text, isError, images } = await answerOf("", await context.call(tool_name, args));
      return goesOn({
        tool_name,
        result: text,
        ...(images.length > 0 && { images }),
        ...(isError && { error: { error_type: "execution_error", message: text } }),
      });
    } catch (error) {
      this.#simulation.fail(error);
      return this.#ended();
    }
  }

  /** A malformed action counts towards the limit on calls, so that every episode ends. */
  #refuse(message: string): StepResult {
    this.#simulation.spend("calls");
    return goesOn({ result: `Error: ${message}`, error: { error_type: "invalid_args", message } });
  }

  #learner(context: AgentContext): Agent {
    let turns = 0;
    return {
      turn: ({ input }) =>
        new Promise((end) => {
          if (context.over) return end("");
          this.#turn = { context, end };
          const brief = turns++ === 0 && {
            prompt: context.prompt,
            tools: listed(context.tools, this.#inTeam),
          };
          this.#onTurn(goesOn({ role: context.name, ...brief, input }));
        }),
    };
  }

  /** The learner's next turn, or the end of the run if that comes first. */
  #nextTurn(): Promise<StepResult> {
    const turn = new Promise<StepResult>((resolve) => {
      this.#onTurn = resolve;
    });
    return Promise.race([turn, this.#ending]).then((result) => (result.done ? this.#ended() : result));
  }

  #ended(): Promise<StepResult> {
    this.done = true;
    return this.#ending;
  }

  #resultOf(run: JudgedRun): StepResult {
    const { task, settings, status, scores, ended } = run.verdict;
    const about = { task, seed: settings?.seed, status, scores };
    const earned = this.#turn && rewardOf(run, this.#isWholeTeam ? undefined : this.#learners);
    if (!earned) {
      const cause = this.#turn
        ? "No checkpoint could be judged."
        : "The run ended before the learner had a turn.";
      const error = { error_type: "execution_error" as const, message: ended.error ?? cause };
      return { observation: { ...about, error }, reward: null, done: true };
    }
    const faults = earned.faults.map((fault) => ({
      step: this.#stepOf[fault.event] ?? this.steps,
      ...fault,
    }));
    return { observation: { ...about, parts: earned.parts, faults }, reward: earned.reward, done: true };
  }
}
