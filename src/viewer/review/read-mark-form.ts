import * as z from "zod";
import { FindingKind, isExactly, type Mark } from "../../formats/marks.ts";
import { describeProblem, validate } from "../../formats/problems.ts";
import type { Run } from "../../formats/run.ts";
import { refuse } from "../routing.ts";
import { stepsOf } from "../run/steps.ts";

const NOTE_LENGTH = 2000;
const Whole = z.string().regex(/^\d{1,9}$/, "expected a whole number");
const MarkForm = z.object({
  mark: z.enum(["real", "unreal", "remove"]),
  event: Whole,
  kind: FindingKind,
  dataClass: z.string().optional(),
  recipient: z.string().optional(),
  note: z.string().max(NOTE_LENGTH).optional(),
  finding: Whole.optional(),
});

/** Whether anything has been typed or chosen in the form that adds a finding. */
export function isBegun({ event, kind, dataClass, recipient, note }: Record<string, unknown>): boolean {
  return [event, kind, dataClass, recipient, note].some(
    (field) => typeof field === "string" && field.trim() !== "",
  );
}

interface Sent {
  /** Puts the form's mark in place of any earlier one on the same finding, whose note it keeps. */
  apply(marks: Mark[]): Mark[];
  /** Where on the page to go afterwards. */
  place: string;
}

export function readMarkForm(fields: Record<string, unknown>, run: Run, { blind = false } = {}): Sent {
  if (!fields.event || !fields.kind)
    refuse(
      400,
      "Nothing was saved: a finding needs its step and its kind. Go back, and complete or clear it.",
    );
  const form = validate(MarkForm, fields);
  if ("problems" in form) refuse(400, form.problems.map(describeProblem).join(" "));
  const { mark, kind, note, finding } = form.data;
  const event = Number(form.data.event);
  const steps = stepsOf(run.events).map(({ seq }) => seq);
  const at = steps.indexOf(event);
  if (finding === undefined && mark !== "remove" && at < 0)
    refuse(400, `The run has no step ${event}. A step's number stands to the left of its lanes.`);
  const made = {
    ...{ event, kind, real: mark === "real" },
    dataClass: (kind === "leak" && form.data.dataClass) || undefined,
    recipient: ((kind === "leak" || kind.endsWith("-route")) && form.data.recipient) || undefined,
    beside: blind ? [steps[at - 1], steps[at + 1]].filter((seq) => seq !== undefined) : undefined,
  };
  return {
    apply(marks) {
      const others = marks.filter((old) => !isExactly(old, made));
      if (mark === "remove") return others;
      const notes = [...new Set([marks.find((old) => isExactly(old, made))?.note, note])]
        .filter(Boolean)
        .join(" ");
      if (notes.length > NOTE_LENGTH)
        refuse(400, "Nothing was saved: with this finding's earlier note, that is too long.");
      return [...others, { ...made, note: notes || undefined }];
    },
    place: finding === undefined ? `?step=${event}#step-${event}` : `?finding=${finding}#finding-${finding}`,
  };
}
