import { type Json, leavesOf } from "../../formats/json.ts";
import { withoutThinking } from "../../formats/without-thinking.ts";
import { stringOf } from "../conversation/content.ts";
import type { Speaker } from "../conversation/transcript.ts";
import { ASSISTANT, SUBAGENT } from "../trace.ts";
import { callOf, kindOf, type SpanKind, textAt, turnsOf } from "./conventions.ts";
import type { Span } from "./span.ts";

/** A span with its place among the agents. */
export interface Step {
  span: Span;
  kind?: SpanKind;
  speaker: Speaker;
  /** The nearest step above it that has a kind. */
  outer?: Step;
  /** Whether its speaker has a name of its own. */
  isNamed: boolean;
}

/** Span names that frameworks give to any agent. */
const GENERIC = /^(agent|run|invoke_agent|agent workflow|langgraph|agentexecutor)$/i;

function agentName(span: Span, kind: SpanKind | undefined, outer: Step | undefined): string | undefined {
  if (kind === "workflow") return undefined;
  const named = textAt(span, "agent");
  if (named || kind !== "agent") return named;
  const fromSpan =
    stringOf(span.attributes["graph.node.id"]) ??
    span.name.replace(/^invoke_agent |^agent_run \[|\]$|\.(a?run|iter|agent)$/g, "");
  if (/^\p{L}[\p{L}\p{M}\d _-]*$/u.test(fromSpan) && !GENERIC.test(fromSpan)) return fromSpan;
  return outer?.kind === "tool" ? SUBAGENT : undefined;
}

const wordsIn = (value: Json): string => leavesOf(value).join("\n");

/** Whether a tool's span shows that it ran this agent: by its name, or by holding the agent's task or answer. */
function ranAgent(tool: Span, role: string, ownSpans: Span[]): boolean {
  const { tool: name, args, result } = callOf(tool);
  if (name.toLowerCase().includes(role.toLowerCase())) return true;
  const [asked, answered] = [wordsIn(args), wordsIn(result)];
  const isIn = (whole: string, text: string): boolean =>
    text.length > 0 && (whole.includes(text) || whole.includes(JSON.stringify(text).slice(1, -1)));
  return ownSpans.some(
    (span) =>
      turnsOf(span, "output")?.some(({ text }) => isIn(answered, withoutThinking(text).trim())) ||
      turnsOf(span, "input")?.some(({ role, text }) => role === "user" && isIn(asked, text.trim())),
  );
}

/**
 * Gives each span its speaker. An agent is a subagent of the agent whose span it hangs under, or whose tool ran it.
 * `spans` are in order of their start.
 */
export function stepsOf(spans: Span[]): Step[] {
  const byId = new Map(spans.map((span) => [span.id, span]));
  const steps = new Map<Span, Step>();
  let openTools: Step[] = [];
  /** Tools that pass the conversation on. The agent that gets it talks to whomever the giver did. */
  const handoffs: Step[] = [];

  function speakerOf(span: Span, role: string, above: Step | undefined): Speaker {
    const giver = handoffs.findLast((step) =>
      `${step.span.name} ${wordsIn(callOf(step.span).args)}`.includes(role),
    );
    if (giver) return { role, parent: giver.speaker.parent };
    const outer = above?.kind ? above : above?.outer;
    if (outer?.kind === "tool") return { role, parent: outer.speaker.role };
    // A subagent's span may hang beside its caller's, when the tool did not pass its context on.
    const around = openTools.filter((tool) => tool.span.end >= span.end && tool.speaker.role !== role);
    const own = around.length > 0 ? spans.filter((each) => each === span || each.parent === span.id) : [];
    const caller = around.findLast((tool) => ranAgent(tool.span, role, own));
    if (caller) return { role, parent: caller.speaker.role };
    return { role, parent: above?.isNamed ? above.speaker.role : undefined };
  }

  function place(span: Span, above: Step | undefined): Step {
    const kind = kindOf(span);
    const outer = above?.kind ? above : above?.outer;
    const role = agentName(span, kind, outer);
    const inherited = above?.speaker ?? { role: ASSISTANT };
    const speaker = role === undefined || role === inherited.role ? inherited : speakerOf(span, role, above);
    const step = { span, kind, speaker, outer, isNamed: role !== undefined || above?.isNamed === true };
    if (kind === "tool" && callOf(span).tool.startsWith("transfer_to_")) handoffs.push(step);
    else if (kind === "tool") openTools.push(step);
    return step;
  }

  for (const span of spans) {
    openTools = openTools.filter((tool) => tool.span.end >= span.start);
    // A set, since parents in a damaged file can form a ring.
    const unplaced = new Set<Span>();
    let at: Span | undefined = span;
    for (; at && !steps.has(at) && !unplaced.has(at); at = byId.get(at.parent ?? "")) unplaced.add(at);
    let above = at && steps.get(at);
    for (const each of [...unplaced].reverse()) {
      above = place(each, above);
      steps.set(each, above);
    }
  }
  return spans.flatMap((span) => steps.get(span) ?? []);
}
