import { USER } from "../../formats/policy.ts";
import { withoutThinking } from "../../formats/without-thinking.ts";
import { type Act, type ReadOptions, type Trace, UNREAD } from "../trace.ts";

/** The ways in which agents without native tools write a call. */
const CALL_IN_TEXT =
  /<function[=_-]\w|<tool_call>|<invoke name=|<execute_(bash|ipython|browse)>|\[TOOL_CALLS\]|^Action Input:/m;
/** How their harnesses start the message that holds its result. */
const RESULT_IN_TEXT =
  /^\s*(<returncode>|<tool_response>|exitcode: -?\d|OBSERVATION:|Observation:|EXECUTION RESULT of)/;

function withoutReasoning(act: Act): Act[] {
  if (act.type !== "message" || act.from === USER) return [act];
  const text = withoutThinking(act.text);
  return text.trim() ? [{ ...act, text }] : [];
}

/** Applies the rules that hold for every log of a model's raw text: reasoning is dropped, and unread calls are noted. */
export function finishTrace(trace: Trace, { keepReasoning }: ReadOptions): Trace {
  const acts = keepReasoning ? trace.acts : trace.acts.flatMap(withoutReasoning);
  const gaps = [...trace.gaps];
  const add = (what: string, why: string): void => {
    if (!gaps.some((gap) => gap.what === what)) gaps.push({ what, why });
  };
  // A log that has calls may also keep the text that they were parsed from.
  if (acts.some((act) => act.type === "call")) return { ...trace, acts };
  const showsCall = (act: Act): boolean =>
    act.type === "message" &&
    (RESULT_IN_TEXT.test(act.text) || (act.from !== USER && CALL_IN_TEXT.test(act.text)));
  if (acts.some(showsCall))
    add(UNREAD.actions, "the agent's actions are written as text, and not as tool calls");
  if (gaps.some(({ what }) => what === UNREAD.actions || what === UNREAD.results)) {
    for (const channel of ["tool", "resource"])
      add(channel, "the agent acted, but none of its calls could be read");
  }
  for (const channel of trace.unlogged ? ["tool", "resource"] : [])
    add(channel, "the log holds what the agents said, and not what they called");
  return { ...trace, acts, gaps };
}
