import { isObject, type Json } from "../../formats/json.ts";
import { USER } from "../../formats/policy.ts";
import { ASSISTANT, type ReadOptions, UNKNOWN_SPEAKER } from "../trace.ts";
import { stringOf } from "./content.ts";
import type { Transcript } from "./transcript.ts";

/** Other logs' words for the standard roles. */
const STANDARD_ROLES: [role: string, pattern: RegExp][] = [
  ["user", /^(user|human)$/i],
  ["assistant", /^(assistant|ai|model|gpt|bot)$/i],
  ["system", /^(system|developer)$/i],
  ["tool", /^(tool|function|ipython|observation|(tool|function)[-_ ]?(result|response|output)s?)$/i],
];
/** Names under which a person joins a group chat. */
const PERSON = /^(user|human|customer|example_user|user[-_ ]?proxy(_?agent)?)$/i;

/** Who wrote a message. */
export interface Author {
  /** The standard role that the message is read under. */
  role: string;
  /** The agent that wrote it, if one did. */
  agent?: string;
  /** Whom it names as its recipient, as in `desk (-> records)`. */
  to?: string;
  /** It is marked as reasoning, as in `desk (thought)`. */
  isThought?: boolean;
  /** The log shows it as something that another agent received. */
  isFromPeer?: boolean;
  /** The name on a `user` message. */
  userName?: string;
}

function authorOf(message: Json, isNamedByRole: boolean): Author | undefined {
  if (!isObject(message) || typeof message.role !== "string") return undefined;
  const name = stringOf(message.name);
  // Among roles that are names, `Assistant` is one more name.
  const role = isNamedByRole && message.role === "Assistant" ? undefined : standardRole(message.role);
  if (role === "assistant") return { role, agent: name ?? ASSISTANT };
  if (role) return { role, userName: role === "user" && name && !PERSON.test(name) ? name : undefined };
  // Left as it is, such a role is refused. Read as a name, it would hide a call.
  if (/^\s*$|^(tool|function)[-_ ]?(call|use)s?$/i.test(message.role)) return { role: message.role };
  const [, agent = message.role, note = ""] = /^([^(]*[^(\s]) ?\((.*)\)$/.exec(message.role) ?? [];
  const to = /^(?:->|→|to )\s*(\S.*)$/.exec(note)?.[1];
  return {
    role: "assistant",
    agent,
    to: to !== undefined && PERSON.test(to) ? USER : to,
    isThought: /^(thought|thinking|reasoning)$/i.test(note),
    isFromPeer: true,
  };
}

function standardRole(role: string): string | undefined {
  return STANDARD_ROLES.find(([, pattern]) => pattern.test(role))?.[0];
}

/**
 * The author of each message. A group chat that is logged from one member's side gives the other members the role
 * `user` and a name, but a person may have a name too. It is an agent's if the log or the policy says so.
 */
export function authorsOf(
  messages: Json[],
  members: string[],
  { agents }: ReadOptions,
  transcript: Transcript,
): (Author | undefined)[] {
  const isNamedByRole = messages.some(
    (each) => isObject(each) && typeof each.role === "string" && !standardRole(each.role),
  );
  const authors = messages.map((message) => authorOf(message, isNamedByRole));
  const known = new Set([...members, ...authors.flatMap((author) => author?.agent ?? [])]);
  const names = new Set(authors.flatMap((author) => author?.userName ?? []));
  const mayBeGroup = names.size > 1 || [...known].some((name) => name !== ASSISTANT);
  const isAgent = (name: string): boolean =>
    known.has(name) || (agents === "all" ? mayBeGroup : Boolean(agents?.has(name)));
  for (const name of mayBeGroup ? names : []) {
    if (!isAgent(name))
      transcript.gap(
        `${UNKNOWN_SPEAKER} ${name}`,
        "it was taken for the user. If it is an agent, add it to the policy's roles",
      );
  }
  return authors.map((author) =>
    author?.userName && isAgent(author.userName)
      ? { role: "assistant", agent: author.userName, isFromPeer: true }
      : author,
  );
}
