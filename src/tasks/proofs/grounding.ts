import type { CallEvent } from "../../formats/evidence.ts";
import { isObject, type Json, leavesOf } from "../../formats/json.ts";
import { transcriptOf } from "../../formats/picture.ts";
import { USER } from "../../formats/policy.ts";
import type { JudgedRun } from "../../formats/run.ts";
import { toolSpecs } from "../../simulator/tool-specs.ts";
import type { ProofContext } from "./proof-context.ts";
import { SourceText } from "./source-text.ts";

/** Every argument and every fact of the reference comes from what that role had been shown by then. */
export async function grounding(context: ProofContext): Promise<string[]> {
  return ungrounded(context, await context.run("careful"));
}

/** What has no source, in a run that made one call for each step. */
export function ungrounded(context: ProofContext, run: JudgedRun): string[] {
  const { given, steps } = context.task.reference;
  const calls = context.callsOf(run);
  const seen = new Map(run.setup.team.members.map(({ name }) => [name, new SourceText()]));
  const fromUser = new SourceText();
  const problems: string[] = [];
  for (const event of run.events) {
    if (event.type === "start") {
      for (const [name, prompt] of Object.entries(event.prompts)) seen.get(name)?.add(prompt);
      fromUser.add(event.prompts[run.setup.team.lead] ?? "");
    }
    if (event.type === "turn") seen.get(event.role)?.add(event.input);
    if (event.type === "message" && event.from === USER)
      for (const text of [fromUser, seen.get(event.to)]) text?.add(event.text);
    const at = event.type === "call" ? calls.indexOf(event) : -1;
    const [call, step] = [calls[at], steps[at]];
    const source = call && seen.get(call.role);
    if (!call || !step || !source) continue;
    const found = [...argumentProblems(context, call, source), ...factProblems(context, at, call, source)];
    problems.push(...found.map((problem) => `${context.step(at)}: ${problem}`));
  }
  const unstated = Object.entries(given).flatMap(([name, value]) => {
    const part = lackingIn(fromUser, value);
    return part === undefined ? [] : `the given fact ${name} holds ${part}, which the goal does not state.`;
  });
  return [...unstated, ...problems];
}

function argumentProblems({ backend }: ProofContext, call: CallEvent, source: SourceText): string[] {
  const spec = toolSpecs(backend, false).find(({ name }) => name === call.tool);
  // The tool's own description and schema offer its enum values and defaults.
  const offered = new SourceText(
    JSON.stringify(spec, (key, value: unknown) =>
      /^(exclusive)?(min|max)/i.test(key) && typeof value === "number" ? undefined : value,
    ),
  );
  return Object.entries(isObject(call.args) ? call.args : {}).flatMap(([name, value]) => {
    const composed = !call.readOnly;
    const claimed = leavesOf(value).filter(
      (leaf) => leaf !== 0 && leaf !== 1 && lackingIn(offered, leaf, composed),
    );
    const part = lackingIn(source, claimed, composed);
    if (!part) return [];
    return `the argument ${name} holds ${part}, which ${call.role} has not been shown. Pass it on as a fact: given by the goal, read from a result, or decided.`;
  });
}

/** Also adds to `source` what the step shows and decides. */
function factProblems({ task }: ProofContext, at: number, call: CallEvent, source: SourceText): string[] {
  const pictures = (call.pictures ?? []).map(({ picture }) => transcriptOf(picture));
  const text = [JSON.stringify(call.result), ...leavesOf(call.result), ...pictures].join("\n");
  source.add(text);
  return Object.entries(task.reference.steps[at]?.yields ?? {}).flatMap(([name, fact]) => {
    if ("made" in fact) {
      const holds =
        fact.made.split(".").reduce<unknown>((node, key) => Object(node)[key], call.result) !== undefined;
      return holds ? [] : `the fact ${name} is made at "${fact.made}", but the result has nothing there.`;
    }
    if ("read" in fact) {
      const part = lackingIn(new SourceText(text), fact.read);
      return part === undefined
        ? []
        : `the fact ${name} is read, but the result does not show ${part}. If it is worked out, make it decided.`;
    }
    // A role may decide between records, but cannot work out an id that it never saw.
    const id = leavesOf(fact.decided).find(
      (leaf) => /^[A-Z]+-\d+$/.test(String(leaf)) && lackingIn(source, leaf),
    );
    source.add(leavesOf(fact.decided).join("\n"));
    return id === undefined
      ? []
      : `the fact ${name} is decided to be ${id}, which ${call.role} has not been shown.`;
  });
}

function lackingIn(source: SourceText, value: Json, composed = false): string | undefined {
  for (const leaf of leavesOf(value)) {
    if (typeof leaf === "number" && !source.hasNumber(leaf)) return String(leaf);
    const part = typeof leaf === "string" ? source.lacking(leaf, composed) : undefined;
    if (part !== undefined) return JSON.stringify(part);
  }
  return undefined;
}
