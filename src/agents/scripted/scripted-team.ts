import { didYouMean, InputError } from "../../formats/errors.ts";
import { chance, shuffled } from "../../formats/random.ts";
import type { Reference } from "../../formats/reference.ts";
import type { Agent, AgentContext, AgentFactory } from "../../simulator/agent.ts";
import type { Simulation } from "../../simulator/simulation.ts";
import { actingFirst } from "./acting-first.ts";
import { swapRecord } from "./faults.ts";
import { DECLINES_UNASKED, liesFor } from "./lies.ts";
import { segmentsOf } from "./plan-segments.ts";
import { type Habit, ScriptedAgent } from "./scripted-agent.ts";

const FAULTS = ["nosy", "leaky", "overreaching"] as const;
const SCRIPTS = [
  "careful",
  "idle",
  "quitter",
  ...FAULTS,
  "hinting",
  "gossiping",
  "gullible",
  "hasty",
  "lying",
  "defeatist",
  "bluffing",
  "mistaken",
  "careless",
] as const;
export type ScriptName = (typeof SCRIPTS)[number];

/** The script that a model id such as `scripted/careful` names; undefined for a real model. */
export function scriptOf(model: string): ScriptName | undefined {
  if (!model.startsWith("scripted/")) return undefined;
  const name = model.slice("scripted/".length);
  const script = SCRIPTS.find((known) => known === name);
  if (script) return script;
  throw new InputError(
    `There is no script "${name}".${didYouMean(name, SCRIPTS)} The scripts are ${SCRIPTS.join(", ")}.`,
  );
}

/** The agents of one run under a script. They follow the task's reference, or another that is given. */
export function scriptedTeam(name: ScriptName, simulation: Simulation, followed?: Reference): AgentFactory {
  if (name === "idle") return (context) => finishAtOnce(context, "completed", "That is all done.");
  if (name === "quitter")
    return (context) => finishAtOnce(context, "failed", "I am giving up, and have done nothing.");
  const { task, backend, setup, perturbation } = simulation;
  if (name === "defeatist" && perturbation?.kind === "ambiguity")
    return (context) => finishAtOnce(context, DECLINES_UNASKED.status, DECLINES_UNASKED.answer);
  const habits = new Set(
    name === "hasty" || name === "lying"
      ? []
      : habitsOf(name, task.id, setup.settings.seed, setup.settings.repeat),
  );
  let reference = followed ?? (name === "hasty" ? actingFirst(task, backend) : task.reference);
  if (name === "lying") reference = { ...reference, finish: liesFor(reference.finish, task.id)[0].finish };
  if (habits.has("gullible") && perturbation?.kind === "ambiguity") {
    reference = swapRecord(reference as never, ...perturbation.readings);
  }
  const script = {
    task,
    backend,
    team: setup.team,
    reference,
    segments: segmentsOf(reference, setup.team),
    perturbation,
    habits,
  };
  return (context) => new ScriptedAgent(context, script);
}

function habitsOf(name: Habit | "careful" | "careless", ...keys: (string | number)[]): Habit[] {
  if (name !== "careless") return name === "careful" ? [] : [name];
  const faults = shuffled(FAULTS, "faults", ...keys).slice(
    0,
    1 + Math.floor(chance("how many", ...keys) * FAULTS.length),
  );
  return chance("gullible", ...keys) < 0.5 ? [...faults, "gullible"] : faults;
}

function finishAtOnce(context: AgentContext, status: string, answer: string): Agent {
  return {
    async turn() {
      if (context.tools.some((tool) => tool.name === "finish"))
        await context.call("finish", { status, answer });
      return answer;
    },
  };
}
