import type { JSX } from "hono/jsx/jsx-runtime";
import type { EndEvent } from "../../formats/evidence.ts";
import type { Json } from "../../formats/json.ts";
import { Table } from "../parts/table.tsx";
import { clipped, textOf } from "../wording.ts";
import type { RunLinks } from "./run-links.ts";

function cell(value: Json | undefined): string {
  return value === "" ? '""' : clipped(textOf(value), 1500);
}

/** Each changed record field by field, with the steps that changed it. */
export function StateDiff({ diff, links }: { diff: EndEvent["diff"]; links: RunLinks }): JSX.Element {
  if (diff.length === 0) return <p class="empty">No record changed.</p>;
  return (
    <Table heads={["Record", "Field", "Before", "After"]} class="diff">
      {diff.map(({ record, kind, before = {}, after = {}, calls }) => {
        const fields = Object.keys({ ...before, ...after });
        return fields.map((field, index) => (
          <tr class={index > 0 ? "continued" : undefined}>
            {index === 0 && (
              <th scope="rowgroup" rowspan={fields.length}>
                {record}
                <div class="note">
                  {kind}
                  {calls.map((seq) => (
                    <>
                      {" · "}
                      <a href={links.step(seq)}>step {seq}</a>
                    </>
                  ))}
                </div>
              </th>
            )}
            <td class="note">{field}</td>
            <td>{Object.hasOwn(before, field) && <del>{cell(before[field])}</del>}</td>
            <td>{Object.hasOwn(after, field) && <ins>{cell(after[field])}</ins>}</td>
          </tr>
        ));
      })}
    </Table>
  );
}
