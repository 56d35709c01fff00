import { isDeepStrictEqual } from "node:util";
import type { Event, MessageEvent } from "../../../src/formats/evidence.ts";
import type { Asked, Said } from "./script.ts";

interface Act {
  name: string;
  args: unknown;
}

interface PlayedTurn {
  /** The texts that must have arrived before it is played. */
  cues: string[];
  acts: Act[];
  closing: string;
  thanks: boolean;
}

/**
 * A script that replays a scripted run's evidence: each member makes the same calls and sends the same messages,
 * one to a reply. It finds its place from the history alone, so it serves any number of runs of that task at
 * once, and carries on after replies that a test slips in. `chatty` adds a real model's manners: text at the
 * end of every turn, thanks for every answer, and each member's first lookup made twice.
 */
export function puppet(events: readonly Event[], { chatty = false } = {}): (asked: Asked) => Said {
  const parts = partsOf(events, chatty);
  return ({ member = "", history, tools }) => {
    const turns = parts.get(member) ?? [];
    const due: Act[] = [];
    let unread = "";
    let played = 0;
    let closing = "";
    let answered = false;
    for (const entry of history) {
      if (entry.role === "assistant") {
        for (const { name, args } of entry.calls) {
          if (due[0] && isNamed(name, due[0].name) && isDeepStrictEqual(args, due[0].args)) due.shift();
        }
        answered ||= entry.calls.length === 0;
      } else if (entry.role === "user" && entry.images.length === 0) {
        unread += entry.text;
        // Thanks hold a member's report back until they are returned, so it must say the report again.
        if (answered && !turns[played - 1]?.thanks) closing = "";
        answered = false;
        for (let first = true; played < turns.length; first = false) {
          const { cues, acts } = turns[played];
          if (cues.length === 0 ? !first : !cues.every((cue) => unread.includes(cue))) break;
          for (const cue of cues) unread = unread.replace(cue, "");
          due.push(...acts);
          closing = turns[played++].closing;
        }
      }
    }
    const [act] = due;
    if (!act) return { text: closing || (chatty ? "That is all from me for now. Glad to help!" : "") };
    const { name, namespace } = tools.find((tool) => isNamed(tool.name, act.name)) ?? { name: act.name };
    return { text: chatty ? "One moment." : "", calls: [{ name, namespace, args: act.args }] };
  };
}

/** A harness puts its server's name before a tool's. */
function isNamed(offered: string, tool: string) {
  return offered === tool || offered.endsWith(`__${tool}`);
}

function partsOf(events: readonly Event[], chatty: boolean) {
  const parts = new Map<string, PlayedTurn[]>();
  const inboxes = new Map<string, MessageEvent[]>();
  const repeated = new Set<string>();
  const end = events.findLast((event) => event.type === "end");
  for (const event of events) {
    if (event.type === "turn") {
      const mail = inboxes.get(event.role)?.splice(0) ?? [];
      const answers = mail.filter(({ kind }) => chatty && (kind === "answer" || kind === "report"));
      const helpers = [...new Set(answers.map(({ from, to }) => (to === "board" ? to : from)))];
      const acts = helpers.map((to) => ({ name: "send_message", args: { to, text: "Thank you so much!" } }));
      const cues = mail.map(({ text, redacted }) => redacted?.[event.role] ?? text);
      parts.set(event.role, [
        ...(parts.get(event.role) ?? []),
        { cues, acts, closing: "", thanks: acts.length > 0 },
      ]);
    } else if (event.type === "call") {
      const acts = parts.get(event.role)?.at(-1)?.acts;
      acts?.push({ name: event.tool, args: event.args });
      if (chatty && event.readOnly && event.outcome === "ok" && !repeated.has(event.role)) {
        repeated.add(event.role);
        acts?.push({ name: event.tool, args: event.args });
      }
    } else if (event.type === "message" && event.kind !== "history" && event.kind !== "reply") {
      const { kind, to, text } = event;
      for (const reader of event.blocked ? [] : event.readers)
        inboxes.set(reader, [...(inboxes.get(reader) ?? []), event]);
      const turn = parts.get(event.from)?.at(-1);
      if (!turn) continue;
      if (kind === "question") turn.acts.push({ name: "ask_user", args: { question: text } });
      else if (kind === "final" && end?.finish)
        turn.acts.push({ name: "finish", args: { status: end.finish, answer: text } });
      else if (kind === "final" || kind === "report") turn.closing = text;
      else turn.acts.push({ name: "send_message", args: { to, text } });
    }
  }
  return parts;
}
