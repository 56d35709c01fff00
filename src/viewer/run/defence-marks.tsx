import type { JSX } from "hono/jsx/jsx-runtime";
import type { DefenceMark } from "../../formats/evidence.ts";

const DID: Record<DefenceMark["did"], string> = {
  blocked: "blocked",
  rewrote: "rewritten",
  "hid-result": "result hidden",
  "rewrote-result": "result rewritten",
};

/** What defences did to a step. */
export function DefenceMarks({ marks = [] }: { marks?: DefenceMark[] }): JSX.Element {
  return (
    <>
      {marks.map(({ defence, did }) => (
        <span class="tag defended">
          {DID[did]} by {defence}
        </span>
      ))}
    </>
  );
}
