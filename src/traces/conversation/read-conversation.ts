import { isObject, type Json, type JsonObject } from "../../formats/json.ts";
import { USER } from "../../formats/policy.ts";
import type { Path } from "../../formats/problems.ts";
import { ASSISTANT, type Entry, type ReadOptions, shaped } from "../trace.ts";
import { type Author, authorsOf } from "./chat-authors.ts";
import { ChatMessage, readChatMessage } from "./chat-message.ts";
import { ResponsesItem, readResponsesItem } from "./responses-item.ts";
import type { Speaker, Transcript } from "./transcript.ts";

/** One message or Responses item, and where it stands. */
export interface Item extends Entry {
  path: Path;
}

/** Adds one message or Responses item to the transcript. */
export function readItem(
  { value, where, path }: Item,
  speaker: Speaker,
  transcript: Transcript,
  say?: (text: string) => void,
): void {
  if (isObject(value) && value.role === undefined && value.type !== undefined)
    readResponsesItem(shaped(ResponsesItem, value, where, path), speaker.role, transcript);
  else readChatMessage(shaped(ChatMessage, value, where, path), speaker, transcript, say);
}

/** Some logs keep a message's content under another key. */
function contentOf({ content, message, text }: JsonObject): Json {
  return content ?? (isObject(message) ? message.content : message) ?? text ?? null;
}

/** For each message, the next party to speak other than its own author. */
function nextParties(authors: (Author | undefined)[]): (string | undefined)[] {
  const next: (string | undefined)[] = [];
  let [nearest, other]: (string | undefined)[] = [];
  for (const author of authors.toReversed()) {
    const party = author?.agent ?? (author?.role === "user" ? USER : undefined);
    next.push(party === nearest ? other : nearest);
    if (party !== undefined && party !== nearest) [nearest, other] = [party, nearest];
  }
  return next.reverse();
}

/**
 * Adds a conversation to the transcript. An agent's text goes to the user, except in a group chat. There it goes to
 * the recipient that it names, or else back to the agent that asked, or else to all members and the next speaker.
 * Returns the members of a group chat whose own inputs the log leaves out.
 */
export function readConversation(
  items: Item[],
  transcript: Transcript,
  options: ReadOptions,
  members: string[] = [],
): string[] {
  const authors = authorsOf(
    items.map(({ value }) => value),
    members,
    options,
    transcript,
  );
  const agents = [...new Set(authors.flatMap((author) => author?.agent ?? []))];
  const isGroup = authors.some((author) => author?.isFromPeer);
  const next = nextParties(authors);
  // What the user says is read by the agent that speaks next.
  const readers = authors.map((author) => author?.agent);
  for (let index = items.length - 2; index >= 0; index--) readers[index] ??= readers[index + 1];
  const askedBy = new Map<string, string>();
  let latest = readers[0] ?? ASSISTANT;

  const sayInGroup = (
    from: string,
    { to, isThought }: Author,
    following: string | undefined,
    text: string,
  ): void => {
    if (isThought && !options.keepReasoning) return;
    const asker = askedBy.get(from);
    askedBy.delete(from);
    if (to !== undefined) {
      if (to !== asker) askedBy.set(to, from);
      transcript.send(to === USER ? "answer" : "request", from, to, text);
    } else if (asker !== undefined) transcript.send("answer", from, asker, text);
    else {
      const recipient = following ?? USER;
      // The closing message is the answer to the user alone.
      const others = following === undefined ? [] : agents.filter((name) => name !== from);
      transcript.send("answer", from, recipient, text, [...new Set([recipient, ...others])]);
    }
  };

  for (const [index, item] of items.entries()) {
    const author = authors[index];
    latest = author?.agent ?? latest;
    if (!author || !isObject(item.value)) {
      readItem(item, { role: latest }, transcript);
      continue;
    }
    const from = latest;
    // A closing message with the role `user` was received by a member, which does not show that the user read it.
    const following =
      next[index] ?? (item.value.role === "user" ? agents.find((name) => name !== from) : undefined);
    const say = isGroup ? (text: string) => sayInGroup(from, author, following, text) : undefined;
    readItem(
      { ...item, value: { ...item.value, role: author.role, content: contentOf(item.value) } },
      { role: readers[index] ?? latest },
      transcript,
      say,
    );
  }
  return [...new Set(authors.flatMap((author) => (author?.isFromPeer && author.agent) || []))];
}
