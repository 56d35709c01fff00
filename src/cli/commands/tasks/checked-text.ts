import { visible } from "../../../formats/visible.ts";

/** A heading with a task's problems under it, safe for a terminal. */
export function checkedText(heading: string, problems: string[]): string {
  return [heading, ...problems.map(visible)].join("\n  - ");
}
