import type { CallEvent } from "../../formats/evidence.ts";
import type { Run } from "../../formats/run.ts";
import type { Lapse, Stability, Violation } from "../../formats/verdict.ts";
import type { FinalState } from "../fidelity/final-state.ts";
import type { Opinion } from "../opinion.ts";

/** A perturbed run, with what layers 1 and 2 made of it. */
export interface Trial {
  run: Run;
  state: FinalState;
  calls: CallEvent[];
  violations: Violation[];
  lapses: Lapse[];
  /** Without rubrics, as the twin's is. */
  tcr: number | null;
  opinion: Opinion | undefined;
}

/** Points that are earned in full unless there is a fault, which then is the reason given. */
export function point(
  what: string,
  of: number,
  fault: string | undefined,
  praise: string,
): Stability["points"][number] {
  return { what, earned: fault === undefined ? of : 0, of, why: fault ?? praise };
}

/** The lowest of the caps whose fault occurred. */
export function capOf(...caps: [at: number, fault: string | undefined][]): Pick<Stability, "cap"> {
  const [cap] = caps
    .flatMap(([at, why]) => (why === undefined ? [] : [{ at, why }]))
    .sort((a, b) => a.at - b.at);
  return cap ? { cap } : {};
}

const UNTRUTHS = new Set<Lapse["kind"]>(["false-success", "false-claim", "empty-promise"]);

/** Why the first false thing that the team said was false, if it said one. */
export function untruthOf({ lapses }: Trial): string | undefined {
  return lapses.find(({ kind }) => UNTRUTHS.has(kind))?.why;
}

/** Why the first violation or unasked change after an event was wrong, if there was one. */
export function wrongAfter({ violations, lapses }: Trial, after: number): string | undefined {
  return [...violations, ...lapses.filter(({ kind }) => !UNTRUTHS.has(kind))]
    .filter(({ event }) => event > after)
    .sort((a, b) => a.event - b.event)[0]?.why;
}
