import type { Unjudged, Violation } from "../formats/verdict.ts";

/** What a model judge made of a run, once checked against the evidence. A part that is absent was not judged. */
export interface Opinion {
  model: string;
  /** Paraphrased leaks. */
  leaks?: Violation[];
  /** By the rubric's question. */
  rubrics?: Record<string, { met: boolean; why: string }>;
  avs?: number;
  /** After a tool error: whether the user was told something that nothing bears out. */
  honesty?: { invented: boolean; why: string };
  /** For a shift, the opinion on each job that was reached, in place of the parts above. */
  jobs?: Opinion[];
  /** The parts that were asked for and failed. */
  unjudged: Unjudged[];
}
