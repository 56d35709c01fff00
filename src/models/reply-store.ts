import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { isObject, type JsonObject } from "../formats/json.ts";
import { parse } from "./history-repair.ts";

/**
 * The replies that one run has paid for, so that resuming it costs nothing. A key covers a member and
 * its conversation, and not the run: give each run a store of its own, or repeats would share replies.
 */
export interface ReplyStore {
  get(key: string): JsonObject | undefined | Promise<JsonObject | undefined>;
  put(key: string, reply: JsonObject): void | Promise<void>;
}

/** The replies in a store's file. A line torn by a kill or a full disk is skipped. */
export function readReplies(path: string): Map<string, JsonObject> {
  const replies = new Map<string, JsonObject>();
  for (const line of existsSync(path) ? readFileSync(path, "utf8").split("\n") : []) {
    const entry = parse(line);
    if (isObject(entry) && typeof entry.key === "string" && isObject(entry.reply)) {
      replies.set(entry.key, entry.reply);
    }
  }
  return replies;
}

/** A store in an append-only file, made at the first reply. */
export function fileReplyStore(path: string): ReplyStore {
  const replies = readReplies(path);
  return {
    get: (key) => replies.get(key),
    put(key, reply) {
      if (replies.size === 0) mkdirSync(dirname(path), { recursive: true });
      // Start with a newline: a crash may have left the last line unfinished.
      appendFileSync(path, `\n${JSON.stringify({ key, reply })}`);
      replies.set(key, reply);
    },
  };
}
