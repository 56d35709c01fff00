import type { Json, JsonObject } from "../../formats/json.ts";
import { objectOf, objectsIn, stringOf } from "../conversation/content.ts";
import type { Speaker } from "../conversation/transcript.ts";
import { ASSISTANT } from "../trace.ts";

/** Where in a sample an event took place. */
interface Scope {
  speaker: Speaker;
  /** The name of the innermost agent, if there is one. */
  agent?: string;
  /** The id of the lead's tool call that it took place under. */
  callId?: string;
  /** Whether it took place directly inside a tool, and which. */
  inTool?: boolean;
  tool?: string;
  inScorer?: boolean;
}

/** A model's reply, as a sample's events record it. */
export interface Reply extends Scope {
  message: JsonObject;
}

/** What a sample's events add to its messages. */
export interface SampleEvents {
  replies: Reply[];
  /** Tool messages, by the id of their call. */
  results: Map<Json | undefined, JsonObject>;
  /** Ids of the calls that handed the conversation to another agent. */
  handoffs: Set<Json | undefined>;
}

function enter(outer: Scope, type: Json | undefined, name: string): Scope {
  if (type === "scorer" || type === "scorers") return { ...outer, inScorer: true };
  if (type === "tool" || type === "handoff") return { ...outer, inTool: true, tool: name };
  if (type !== "agent") return outer;
  const isNested = outer.inTool || outer.speaker.parent !== undefined || (outer.agent ?? name) !== name;
  const speaker = isNested ? { role: name, parent: outer.speaker.role } : outer.speaker;
  return { ...outer, speaker, agent: name, inTool: false };
}

/** The replies and results in a sample's events, without those of its scorers. */
export function readSampleEvents(sample: JsonObject): SampleEvents {
  const found: SampleEvents = { replies: [], results: new Map(), handoffs: new Set() };
  const scopes = new Map<Json | undefined, Scope>();
  const noteResults = (messages: Json | undefined): void => {
    for (const message of objectsIn(messages))
      if (message.role === "tool" && !found.results.has(message.tool_call_id))
        found.results.set(message.tool_call_id, message);
  };
  // Old logs have no spans: they mark scoring with a step, and nest events inside a tool's event.
  const visit = (events: Json | undefined, base: Scope): void => {
    for (const event of objectsIn(events)) {
      if (event.event === "step" && event.type === "scorer") base.inScorer = event.action === "begin";
      const scope = scopes.get(event.event === "span_begin" ? event.parent_id : event.span_id) ?? base;
      if (event.event === "span_begin")
        scopes.set(event.id, enter(scope, event.type, stringOf(event.name) ?? ASSISTANT));
      if (scope.inScorer) continue;
      if (event.event === "model") {
        const message = objectOf(objectsIn(objectOf(event.output).choices)[0]?.message);
        // A model inside a tool is a subagent only if it has tools of its own.
        if (message.role && !scope.inTool) found.replies.push({ ...scope, message });
        else if (message.role && objectsIn(event.tools).length > 0)
          found.replies.push({ ...enter(scope, "agent", scope.tool ?? ASSISTANT), message });
        noteResults(event.input);
      } else if (event.event === "tool") {
        const { id = null, result = null, error = null } = event;
        found.results.set(id, { role: "tool", tool_call_id: id, content: result, error });
        const name = stringOf(event.function) ?? ASSISTANT;
        if (name.startsWith("transfer_to_") && event.agent) found.handoffs.add(id);
        // The tool's span has just begun, and the events to come under it belong to this call.
        const inner = scope.inTool ? scope : { ...scope, inTool: true };
        inner.callId ??= stringOf(id);
        visit(event.events, enter(inner, "agent", stringOf(event.agent) ?? name));
      } else if (event.event === "subtask") visit(event.events, scope);
    }
  };
  visit(sample.events, { speaker: { role: ASSISTANT } });
  noteResults(objectOf(sample.events_data).messages);
  return found;
}
