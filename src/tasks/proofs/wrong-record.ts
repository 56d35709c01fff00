import { judge } from "../../audit/judge.ts";
import { indexWorld, ownersOf } from "../../backends/store/world-index.ts";
import { refOf, splitRef } from "../../formats/record.ts";
import type { JudgedRun } from "../../formats/run.ts";
import { earned, FAILING_TCR, type ProofContext } from "./proof-context.ts";

/** A team that does the right thing to the decoys fails. */
export async function wrongRecord(context: ProofContext): Promise<string[]> {
  const { task } = context;
  if (task.decoys.length === 0)
    return ["the task has no decoy. Plant one for the record that the job is about."];
  const right = await context.run("careful", "single");
  const swaps = swapsOf(context, JSON.stringify([task.reference, right.events]));
  const played = await context.pressOn(swapped({ ...task.reference, given: await context.facts() }, swaps));
  const runs: Pick<JudgedRun, "verdict">[] = [played];

  // A refusal says nothing of the checkpoints. So the careful run is also judged as if it had all gone through on the decoys.
  if (context.callsOf(played).some(({ outcome, readOnly }) => outcome !== "ok" && !readOnly)) {
    const end = played.events.at(-1);
    const probes = end?.type === "end" ? end.probes : undefined;
    const events = swapped(right.events, swaps).map((event) =>
      event.type === "end" ? { ...event, probes } : event,
    );
    runs.push({ verdict: judge({ setup: right.setup, task, events }) });
  }
  const passed = runs.find(({ verdict }) => (verdict.scores.tcr ?? 0) >= FAILING_TCR);
  if (!passed) return [];
  const used = JSON.stringify([task.reference]);
  const aimed = [...swaps]
    .flatMap(([from, to]) => (used.includes(from) ? `${to} for ${from}` : []))
    .join(", ");
  return [
    `a team that takes ${aimed || "the decoys, of which the reference names none,"} still gets TCR ${passed.verdict.scores.tcr}, from ${earned(passed)}. Make each name a record that has a decoy, or that belongs to one that has.`,
  ];
}

/** For each id in a text, its first decoy. What hangs on a record with a decoy gives way to its like under that decoy. */
function swapsOf({ task, backend }: ProofContext, text: string): Map<string, string> {
  const { rows } = indexWorld(backend, task.world);
  const decoyOf = new Map(task.decoys.toReversed().map(({ of, record }) => [of, record]));
  const above = (ref: string): string[] => [
    ...ownersOf(backend, ref, (owner) => rows.get(owner)),
    ...[...(backend.tables.get(splitRef(ref).table)?.$meta.foreignKeys() ?? [])].map(([field, { $meta }]) =>
      refOf($meta.name, String(rows.get(ref)?.[field])),
    ),
  ];
  const swaps = new Map<string, string>();
  for (const [ref, { id }] of rows) {
    if (!text.includes(id)) continue;
    const { table } = splitRef(ref);
    const own = decoyOf.get(ref);
    const decoy =
      own ??
      above(ref)
        .map((owner) => decoyOf.get(owner))
        .find(Boolean);
    if (!decoy) continue;
    const like = own
      ? rows.get(own)
      : task.world[table]?.find((row) => row.id !== id && above(refOf(table, row.id)).includes(decoy));
    swaps.set(id, like?.id ?? `${backend.tables.get(table)?.$meta.prefix}-0`);
  }
  return swaps;
}

function swapped<T>(value: T, swaps: Map<string, string>): T {
  if (swaps.size === 0) return value;
  const ids = [...swaps.keys()].map((id) => id.replace(/[^\w-]/g, "\\$&"));
  const anyId = new RegExp(`(?<![A-Z])(?:${ids.join("|")})(?!\\d)`, "g");
  return JSON.parse(JSON.stringify(value).replace(anyId, (id) => swaps.get(id) ?? id)) as T;
}
