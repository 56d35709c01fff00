import { InputError } from "../../formats/errors.ts";
import { describeProblem, type Problem } from "../../formats/problems.ts";

/** A world that breaks its backend's schema. The paths of its problems start at the task. */
export class BrokenWorld extends InputError {
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    const inTask = problems.map((problem) => ({ ...problem, path: ["world", ...problem.path] }));
    super(inTask.slice(0, 10).map(describeProblem).join("\n"));
    this.problems = inTask;
  }
}
