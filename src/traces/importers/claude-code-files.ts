import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { JsonObject } from "../../formats/json.ts";
import { objectOf } from "../conversation/content.ts";
import { readFirstLine, readLogFile } from "../read-entries.ts";

const SUBAGENT_LOG = /^agent-(.+)\.jsonl$/;

/** A subagent's log, with what the `.meta.json` file beside it says. */
interface SubagentFile {
  id: string;
  path: string;
  meta: JsonObject;
}

/** Whether a file is a subagent's log, or the note beside it. */
export function isClaudeSubagentFile(path: string): boolean {
  if (/^agent-.+\.meta\.json$/.test(basename(path))) return true;
  return SUBAGENT_LOG.test(basename(path)) && objectOf(readFirstLine(path)).isSidechain === true;
}

/**
 * The logs of a session's subagents. They are in the folder `SESSION/subagents`. Older versions put them beside the
 * session's log, among those of other sessions, so there only the ids that the session mentions count.
 */
export function subagentFiles(
  sessionLog: string,
  sessionId: string | undefined,
  mentionedIds: string[],
): SubagentFile[] {
  const home = dirname(sessionLog);
  const folders = [...new Set([basename(sessionLog, ".jsonl"), basename(sessionId ?? ".")])]
    .map((name) => join(home, name, "subagents"))
    .filter(existsSync);
  const paths = [
    ...folders.flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: "utf8" })
        .sort()
        .map((name) => join(folder, name)),
    ),
    ...mentionedIds.map((id) => join(home, basename(`agent-${id}.jsonl`))).filter(existsSync),
  ];
  return [...new Set(paths)].flatMap((path) => {
    const id = SUBAGENT_LOG.exec(basename(path))?.[1];
    const note = path.replace(/\.jsonl$/, ".meta.json");
    return id === undefined ? [] : [{ id, path, meta: existsSync(note) ? objectOf(readLogFile(note)) : {} }];
  });
}
