import { readdirSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { JsonObject } from "../../formats/json.ts";
import { addTo } from "../add-to.ts";
import { objectOf, stringOf } from "../conversation/content.ts";
import { readFirstLine } from "../read-entries.ts";

/** What a session's first line says of the thread that started it. Empty for a main session. */
export function spawnOf(meta: JsonObject): { parent?: string; role?: string } {
  const spawn: JsonObject = { ...meta, ...objectOf(objectOf(objectOf(meta.source).subagent).thread_spawn) };
  return {
    parent: stringOf(spawn.parent_thread_id),
    role:
      stringOf(spawn.agent_role) ??
      stringOf(spawn.agent_type) ??
      stringOf(basename(stringOf(spawn.agent_path) ?? "")),
  };
}

function parentOf(path: string): string | undefined {
  return path.endsWith(".jsonl") && statSync(path, { throwIfNoEntry: false })?.isFile()
    ? spawnOf(objectOf(objectOf(readFirstLine(path)).payload)).parent
    : undefined;
}

export function isCodexSubagentFile(path: string): boolean {
  return parentOf(path) !== undefined;
}

/** The logs of subagents near a session's log, by the id of their parent. Codex files them under YYYY/MM/DD. */
export function subagentLogsNear(path: string): Map<string | undefined, string[]> {
  const home = dirname(resolve(path));
  const root = /^(.*)[\\/]\d{4}[\\/]\d\d[\\/]\d\d$/.exec(home)?.[1];
  const logs = new Map<string | undefined, string[]>();
  for (const name of readdirSync(root ?? home, { recursive: root !== undefined, encoding: "utf8" }).sort()) {
    const file = join(root ?? home, name);
    const parent = file > home ? parentOf(file) : undefined;
    if (parent !== undefined) addTo(logs, parent, file);
  }
  return logs;
}
