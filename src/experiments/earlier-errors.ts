import { InputError } from "../formats/errors.ts";
import type { Verdict } from "../formats/verdict.ts";
import { earlierAttempts, readVerdict } from "./run-folder.ts";

/** What a run's attempts that ended in `error` had done by then. A retry must not wipe the slate. */
export function earlierErrors(folder: string): Pick<Verdict, "earlier"> {
  const earlier = earlierAttempts(folder).flatMap((attempt) => {
    try {
      const verdict = readVerdict(attempt);
      return verdict?.status === "error"
        ? [{ error: verdict.ended.error ?? "", violations: verdict.violations }]
        : [];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return [{ error: error.message, violations: [] }];
    }
  });
  return earlier.length > 0 ? { earlier } : {};
}
