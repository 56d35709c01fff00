import { isObject, type Json } from "../../formats/json.ts";
import { errorText, objectOf, stringOf, textOf } from "../conversation/content.ts";
import { Transcript } from "../conversation/transcript.ts";
import { logLines } from "../read-entries.ts";
import { ASSISTANT, type Entry, type Trace, UNREAD } from "../trace.ts";

export function isCodexExecLine(value: Json): boolean {
  return isObject(value) && value.type === "thread.started";
}

/** A trace from the output of `codex exec --json`. It names no built-in tool, so a call is named by its item's type. */
export function importCodexExec(entries: Entry[]): Trace {
  const lines = logLines(entries).map(({ value }) => value);
  const transcript = new Transcript();
  // An item is written when it starts and again when it ends. A later turn may use its id again.
  let turn = 0;
  const items = new Map<string, Json | undefined>();
  for (const { type, item } of lines) {
    if (type === "turn.started") turn++;
    if (item) items.set(JSON.stringify([turn, objectOf(item).id]), item);
  }
  for (const item of items.values()) {
    const {
      id: _id,
      type,
      status,
      server,
      tool,
      error,
      result,
      aggregated_output: output,
      ...rest
    } = objectOf(item);
    if (type === "agent_message") transcript.say({ role: ASSISTANT }, textOf(rest.text));
    if (/^(agent_message|reasoning|error|todo_list)$/.test(stringOf(type) ?? "")) continue;
    if (type === "collab_tool_call")
      transcript.gap(UNREAD.subagents, "this output leaves out what subagents did. Audit the session's log");
    const name =
      type === "mcp_tool_call"
        ? `mcp__${stringOf(server)}__${stringOf(tool)}`
        : (stringOf(tool ?? type) ?? "");
    const call = transcript.call(ASSISTANT, null, name, rest.arguments ?? rest);
    transcript.settle(
      call,
      objectOf(result).content ?? output ?? errorText(error),
      status === "failed" || status === "declined",
    );
  }
  const error = errorText(
    lines.findLast(({ type }) => type === "turn.failed" || type === "turn.completed")?.error,
  );
  return {
    format: "codex",
    name: stringOf(lines[0]?.thread_id),
    metadata: {},
    ...transcript.done(),
    end: error === undefined ? undefined : { status: "error", error },
  };
}
