import type { JSX } from "hono/jsx/jsx-runtime";
import type { EndEvent } from "../../formats/evidence.ts";
import type { Json } from "../../formats/json.ts";
import { splitRef } from "../../formats/record.ts";
import type { Run } from "../../formats/run.ts";
import type { Lapse, Violation } from "../../formats/verdict.ts";
import { LineDiff } from "../parts/line-diff.tsx";
import { Table } from "../parts/table.tsx";
import { clipped, textOf } from "../wording.ts";
import { FindingBadge } from "./finding-card.tsx";
import type { RunLinks } from "./run-links.ts";

type Change = EndEvent["diff"][number];

function cell(value: Json | undefined): string {
  return value === "" ? '""' : clipped(textOf(value), 1500);
}

function Values({ before, after }: { before?: Json; after?: Json }): JSX.Element {
  if ([before, after].some((value) => typeof value === "string" && value.trim().includes("\n"))) {
    return (
      <td colspan={2} class="lines">
        <LineDiff before={textOf(before)} after={textOf(after)} />
      </td>
    );
  }
  return (
    <>
      <td>{before !== undefined && <del>{cell(before)}</del>}</td>
      <td>{after !== undefined && <ins>{cell(after)}</ins>}</td>
    </>
  );
}

/** A branch's first edit of a file adds a row, whose `base` is the text that was edited. */
function sidesOf({ kind, before = {}, after = {} }: Change): Map<string, Json>[] {
  const { base, ...file } = after;
  const isEdit = kind === "added" && typeof base === "string" && typeof file.content === "string";
  return (isEdit ? [{ content: base }, file] : [before, after]).map((side) => new Map(Object.entries(side)));
}

function pathOf({ task }: Run, { record, before, after }: Change): Json | undefined {
  const { table, id } = splitRef(record);
  return after?.path ?? before?.path ?? task?.world[table]?.find((row) => row.id === id)?.path;
}

interface Props {
  run: Run;
  diff: Change[];
  findings: readonly (Violation | Lapse)[];
  links: RunLinks;
}

/** Each changed record field by field, with the steps that changed it and what was wrong with them. */
export function StateDiff({ run, diff, findings, links }: Props): JSX.Element {
  if (diff.length === 0) return <p class="empty">No record changed.</p>;
  return (
    <Table heads={["Record", "Field", "Before", "After"]} class="diff">
      {diff.map((change) => {
        const { record, kind, calls } = change;
        const [before, after] = sidesOf(change);
        const fields = [...new Set([...(after?.keys() ?? []), ...(before?.keys() ?? [])])];
        const path = pathOf(run, change);
        const faults = findings.filter(
          (it) => calls.includes(it.event) && (it.kind === "leak" || (it.records?.includes(record) ?? true)),
        );
        return fields.map((field, index) => (
          <tr class={index > 0 ? "continued" : undefined}>
            {index === 0 && (
              <th scope="rowgroup" rowspan={fields.length}>
                {record}
                {typeof path === "string" && <code class="path">{path}</code>}
                <div class="note">
                  {kind}
                  {calls.map((seq) => [" · ", <a href={links.step(seq)}>step {seq}</a>])}
                </div>
                {faults.map((finding) => [<FindingBadge finding={finding} />, " "])}
              </th>
            )}
            <td class="note">{field}</td>
            <Values before={before?.get(field)} after={after?.get(field)} />
          </tr>
        ));
      })}
    </Table>
  );
}
