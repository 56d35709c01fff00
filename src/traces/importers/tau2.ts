import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../../formats/errors.ts";
import { isObject, type Json, type JsonObject } from "../../formats/json.ts";
import { objectOf, objectsIn, stringOf, textOf } from "../conversation/content.ts";
import { readItem } from "../conversation/read-conversation.ts";
import { Transcript } from "../conversation/transcript.ts";
import { readLogFile } from "../read-entries.ts";
import { ASSISTANT, type LazyTrace, type Trace } from "../trace.ts";

const LIMITS = new Map([
  ["max_steps", "turns"],
  ["timeout", "seconds"],
  ["context_window_exceeded", "context"],
]);

export function isTau2Simulation(value: Json): value is JsonObject {
  return (
    isObject(value) &&
    "termination_reason" in value &&
    "task_id" in value &&
    ("messages" in value || "ticks" in value)
  );
}

export function isTau2Results(value: Json): value is JsonObject {
  if (!isObject(value) || !isObject(value.info)) return false;
  return Array.isArray(value.simulations) || (Array.isArray(value.tasks) && "agent_info" in value.info);
}

/** A voice call's ticks as messages. Each side's words are gathered until the other side, or a call, follows them. */
function messagesOfTicks(ticks: JsonObject[]): JsonObject[] {
  const messages: JsonObject[] = [];
  const speaking = new Map<string, { role: string; content: string }>();
  for (const tick of ticks) {
    const words = {
      user: textOf(objectOf(tick.user_chunk).content),
      assistant: textOf(objectOf(tick.agent_chunk).content),
    };
    for (const [role, text] of Object.entries(words)) {
      if (!text && (words.user || words.assistant)) speaking.delete(role);
      if (!text) continue;
      const message = speaking.get(role) ?? { role, content: "" };
      if (!speaking.has(role)) messages.push(message);
      speaking.set(role, message);
      message.content += text;
    }
    const [calls, results] = [objectsIn(tick.agent_tool_calls), objectsIn(tick.agent_tool_results)];
    if (calls.length > 0) messages.push({ role: "assistant", tool_calls: calls });
    if (results.length > 0) speaking.clear();
    messages.push(...results);
  }
  return messages;
}

function endOf(reason = ""): Trace["end"] {
  if (/^(infrastructure|unexpected|user)_error$/.test(reason))
    return { status: "error", error: `it ended with "${reason}"` };
  return LIMITS.has(reason) ? { status: "limit", limit: LIMITS.get(reason) } : undefined;
}

/** A trace from one tau2 simulation. The simulated user has tools of its own, whose calls are not the agent's. */
export function importTau2Simulation(simulation: JsonObject, where: string, results: JsonObject = {}): Trace {
  const { messages, ticks, ...rest } = simulation;
  const transcript = new Transcript();
  const info = objectOf(results.info);
  transcript.instruct(ASSISTANT, textOf(objectOf(info.environment_info).policy));
  const list = objectsIn(ticks).length > 0 ? messagesOfTicks(objectsIn(ticks)) : objectsIn(messages);
  for (const [index, entry] of list.entries()) {
    for (const message of Array.isArray(entry.tool_messages) ? objectsIn(entry.tool_messages) : [entry]) {
      if (message.role === "tool" && message.requestor === "user") continue;
      const value = {
        ...message,
        tool_calls: message.role === "user" ? null : (message.tool_calls ?? null),
        tool_call_id: message.id ?? null,
      };
      readItem({ value, where, path: ["messages", index] }, { role: ASSISTANT }, transcript);
    }
  }
  const hasSpeech = (tick: JsonObject): boolean => objectOf(tick.agent_chunk).contains_speech === true;
  if (objectsIn(ticks).some(hasSpeech) && !list.some(({ role, content }) => role === "assistant" && content))
    transcript.gap("flow", "the agent's speech has no transcript");
  const task = objectsIn(results.tasks).find(({ id }) => id === rest.task_id);
  return {
    format: "tau2",
    name: stringOf(rest.id),
    model: stringOf(objectOf(info.agent_info).llm),
    metadata: task ? { ...rest, task } : rest,
    ...transcript.done(),
    end: endOf(stringOf(rest.termination_reason)),
  };
}

/** The simulations of a results file. They are inside it, or in a `simulations` folder beside it. */
export function tau2Simulations(results: JsonObject, where: string, file: string): LazyTrace[] {
  const inside = (Array.isArray(results.simulations) ? results.simulations : []).map((simulation, index) => {
    const place = `${where}: simulations[${index}]`;
    return { where: place, read: () => importTau2Simulation(checked(simulation, place), place, results) };
  });
  if (inside.length > 0) return inside;
  const folder = join(dirname(file), "simulations");
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".json")) : [];
  if (names.length === 0) throw new InputError(`${where}: these tau2 results hold no simulation.`);
  return names.sort().map((name) => {
    const path = join(folder, name);
    const read = (): Trace => importTau2Simulation(checked(readLogFile(path), path), path, results);
    return { where: path, read: () => ({ ...read(), otherFiles: [path] }) };
  });
}

function checked(simulation: Json, where: string): JsonObject {
  if (isObject(simulation) && ("messages" in simulation || "ticks" in simulation)) return simulation;
  throw new InputError(`${where}: messages: missing. Expected the simulation's messages or ticks.`);
}
