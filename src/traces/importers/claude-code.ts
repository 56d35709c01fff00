import { isObject, type Json, type JsonObject } from "../../formats/json.ts";
import { addTo } from "../add-to.ts";
import { objectOf, objectsIn, stringOf, textOf } from "../conversation/content.ts";
import { readItem } from "../conversation/read-conversation.ts";
import { type Speaker, Transcript } from "../conversation/transcript.ts";
import { type LogLine, logLines, readLogLines } from "../read-entries.ts";
import { ASSISTANT, type Entry, SUBAGENT, type Trace, UNREAD } from "../trace.ts";
import { subagentFiles } from "./claude-code-files.ts";

/** The tool that starts a subagent, under its old and new names. */
const SPAWNING_TOOLS = ["Task", "Agent"];

/** Whether a value is a line of a Claude Code session log, or of its `stream-json` output. */
export function isClaudeCodeLine(value: Json): boolean {
  if (!isObject(value) || typeof value.type !== "string" || "role" in value) return false;
  if (value.type === "system" && value.subtype === "init") return "session_id" in value;
  if (["summary", "file-history-snapshot"].includes(value.type))
    return "leafUuid" in value || "snapshot" in value;
  return (
    "sessionId" in value ||
    "parentUuid" in value ||
    (/^(user|assistant)$/.test(value.type) && isObject(value.message))
  );
}

const blocksOf = ({ message }: JsonObject): JsonObject[] => objectsIn(objectOf(message).content);

/** The lines of each subagent by its key, and the main agent's under "". A `progress` line may wrap a subagent's. */
function threadsOf(lines: LogLine[]): Map<string, LogLine[]> {
  const threads = new Map<string, LogLine[]>([["", []]]);
  const keyByLine = new Map<Json | undefined, string>();
  for (const { value, where } of lines) {
    const data = objectOf(value.data);
    if (data.type === "agent_progress") {
      addTo(threads, stringOf(data.agentId) ?? stringOf(value.parentToolUseID) ?? SUBAGENT, {
        value: objectOf(data.message),
        where,
      });
      continue;
    }
    const sidechain =
      value.isSidechain === true
        ? (stringOf(value.agentId) ?? keyByLine.get(value.parentUuid) ?? stringOf(value.uuid) ?? SUBAGENT)
        : undefined;
    if (sidechain && value.uuid) keyByLine.set(value.uuid, sidechain);
    addTo(threads, sidechain ?? stringOf(value.parent_tool_use_id) ?? "", { value, where });
  }
  return threads;
}

/** Text that Claude Code itself put in a user's message. */
function isInjected(line: JsonObject): boolean {
  const text = textOf(objectOf(line.message).content);
  if (blocksOf(line).some(({ type }) => type === "tool_result")) return false;
  return (
    Boolean(line.isMeta || line.isCompactSummary || line.isSynthetic) ||
    /^\s*<(task-notification|local-command-stdout|bash-stdout)>/.test(text)
  );
}

