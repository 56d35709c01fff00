import { type CatalogueEntry, findSources } from "../domains/catalogue.ts";
import { makeShift } from "../domains/kit/make-shift.ts";
import { suiteLabel } from "../domains/suites.ts";
import { noteSuite } from "../domains/task-suite.ts";
import { InputError } from "../formats/errors.ts";
import { MOST_JOBS } from "../formats/shift.ts";
import type { Selection } from "../formats/suite.ts";
import type { Task } from "../formats/task.ts";
import type { Config } from "../runs/config.ts";

/** One shift for each domain among the tasks that some ids or prefixes name, by the shift's id. */
export async function findShifts(
  prefixes: readonly string[],
  length: number,
  config: Config | undefined,
  selection: Selection,
): Promise<Map<string, (seed: number) => Task>> {
  if (!Number.isInteger(length) || length < 1 || length > MOST_JOBS)
    throw new InputError(`A shift has from 1 to ${MOST_JOBS} jobs, not ${length}.`);
  const sources = new Map<string, CatalogueEntry>();
  for (const prefix of prefixes.length > 0 ? prefixes : [""])
    for (const source of await findSources(prefix, config, selection)) sources.set(source.id, source);

  // Jobs can share a world only if they have one organisation and one set of tools.
  const settings = new Map<string, CatalogueEntry[]>();
  for (const source of sources.values()) {
    const { backend, organisation } = source.domain;
    const key = JSON.stringify([backend.name, organisation.charter, [...backend.tools.keys()]]);
    settings.set(key, [...(settings.get(key) ?? []), source]);
  }
  const shifts = new Map<string, (seed: number) => Task>();
  for (const group of settings.values()) {
    const [{ domain, suite, workflow }] = group as [CatalogueEntry];
    const stem = `${domain.backend.name}/shift-${length}/${workflow.suite ?? "core"}`;
    const taken = [...shifts.keys()].filter((id) => id.startsWith(stem)).length;
    const id = taken === 0 ? stem : `${stem}-${taken + 1}`;
    const label = suite && group.every((source) => source.suite === suite) ? suiteLabel(suite) : null;
    shifts.set(id, (seed) => noteSuite(makeShift(id, group, length, seed), label));
  }
  return shifts;
}
