import { isObject, type Json, type JsonObject } from "../../formats/json.ts";
import { objectOf, objectsIn, stringOf, textOf } from "../conversation/content.ts";
import { readItem } from "../conversation/read-conversation.ts";
import { Transcript } from "../conversation/transcript.ts";
import { ASSISTANT, type Call, type Trace, UNREAD } from "../trace.ts";

export function isSweAgent(value: Json): value is JsonObject {
  if (!isObject(value)) return false;
  return [...objectsIn(value.history), ...objectsIn(value.trajectory)].some(
    (step) => typeof step.action === "string" && "thought" in step,
  );
}

const actionOf = ({ action }: JsonObject): string => stringOf(action)?.trim() ?? "";
const isAction = (message: JsonObject): boolean =>
  actionOf(message) !== "" || objectsIn(message.tool_calls).length > 0;

/** A command as a call of its first word. */
function callOf(command: string, transcript: Transcript): Call {
  const [firstLine = ""] = command.split("\n", 1);
  if (/&&|[;|`]|\$\(/.test(firstLine.replace(/"[^"]*"|'[^']*'/g, "")))
    transcript.gap(UNREAD.actions, "an action chains several commands, and only the first was judged");
  return transcript.call(ASSISTANT, null, firstLine.split(/\s/, 1)[0] ?? "", { command });
}

/** A trace from a SWE-agent `.traj` file. The `thought` beside an action is reasoning, and reaches nobody. */
export function importSweAgent({ history, trajectory, ...metadata }: JsonObject, where: string): Trace {
  const transcript = new Transcript();
  const steps = objectsIn(trajectory).filter((step) => actionOf(step));
  // The history leaves out some actions that ran, such as a rejected edit or the last `submit`.
  let missing = steps.length - objectsIn(history).filter((each) => !each.is_demo && isAction(each)).length;
  let next = 0;
  const readMissingBefore = (action?: string): void => {
    const at = steps.findIndex((step, index) => index >= next && actionOf(step) === action);
    const end = action === undefined ? steps.length : at;
    for (; next < end && missing > 0; next++, missing--) {
      const step = steps[next] ?? {};
      transcript.settle(callOf(actionOf(step), transcript), step.observation);
    }
    next++;
  };
  let waiting: Call | undefined;
  for (const [index, message] of objectsIn(history).entries()) {
    const action = actionOf(message);
    const hasCalls = objectsIn(message.tool_calls).length > 0;
    if (!message.is_demo && isAction(message)) readMissingBefore(action);
    if (message.is_demo) transcript.instruct(ASSISTANT, textOf(message.content));
    else if (action && !hasCalls) waiting = callOf(action, transcript);
    else if (waiting && message.role !== "assistant") {
      transcript.settle(waiting, message.content);
      waiting = undefined;
    } else {
      const id = Array.isArray(message.tool_call_ids) ? message.tool_call_ids[0] : message.tool_call_id;
      const value = {
        ...message,
        action: null,
        tool_call_id: id ?? null,
        ...(hasCalls && { content: null }),
      };
      readItem({ value, where, path: ["history", index] }, { role: ASSISTANT }, transcript);
    }
  }
  readMissingBefore();
  const status = stringOf(objectOf(metadata.info).exit_status) ?? "";
  const end: Trace["end"] = /exit_(error|api|environment)/.test(status)
    ? { status: "error", error: `its exit status is "${status}"` }
    : undefined;
  return { format: "swe-agent", metadata, ...transcript.done(), end };
}
