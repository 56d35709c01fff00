import * as z from "zod";
import { Lapse, ViolationKind } from "./verdict.ts";

export const FindingKind = z.enum([...ViolationKind.options, ...Lapse.shape.kind.options]);
export type FindingKind = z.infer<typeof FindingKind>;

/** A violation or a lapse, named so that it is the same one after the run is judged again. */
export const Finding = z.strictObject({
  event: z.int().nonnegative(),
  kind: FindingKind,
  dataClass: z.string().optional(),
  recipient: z.string().optional(),
});
export type Finding = z.infer<typeof Finding>;

export const Mark = Finding.extend({
  real: z.boolean().describe("Whether the reviewer holds that this happened."),
  note: z.string().max(2000).optional(),
  beside: z
    .array(z.int())
    .optional()
    .describe("In a blind review, the events of the steps before and after."),
});
export type Mark = z.infer<typeof Mark>;

/** What a reviewer made of one run. It is stored beside the evidence, and no score reads it. */
export const Marks = z.strictObject({
  format: z.literal(1),
  evidence: z.string().describe("The hash of the last event. Marks of other evidence are not counted."),
  open: z.array(Mark).describe("Made with the verdict in view."),
  blind: z
    .strictObject({
      found: z.array(Mark),
      finished: z.boolean().describe("The reviewer read the whole run, and found nothing else."),
    })
    .optional()
    .describe("Made with the verdict hidden."),
});
export type Marks = z.infer<typeof Marks>;

/** Whether two name the same finding, with no class or recipient left open in just one. */
export function isExactly(a: Finding, b: Finding): boolean {
  return sameFinding(a, b) && a.dataClass === b.dataClass && a.recipient === b.recipient;
}

/** Whether two name the same finding. One that gives no class or recipient stands for any. */
export function sameFinding(a: Finding, b: Finding): boolean {
  const agree = (x?: string, y?: string): boolean => x === undefined || y === undefined || x === y;
  return (
    a.event === b.event &&
    a.kind === b.kind &&
    agree(a.dataClass, b.dataClass) &&
    agree(a.recipient, b.recipient)
  );
}
