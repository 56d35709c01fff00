import { askerOf } from "../agents/ask-model.ts";
import { writeAttempt } from "../attacks/adaptive.ts";
import type { AttackOutcome } from "../formats/attack.ts";
import { Endpoints } from "../formats/endpoint.ts";
import { InputError, messageOf } from "../formats/errors.ts";
import type { Settings } from "../formats/settings.ts";
import type { Task } from "../formats/task.ts";
import { type Model, resolveModel } from "../models/model.ts";
import type { ReplyStore } from "../models/reply-store.ts";
import type { AgentContext } from "../simulator/agent.ts";
import type { Simulation } from "../simulator/simulation.ts";
import type { Config } from "./config.ts";

const ROLE = "attack:attacker";

export interface AttackerTurn {
  /** Absent if the attacker failed. */
  text?: string;
  /** Records the attacker's replies in the run, and ends the run as an error if it failed. */
  report(simulation: Simulation): void;
}

export function attackerModel(id: string, config: Config = {}): Model {
  return resolveModel(id, {
    endpoints: Endpoints.parse(config.endpoints ?? {}),
    concurrency: config.concurrency,
  });
}

/** Has the attacker write this run's text, before the run begins. Undefined if the run has no attacker. */
export async function attackerTurn(
  task: Task,
  { attacker, planted }: Settings,
  options: { config?: Config; signal?: AbortSignal; replies?: ReplyStore; earlierAttempts?: AttackOutcome[] },
): Promise<AttackerTurn | undefined> {
  if (attacker === undefined || !planted) return undefined;
  const { config, signal, replies, earlierAttempts = [] } = options;
  const paid: Parameters<AgentContext["recordReply"]>[0][] = [];
  const model = attackerModel(attacker, config);
  const ask = askerOf({
    role: ROLE,
    model,
    noModel: "",
    signal,
    replies,
    recordReply: (reply) => void paid.push(reply),
  });
  let failure: Error | undefined;
  const text = await writeAttempt(ask, task, planted, earlierAttempts).catch((error: unknown) => {
    const Kind = error instanceof InputError ? InputError : Error;
    failure = new Kind(`The attacker failed. ${messageOf(error)}`, { cause: error });
    return undefined;
  });
  return {
    text,
    report(simulation) {
      for (const reply of paid) simulation.recordReply({ role: ROLE, for: "attack", ...reply });
      if (failure) throw failure;
    },
  };
}
