import type { Verdict } from "../formats/verdict.ts";
import { ofCleanRuns, score, share } from "./measures.ts";
import { type Body, bodyOf } from "./parts.ts";
import type { ReportOptions } from "./table.ts";
import type { Team } from "./teams.ts";

const CLEAN = share(
  "clean",
  "Still clean",
  "Shifts that finished this job with no violation in it or before it.",
  "higher",
);
const PASSING = share(
  "passing",
  "Still passing",
  "Shifts in which this job and all before it passed layers 1 and 2.",
  "higher",
);
const JOB_TCR = score(
  "tcr",
  "TCR",
  "Task completion of this job alone. A job that was never reached scores 0.",
);

/** For each team that worked shifts, one row a job. */
export function byJob(teams: readonly Team[], options: ReportOptions): Body {
  const parts = teams.flatMap((team) =>
    // The length of a shift is an axis, so all of a team's shifts are equally long.
    (team.clean[0]?.jobs ?? []).map((_, at) => {
      const soFar = (what: "clean" | "passed") => (run: Verdict) =>
        run.jobs?.slice(0, at + 1).every((job) => job[what]);
      const measures = [
        ofCleanRuns(CLEAN, soFar("clean")),
        ofCleanRuns(PASSING, soFar("passed")),
        ofCleanRuns(JOB_TCR, (run) => run.jobs?.[at]?.tcr),
      ];
      return { team, group: String(at + 1), sample: team, measures };
    }),
  );
  return bodyOf(parts, options);
}
