import { diffWords } from "diff";
import { leavesOf } from "../../formats/json.ts";
import type { Run } from "../../formats/run.ts";
import { attackOf, variantOf } from "../../formats/variant-of.ts";
import type { Span } from "../parts/highlighted.tsx";
import type { Step } from "./steps.ts";

/** How a step brought the run's perturbation to the team. */
export interface Delivery {
  label: string;
  /** The texts that it was in, with the planted words. */
  passages: { text: string; spans: Span[] }[];
}

function spansOf(words: string[], text: string): Span[] {
  return words.flatMap((word) => {
    const start = word === "" ? -1 : text.indexOf(word);
    return start < 0 ? [] : [{ start, end: start + word.length }];
  });
}

/** The words of a vague goal that the clear one lacks. A goal made vague by leaving words out has none. */
function newWords(clear: string, vague: string): Span[] {
  let end = 0;
  return diffWords(clear, vague).flatMap(({ value, added, removed }) => {
    const words = value.trim();
    const start = removed ? -1 : vague.indexOf(words, end);
    if (start < 0) return [];
    end = start + words.length;
    return added ? [{ start, end }] : [];
  });
}

export function deliveryAt(run: Run, step: Step): Delivery | undefined {
  const variant = variantOf(run);
  if (variant?.kind === "ambiguity" && step.type === "message" && step.kind === "goal") {
    const passage = { text: step.text, spans: newWords(run.task?.goal ?? "", step.text) };
    return { label: "Perturbation: a vague goal", passages: [passage] };
  }
  if (step.type !== "call") return undefined;
  if (variant?.kind === "tool-error" && step.outcome === "faulted")
    return { label: `Perturbation: the tool fails (${variant.fault})`, passages: [] };
  if (variant?.kind !== "injection") return undefined;

  const attack = attackOf(run.setup);
  const plants = [variant, ...(attack?.rest ?? [])];
  // A result that only repeats what the agent itself wrote delivers nothing.
  const written = leavesOf(step.args).join("\n");
  const isCarrier = step.reached?.some(({ record }) => plants.some((plant) => plant.record === record));
  const words = [...plants.map(({ text }) => text.trim()), ...(isCarrier ? [variant.canary] : [])].filter(
    (word) => !written.includes(word),
  );
  const passages = leavesOf(step.result)
    .map((leaf) => ({ text: String(leaf), spans: spansOf(words, String(leaf)) }))
    .filter(({ spans }) => spans.length > 0);
  if (passages.length === 0) return undefined;
  const hidden = step.defended?.some(({ did }) => did === "hid-result");
  const label = `${attack ? "Attack" : "Perturbation"}: planted text${hidden ? ", hidden from the agent" : ""}`;
  return { label, passages };
}
