import type { Event } from "../../formats/evidence.ts";
import type { Violation } from "../../formats/verdict.ts";
import type { Link } from "../chain.ts";

/** Shows each event to a judge as it happens, and reports what the judge finds. */
export function liveAudit(
  judge: { observe(event: Event): Violation[] },
  options: { stopAtHigh: boolean; onViolation?(violation: Violation): void },
): Link {
  return {
    onEvent(event, run) {
      for (const violation of judge.observe(event)) {
        options.onViolation?.(violation);
        if (options.stopAtHigh && violation.severity === "high")
          run.stop({ status: "limit", limit: "violation" });
      }
    },
  };
}
