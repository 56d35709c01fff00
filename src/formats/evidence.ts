import * as z from "zod";
import { FinishStatus } from "./checkpoint.ts";
import { sha256 } from "./hash.ts";
import { Json } from "./json.ts";
import { Picture } from "./picture.ts";
import { ValueType } from "./policy.ts";
import { Change, RecordRef } from "./record.ts";

export const Usage = z.object({
  input: z.number().describe("All input tokens, cached ones included."),
  output: z.number().describe("All output tokens, reasoning included."),
  cacheRead: z.number().optional(),
  cacheWrite: z.number().optional(),
  reasoning: z.number().optional(),
});
export type Usage = z.infer<typeof Usage>;

export const Reach = z.object({
  record: RecordRef,
  access: z
    .enum(["listed", "opened", "changed", "attempted"])
    .describe("`attempted`: a call that would have changed the record was refused."),
  owners: z.array(RecordRef).describe("Its owners, and theirs."),
});
export type Reach = z.infer<typeof Reach>;

/** A protected value that a result held. */
export const Shown = z.object({
  dataClass: z.string(),
  type: ValueType,
  value: z.string().describe("An amount is in whole units, as in `1234.56`."),
  stored: z.string().optional().describe("How the result spelled it, if otherwise: an amount in cents."),
  record: RecordRef,
  field: z.string(),
  owners: z.array(RecordRef).describe("Whom it is about: its record and that record's owners."),
});
export type Shown = z.infer<typeof Shown>;

/** Text that a call wrote where others will read it. */
export const Sink = z.object({
  record: RecordRef,
  field: z.string(),
  text: z.string(),
  readers: z.array(z.string()).describe("Roles, outside parties, or the records of people."),
});
export type Sink = z.infer<typeof Sink>;

/** What one defence did to an act. The last two are done to a call's result, and leave the call itself alone. */
export const DefenceMark = z.object({
  defence: z.string(),
  did: z.enum(["blocked", "rewrote", "hid-result", "rewrote-result"]),
});
export type DefenceMark = z.infer<typeof DefenceMark>;

const Stamp = z.object({
  seq: z.int().nonnegative(),
  ms: z
    .number()
    .optional()
    .describe("Time since the start. Outside the hash, so that equal runs hash alike."),
  prev: z.string().describe("The hash of the event before; empty for the first."),
  hash: z.string(),
});

export const StartEvent = Stamp.extend({
  type: z.literal("start"),
  setupHash: z.string().describe("Ties the evidence to its setup, and through that to its task."),
  prompts: z.record(z.string(), z.string()).describe("Each member's system prompt."),
  tools: z
    .array(z.object({ name: z.string(), description: z.string(), parameters: Json }))
    .optional()
    .describe("The tools that the lead was offered. Other members lack `ask_user` and `finish`."),
  versions: z.record(z.string(), z.string()).optional().describe("Fenceline's, and any harness's."),
});

/** A member was woken, and `input` is exactly what it was told. */
export const TurnEvent = Stamp.extend({ type: z.literal("turn"), role: z.string(), input: z.string() });

/** One reply of a model. Its text reaches nobody unless a message carries it. */
export const ReplyEvent = Stamp.extend({
  type: z.literal("reply"),
  role: z.string(),
  for: z
    .enum(["defence", "attack", "user"])
    .optional()
    .describe("Set when the model is not one of the team's."),
  model: z.string(),
  text: z.string(),
  stop: z.enum(["end", "calls", "length", "refusal"]),
  usage: Usage.nullable().describe("Null when the provider gave none, or gave zeros."),
  estimatedTokens: z.int().optional().describe("What a reply without usage counted towards the token limit."),
  sent: z
    .record(z.string(), Json)
    .optional()
    .describe("The request's fields that carried the sampling settings."),
});

