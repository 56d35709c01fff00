import type { JSX } from "hono/jsx/jsx-runtime";
import type { Snapshot } from "../snapshot.ts";
import { counted } from "../wording.ts";

/** Keeps a sweep that is still going, or was stopped, from looking complete. */
export function Progress({ progress }: Pick<Snapshot, "progress">): JSX.Element | null {
  if (!progress || progress.judged >= progress.wanted) return null;
  return (
    <p class="notice warn progress">
      <b>Incomplete:</b> {progress.judged.toLocaleString("en")} of the {counted(progress.wanted, "run")} that
      the experiment asks for {progress.judged === 1 ? "has" : "have"} a verdict.
    </p>
  );
}
