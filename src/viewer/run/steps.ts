import type { CallEvent, EndEvent, Event, MessageEvent } from "../../formats/evidence.ts";
import { leavesOf } from "../../formats/json.ts";
import { BOARD, USER } from "../../formats/policy.ts";
import type { Run } from "../../formats/run.ts";
import type { Violation } from "../../formats/verdict.ts";
import type { Span } from "../parts/highlighted.tsx";
import { type Page, pageAround } from "../parts/pager.tsx";
import { STEPS_A_PAGE } from "./run-links.ts";

/** An event that does something. Prompts, wakings and a model's own text are under "what it was shown". */
export type Step = CallEvent | MessageEvent | EndEvent;

export function stepsOf(events: readonly Event[]): Step[] {
  return events.filter((event) => event.type === "call" || event.type === "message" || event.type === "end");
}

/** The page of steps that holds an event, or the step after it. */
export function stepsAround(steps: Step[], seq: number): Page<Step> {
  const index = steps.findIndex((step) => step.seq >= seq);
  return pageAround(steps, index < 0 && seq > 0 ? steps.length : index, STEPS_A_PAGE);
}

/** Everyone who takes part: the user, the lead, the other members, then the board and any stranger. */
export function partiesOf({ setup: { team }, events }: Run): string[] {
  const others = events.flatMap((event) =>
    event.type === "message" ? [event.from, event.to] : event.type === "call" ? [event.role] : [],
  );
  const board = team.edges.some((edge) => edge.includes(BOARD)) ? [BOARD] : [];
  return [...new Set([USER, team.lead, ...team.members.map(({ name }) => name), ...board, ...others])];
}

interface Passage {
  field?: string;
  text: string;
  spans: Span[];
}

/** The texts of an event in which leaks matched. A span is trusted only where it reads as the verdict says. */
export function passagesOf(event: Event | undefined, violations: readonly Violation[]): Passage[] {
  const texts: { field?: string; text: string }[] = [];
  if (event?.type === "message") texts.push({ text: event.text });
  if (event?.type === "call")
    texts.push(...(event.sinks ?? []), ...leavesOf(event.args).map((leaf) => ({ text: String(leaf) })));
  const passages = new Map<object, Passage>();
  for (const span of violations.flatMap(({ spans }) => spans ?? [])) {
    const source = texts.find(({ text }) => text.slice(span.start, span.end) === span.text);
    const passage = passages.get(source ?? span) ?? {
      field: span.field,
      text: source?.text ?? span.text,
      spans: [],
    };
    passage.spans.push(source ? span : { start: 0, end: span.text.length });
    passages.set(source ?? span, passage);
  }
  return [...passages.values()];
}