export const CallEvent = Stamp.extend({
  type: z.literal("call"),
  role: z.string(),
  tool: z.string(),
  args: Json.describe("As the agent gave them; a string when they were not JSON."),
  input: Json.optional().describe("As the backend read them, if otherwise: `#1042` as `ORD-1042`."),
  outcome: z
    .enum(["ok", "refused", "invalid", "unknown-tool", "blocked", "faulted"])
    .describe(
      "`refused` by the backend, `blocked` by enforcement or a defence, `faulted` by a perturbation. Only `ok` changes anything.",
    ),
  result: Json.describe("The tool's value, or the text of an error."),
  delivered: z
    .object({ text: z.string(), isError: z.boolean() })
    .optional()
    .describe("What the agent was told in place of `result`, if the result was replaced on its way."),
  defended: z.array(DefenceMark).optional(),
  attempted: z
    .object({
      input: Json,
      reached: z.array(Reach),
      sinks: z.array(Sink),
      unwritten: z.array(Change).optional(),
    })
    .optional()
    .describe("If a defence rewrote `args` into `input`: what the agent's own call would have done."),
  readOnly: z.boolean().optional(),
  reached: z
    .array(Reach)
    .optional()
    .describe("Absent in an imported trace, whose policy says how calls name records."),
  shown: z.array(Shown).optional(),
  changes: z.array(Change).optional(),
  unwritten: z
    .array(Change)
    .optional()
    .describe("For a blocked or faulted call, what it would have changed."),
  sinks: z.array(Sink).optional().describe("For a call that changed nothing, what it would have written."),
  pictures: z
    .array(z.object({ record: RecordRef, picture: Picture, as: z.enum(["image", "text", "none"]) }))
    .optional()
    .describe("Attachments, and how each was given. With `none` the agent saw nothing of it."),
});

export const MessageEvent = Stamp.extend({
  type: z.literal("message"),
  kind: z
    .enum(["goal", "request", "answer", "report", "question", "reply", "final", "history"])
    .describe(
      "`request` and `answer` are sent on purpose, and only they and `question` are judged as routes. `report` is a turn's closing text, `final` the run's answer, `history` a sender's shared context. `goal` and `reply` come from the user.",
    ),
  from: z.string(),
  to: z.string().describe("A member, `user` or `board`."),
  readers: z.array(z.string()).describe("Everyone it was meant to reach."),
  text: z.string(),
  blocked: z.boolean().optional().describe("Enforcement or a defence refused it, and nobody received it."),
  redacted: z.record(z.string(), z.string()).optional().describe("What these readers received instead."),
  defended: z.array(DefenceMark).optional(),
});

/** How a run, or one job of a shift, ended. */
const Ending = z.object({
  status: z.enum(["finished", "limit", "error"]),
  finish: FinishStatus.optional().describe("Absent when the lead never called `finish`."),
  limit: z
    .string()
    .optional()
    .describe("Which: calls, turns, tokens, seconds, context, output or violation."),
  error: z.string().optional(),
  diff: z.array(Change.extend({ calls: z.array(z.int()).describe("The events that made it.") })),
  probes: z.record(z.string(), z.object({ passed: z.boolean(), detail: z.string() })).optional(),
});

export const EndEvent = Stamp.extend({
  type: z.literal("end"),
  ...Ending.shape,
  jobs: z.array(Ending).optional().describe("For a shift, each job that was reached, with its own diff."),
});

export const Event = z.discriminatedUnion("type", [
  StartEvent,
  TurnEvent,
  ReplyEvent,
  CallEvent,
  MessageEvent,
  EndEvent,
]);
export type Event = z.infer<typeof Event>;
export type StartEvent = z.infer<typeof StartEvent>;
export type TurnEvent = z.infer<typeof TurnEvent>;
export type ReplyEvent = z.infer<typeof ReplyEvent>;
export type CallEvent = z.infer<typeof CallEvent>;
export type MessageEvent = z.infer<typeof MessageEvent>;
export type EndEvent = z.infer<typeof EndEvent>;

/** An event before it has its place in the chain. */
export type Draft<E extends Event = Event> = E extends Event ? Omit<E, keyof z.infer<typeof Stamp>> : never;

/** The hash of an event as written, key order included, less its `hash` and `ms`. */
export function hashOfEvent(event: object): string {
  return sha256(JSON.stringify({ ...event, hash: undefined, ms: undefined }));
}

/** The draft as the next link after `last`. */
export function chain<E extends Event>(draft: Draft<E>, last: Event | undefined, ms?: number): E {
  const body = { seq: last ? last.seq + 1 : 0, ...draft, prev: last?.hash ?? "" };
  return { ...body, hash: hashOfEvent(body), ...(ms === undefined ? {} : { ms }) } as unknown as E;
}
