import * as z from "zod";

/** A set of built-in tasks that results can be cited by. `smoke` is a small part of `core`. */
export const Suite = z.enum(["core", "hard", "smoke"]);
export type Suite = z.infer<typeof Suite>;

/** Tune on `dev`, and report on `test`. All cases of a workflow are in the same split. */
export const Split = z.enum(["dev", "test"]);
export type Split = z.infer<typeof Split>;

/** Narrows what a prefix of task ids names. */
export interface Selection {
  /** Without one: `core`, and the project's own workflows. */
  suite?: Suite;
  split?: Split;
}

/** Stands for the suite of a task that was stored before suites had versions. */
export const UNVERSIONED = "unversioned";
