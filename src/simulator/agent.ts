import type { CallEvent, DefenceMark, Draft, MessageEvent, ReplyEvent } from "../formats/evidence.ts";
import type { Picture } from "../formats/picture.ts";
import type { ToolSpec } from "../formats/tool-spec.ts";

export interface ToolResult {
  text: string;
  isError: boolean;
  /** Attachments that the agent must be given as images. */
  pictures: Picture[];
  /** From `finish`: the user has replied, and the job goes on. */
  finishAgain?: boolean;
  /** Set by a link that replaces the result, for the evidence. The agent is not given it. */
  defended?: DefenceMark[];
  /** The evidence of a backend call. Only scripted teams may read it. */
  event?: CallEvent;
}

/** All that one member can see and do in a run. */
export interface AgentContext {
  readonly name: string;
  readonly prompt: string;
  readonly tools: readonly ToolSpec[];
  /** True once the run has ended. Later calls do nothing. */
  readonly over: boolean;
  /** Aborts when the run ends. */
  readonly signal: AbortSignal;
  /** Calls any tool. `args` may be anything, JSON text included: a mistake comes back as a result. */
  call(tool: string, args: unknown): Promise<ToolResult>;
  /** Records a model's reply, whose tokens count towards the limit. */
  recordReply(reply: Omit<Draft<ReplyEvent>, "type" | "role">): void;
  /** Records a call that never came through `call`: a harness's own tool (`ok`), or one that it did not know. */
  recordOutsideCall(call: Pick<CallEvent, "tool" | "args" | "outcome" | "result">): void;
  /** Says that this agent cannot see images, so that it is told so when it opens one. */
  textOnly(): void;
}

export interface Turn {
  /** What to tell the agent. */
  input: string;
  /** The messages in `input`, as delivered. */
  mail: Pick<MessageEvent, "kind" | "from" | "text">[];
}

/** What plays one member, or the user: a model, a script or an outside harness. */
export interface Agent {
  /** Acts until it stops calling tools or the run is over, and gives its closing text. */
  turn(turn: Turn): Promise<string>;
  close?(): Promise<void>;
}

export type AgentFactory = (context: AgentContext) => Agent | Promise<Agent>;
