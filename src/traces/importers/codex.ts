import { isObject, type Json, type JsonObject } from "../../formats/json.ts";
import { errorText, objectOf, stringOf, textOf } from "../conversation/content.ts";
import { readItem } from "../conversation/read-conversation.ts";
import { type Speaker, Transcript } from "../conversation/transcript.ts";
import { type LogLine, logLines, readLogLines } from "../read-entries.ts";
import { ASSISTANT, type Entry, SUBAGENT, type Trace, UNREAD } from "../trace.ts";
import { spawnOf, subagentLogsNear } from "./codex-files.ts";

/** How the text starts that Codex itself puts in a user's message. */
const INJECTED =
  /^\s*(<(environment_context|user_instructions|subagent_notification|turn_aborted|skill)>|# AGENTS\.md)/;
const NO_ACT = /^(ghost_snapshot|compaction_summary|context_compaction)$/;

/** Whether a value is a line of a Codex session log. The oldest logs start with a header that has no type. */
export function isCodexLine(value: Json): boolean {
  if (!isObject(value)) return false;
  if (value.type === undefined)
    return (
      value.record_type === "state" ||
      ("instructions" in value &&
        Object.keys(value).every((key) => ["id", "timestamp", "instructions", "git"].includes(key)))
    );
  return (
    isObject(value.payload) &&
    /^(session_meta|response_item|event_msg|turn_context)$/.test(stringOf(value.type) ?? "")
  );
}

const payloadsOf = (lines: LogLine[], type: string): JsonObject[] =>
  lines.filter(({ value }) => value.type === type).map(({ value }) => objectOf(value.payload));

/** A line as a Responses item, if it records an act. Events mostly repeat the items, and are used where they do not. */
function itemOf(
  { type, payload, ...bare }: JsonObject,
  callIds: Set<Json | undefined>,
  hasMessages: boolean,
): JsonObject | undefined {
  if (payload === undefined) return type === undefined ? undefined : { type, ...bare };
  const item = objectOf(payload);
  if (type === "response_item") {
    const [namespace, name] = [
      stringOf(item.namespace),
      stringOf(item.name) ?? stringOf(objectOf(item.function).name),
    ];
    if (name === undefined) return item;
    return {
      ...item,
      name: namespace?.startsWith("mcp__") ? `${namespace.replace(/__$/, "")}__${name}` : name,
    };
  }
  if (type !== "event_msg") {
    // With only its type, a line that holds an act is noted as unread.
    const holdsAct = item.role !== undefined || stringOf(item.type)?.endsWith("_call");
    return holdsAct ? { type: stringOf(type) ?? "none" } : undefined;
  }
  // A script that the agent wrote can call MCP tools, and only this event records that.
  if (item.type === "mcp_tool_call_end" && !callIds.has(item.call_id)) {
    const [{ server, tool, arguments: args = {} }, { Ok, Err = null }] = [
      objectOf(item.invocation),
      objectOf(item.result),
    ];
    const name = `mcp__${stringOf(server)}__${stringOf(tool)}`;
    return {
      type: "mcp_call",
      id: item.call_id ?? null,
      name,
      arguments: args,
      output: objectOf(Ok).content ?? null,
      error: Err,
    };
  }
  const role =
    item.type === "user_message" ? "user" : item.type === "agent_message" ? "assistant" : undefined;
  return role && !hasMessages ? { role, content: item.message ?? null } : undefined;
}

/** A trace from a Codex session, with its subagents. A subagent's role is its `agent_role`, or its task's name. */
export function importCodex(entries: Entry[], path: string): Trace {
  const transcript = new Transcript();
  const otherFiles: string[] = [];
  let nearby: Map<string | undefined, string[]> | undefined;

  /** `inherited` holds the items of the threads above, which a forked thread's log repeats. */
  function readThread(lines: LogLine[], speaker: Speaker, inherited: Set<string>): void {
    const [meta = {}] = payloadsOf(lines, "session_meta");
    const items = payloadsOf(lines, "response_item");
    const callIds = new Set(items.map((item) => item.call_id));
    const hasMessages = items.some((item) => item.role === "assistant");
    const spawns = items.filter(({ name }) => name === "spawn_agent").length;
    if (spawns > 0) nearby ??= subagentLogsNear(path);
    const children = (nearby?.get(stringOf(meta.id)) ?? []).filter((file) => !otherFiles.includes(file));
    otherFiles.push(...children);
    const own = new Set(inherited);
    const readChild = (file: string): void => {
      const log = readLogLines(file, ({ message }) => transcript.gap(UNREAD.subagents, message));
      const role = spawnOf(payloadsOf(log, "session_meta")[0] ?? {}).role ?? SUBAGENT;
      readThread(log, { role, parent: speaker.role }, own);
    };
    transcript.instruct(speaker.role, textOf(meta.base_instructions ?? meta.instructions));
    for (const { value, where } of lines) {
      const item = itemOf(value, callIds, hasMessages);
      if (!item || NO_ACT.test(stringOf(item.type) ?? "")) continue;
      if (spawns > 0 || inherited.size > 0) {
        const key = JSON.stringify([item.type, item.role, item.call_id ?? item.content ?? item]);
        if (inherited.has(key)) continue;
        own.add(key);
      }
      const text = textOf(item.content);
      if (item.type === "agent_message") {
        // Mail between agents. A subagent's words to its parent are judged in the subagent's own log.
        const isFromBelow = (stringOf(item.author) ?? "").startsWith(`${stringOf(item.recipient)}/`);
        if (speaker.parent && !isFromBelow) transcript.hear(speaker, text);
        else transcript.instruct(speaker.role, text);
      } else if (item.role === "user" && INJECTED.test(text)) transcript.instruct(speaker.role, text);
      else readItem({ value: item, where, path: ["payload"] }, speaker, transcript);
      if (item.name !== "spawn_agent") continue;
      const child = children.shift();
      if (child) readChild(child);
      else
        transcript.gap(
          UNREAD.subagents,
          "a subagent's log was not found. Keep it in the folder that Codex wrote it to",
        );
    }
    for (const child of children) readChild(child);
  }

  const lines = logLines(entries);
  const [meta = {}] = payloadsOf(lines, "session_meta");
  const spawn = spawnOf(meta);
  readThread(
    lines,
    spawn.parent ? { role: spawn.role ?? SUBAGENT, parent: ASSISTANT } : { role: ASSISTANT },
    new Set(),
  );
  const last = payloadsOf(lines, "event_msg").findLast(
    ({ type, error }) => type === "error" || type === "agent_message" || (type === "task_complete" && error),
  );
  const error = errorText(last?.type === "error" ? last.message : last?.error);
  const { base_instructions: _instructions, ...metadata } = meta;
  return {
    format: "codex",
    name: stringOf(meta.id),
    model: stringOf(payloadsOf(lines, "turn_context")[0]?.model),
    metadata,
    ...transcript.done(),
    end: error === undefined ? undefined : { status: "error", error },
    otherFiles,
  };
}
