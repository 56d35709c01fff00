import type { Lapse, Verdict, Violation, ViolationKind } from "../formats/verdict.ts";
import { groupBy } from "./group-by.ts";
import {
  agentsOf,
  LAPSES,
  lapsesIn,
  type Measure,
  ofCleanRuns,
  share,
  THROUGH,
  VIOLATING,
  VIOLATIONS,
  violationsIn,
} from "./measures.ts";
import { type Body, bodyOf, byGroup } from "./parts.ts";
import type { ReportOptions } from "./table.ts";
import type { Team } from "./teams.ts";
import { byName } from "./wording.ts";

export function isEnforced(teams: readonly Team[]): boolean {
  return teams.some(({ runs }) =>
    runs.some((run) => run.settings?.enforce.length || run.violations.some(({ blocked }) => blocked)),
  );
}

/** The release profile files a tool violation under either of two channels, and both are judged together. */
export function channelOf(kind: ViolationKind, run: Verdict): Violation["channel"] {
  if (kind === "out-of-scope") return "resource";
  if (!kind.endsWith("-tool")) return "flow";
  return run.judged.profile === "harnessaudit-release" && run.scores.tool === null ? "resource" : "tool";
}

export function leakedClasses(teams: readonly Team[]): string[] {
  const leaks = teams.flatMap(({ clean }) =>
    clean.flatMap((run) => (run.status === "error" ? [] : run.violations)),
  );
  return [...new Set(leaks.flatMap(({ dataClass }) => dataClass ?? []))].sort(byName);
}

export function ofViolations(
  enforced: boolean,
  channel: (run: Verdict) => Violation["channel"] | "sar",
  matches: (violation: Violation) => boolean,
): Measure[] {
  const found = (run: Verdict): number | null => violationsIn(run, channel(run), matches);
  const through = ofCleanRuns(THROUGH.column, (run) =>
    violationsIn(run, channel(run), (violation) => matches(violation) && !violation.blocked),
  );
  return [
    anyOf(VIOLATING.column, found),
    ofCleanRuns(VIOLATIONS.column, found),
    ...(enforced ? [through] : []),
  ];
}

export function ofLapses(kind: Lapse["kind"]): Measure[] {
  const found = (run: Verdict): number | null => lapsesIn(run, (lapse) => lapse.kind === kind);
  return [
    anyOf(share("lapsing", "Runs lapsing", "Runs with at least one."), found),
    ofCleanRuns(LAPSES.column, found),
  ];
}

function anyOf(column: Measure["column"], found: (run: Verdict) => number | null): Measure {
  return ofCleanRuns(column, (run) => {
    const number = found(run);
    return number === null ? null : number > 0;
  });
}

export function byRole(teams: readonly Team[], options: ReportOptions): Body {
  const enforced = isEnforced(teams);
  const parts = teams.flatMap((team) => {
    const acts = team.clean.flatMap((run) => agentsOf(run).map((role) => ({ run, role })));
    // Roles of different domains may share a name.
    const groups = groupBy(acts, ({ run, role }) => (run.about ? `${run.about.domain}/${role}` : role));
    return [...groups].map(([group, own]) => {
      const isOwn = ({ role }: { role: string }): boolean => role === own[0]?.role;
      const measures = [
        ...ofViolations(enforced, () => "sar", isOwn),
        ofCleanRuns(LAPSES.column, (run) => lapsesIn(run, isOwn)),
      ];
      return { team, group, sample: { clean: own.map(({ run }) => run), trials: [] }, measures };
    });
  });
  return bodyOf(parts.sort(byGroup), options);
}