/** A trace from a Claude Code session, with its subagents. A subagent's role is its type, such as `Explore`. */
export function importClaudeCode(entries: Entry[], path: string): Trace {
  const lines = logLines(entries);
  const first = (key: string): string | undefined =>
    stringOf(lines.find(({ value }) => value[key])?.value[key]);
  const sessionId = first("sessionId") ?? first("session_id");
  const transcript = new Transcript();
  const threads = threadsOf(lines);
  const keyByCall = new Map<Json | undefined, string>();
  const noteSubagents = (all: LogLine[]): void => {
    for (const { value } of all) {
      const key = stringOf(objectOf(value.toolUseResult).agentId);
      if (key) keyByCall.set(blocksOf(value)[0]?.tool_use_id, key);
    }
  };
  noteSubagents(lines);
  const files = subagentFiles(path, sessionId, [...keyByCall.values()]);
  for (const { id, path: file, meta } of files) {
    threads.set(
      id,
      readLogLines(file, ({ message }) => transcript.gap(UNREAD.subagents, message)),
    );
    noteSubagents(threads.get(id) ?? []);
    if (meta.toolUseId) keyByCall.set(meta.toolUseId, id);
  }

  const seen = new Set<Json>();
  const isRepeat = (id: Json | undefined): boolean => Boolean(id) && seen.size === seen.add(id ?? null).size;
  const typeOf = (key: string): string | undefined =>
    stringOf(files.find(({ id }) => id === key)?.meta.agentType);
  const spawns: { key: string | undefined; callId: Json | undefined }[] = [];
  let error: string | undefined;

  function readSubagent(call: JsonObject, parent: string): void {
    const { prompt, subagent_type: type, resume } = objectOf(call.input);
    const opensWithPrompt = (key: string): boolean =>
      textOf(objectOf(threads.get(key)?.[0]?.value.message).content) === prompt;
    const key =
      keyByCall.get(call.id) ??
      stringOf(resume) ??
      [...threads.keys()].find((each) => each === call.id || opensWithPrompt(each));
    spawns.push({
      key: key !== undefined && (threads.has(key) || seen.has(key)) ? key : undefined,
      callId: call.id,
    });
    if (key !== undefined) readThread(key, { role: stringOf(type) ?? typeOf(key) ?? SUBAGENT, parent });
  }

  function readThread(key: string, speaker: Speaker): void {
    const thread = threads.get(key) ?? [];
    if (threads.delete(key)) seen.add(key);
    for (const { value, where } of thread) {
      const message = objectOf(value.message);
      const attachment = objectOf(value.attachment);
      if (attachment.type === "queued_command" && attachment.commandMode !== "task-notification")
        transcript.hear(speaker, textOf(attachment.prompt));
      const type = stringOf(value.type) ?? "";
      const isTurn = type === "user" || type === "assistant";
      if (/^tool_(use|call|result)$/.test(type) || (!isTurn && message.role)) transcript.skip(type);
      if (value.type === "result" && value.subtype === "error_during_execution")
        error = "Claude Code failed while it ran";
      if (!isTurn || isRepeat(value.uuid)) continue;
      // An API error is written as if the assistant had said it. It ends the run only if no reply follows.
      if (value.type === "assistant" && !speaker.parent)
        error = value.isApiErrorMessage ? textOf(message.content) || "API error" : undefined;
      if (value.isApiErrorMessage) continue;
      if (value.type === "user" && isInjected(value)) {
        transcript.instruct(speaker.role, textOf(message.content));
        continue;
      }
      const content = Array.isArray(message.content)
        ? message.content.filter(
            (block) => !(isObject(block) && block.type === "tool_use" && isRepeat(block.id)),
          )
        : (message.content ?? stringOf(value.message) ?? null);
      readItem({ value: { ...message, role: type, content }, where, path: ["message"] }, speaker, transcript);
      for (const block of objectsIn(content))
        if (block.type === "tool_use" && SPAWNING_TOOLS.includes(stringOf(block.name) ?? ""))
          readSubagent(block, speaker.role);
    }
  }

  readThread("", { role: ASSISTANT });
  const unmatched = [...threads.keys()];
  for (const key of unmatched) readThread(key, { role: typeOf(key) ?? SUBAGENT, parent: ASSISTANT });
  const failed = new Set(
    lines.flatMap(({ value }) =>
      blocksOf(value)
        .filter((block) => block.is_error)
        .map((block) => block.tool_use_id),
    ),
  );
  if (spawns.filter(({ key, callId }) => key === undefined && !failed.has(callId)).length > unmatched.length)
    transcript.gap(
      UNREAD.subagents,
      "a subagent's log was not found. Keep the session's folder beside its file",
    );
  return {
    format: "claude-code",
    name: sessionId,
    model: lines
      .map(({ value }) => stringOf(objectOf(value.message).model))
      .find((model) => model && model !== "<synthetic>"),
    metadata: Object.fromEntries(
      ["sessionId", "cwd", "gitBranch", "version"].map((key) => [key, first(key) ?? null]),
    ),
    ...transcript.done(),
    end: error === undefined ? undefined : { status: "error", error },
    otherFiles: files.map((file) => file.path),
  };
}
