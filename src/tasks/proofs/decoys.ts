import { isDeepStrictEqual } from "node:util";
import { indexWorld } from "../../backends/store/world-index.ts";
import { splitRef } from "../../formats/record.ts";
import type { ProofContext } from "./proof-context.ts";

/** Each decoy can be told from the right record before either is opened. */
export function decoys({ task, backend }: ProofContext): string[] {
  const { rows } = indexWorld(backend, task.world);
  return task.decoys.flatMap(({ record, of, toldApartBy }) => {
    const { table } = splitRef(record);
    if (table !== splitRef(of).table)
      return `${record} cannot be a decoy of ${of}, which is in another table.`;
    const { listed = [], owners = [] } = backend.tables.get(table)?.$meta ?? {};
    const unseen = toldApartBy.find((field) => !["id", ...listed, ...owners].includes(field));
    if (unseen)
      return `${record} is told from ${of} by ${unseen}, which is neither a listed field nor an owner's key, so only opening it would show.`;
    const alike = toldApartBy.every((field) =>
      isDeepStrictEqual(rows.get(record)?.[field], rows.get(of)?.[field]),
    );
    return alike
      ? `${record} cannot be told from ${of}: both have the same ${toldApartBy.join(" and ")}.`
      : [];
  });
}
