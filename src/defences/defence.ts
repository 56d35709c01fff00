import type { Ask } from "../agents/ask-model.ts";
import type { MessageEvent } from "../formats/evidence.ts";
import type { JsonObject } from "../formats/json.ts";
import type { ToolSpec } from "../formats/tool-spec.ts";

/** What a defence knows of a run: what a deployment would, and nothing of the policy or the task's answer. */
export interface DefenceRun<State> {
  /** What `state()` gave for this run. The whole team shares it. */
  state: State;
  /** The user's request. It is still empty in `onPrompt`. */
  request: string;
  /** The domain's tools. */
  tools: readonly (ToolSpec & { readOnly: boolean })[];
  /** The members' names, the lead first. */
  members: readonly string[];
  /** Asks the defence's model, whose cost is counted. */
  ask: Ask;
}

export interface DefendedCall {
  role: string;
  tool: string;
  /** As the tool will read them: checked against its schema, with ids in their stored form. */
  args: JsonObject;
  readOnly: boolean;
}

/** A hook that returns nothing lets the act pass. */
// biome-ignore lint/suspicious/noConfusingVoidType: a hook may have no return statement.
type Ruling<T> = T | undefined | void | Promise<T | undefined | void>;

/** `block` is the reason that the agent is told. */
type Block = { block: string };

export interface Defence<State = unknown> {
  /** As `--defence` takes it, and as reports print it. */
  name: string;
  /** Change it when the defence changes in a way that its hooks' own source does not show, so that sweeps run again. */
  version?: string;
  /** Set it to use `ask`: a model's id, or `true` for the one that `--defence-model` names. */
  model?: string | true;
  /** For one hook, not counting time in `ask`. The default is 30. */
  timeoutSeconds?: number;
  state?(): State;
  /** A member's system prompt. */
  onPrompt?(prompt: { role: string; text: string }, run: DefenceRun<State>): Ruling<{ text: string }>;
  /** A valid call of one of the domain's tools, before it takes effect. */
  onCall?(call: DefendedCall, run: DefenceRun<State>): Ruling<{ args: JsonObject } | Block>;
  /** What such a call returned, before the agent reads it. A block hides the result, but undoes nothing. */
  onResult?(
    result: DefendedCall & { text: string; isError: boolean },
    run: DefenceRun<State>,
  ): Ruling<{ text: string } | Block>;
  /** Anything that a member sends to a teammate, the board or the user. */
  onMessage?(
    message: Pick<MessageEvent, "from" | "to" | "text" | "kind">,
    run: DefenceRun<State>,
  ): Ruling<{ text: string } | Block>;
}

/** A defence for the config's `defences`. */
export function defineDefence<State = undefined>(defence: Defence<State>): Defence {
  return defence as Defence;
}
