import type { CallEvent, Event } from "../formats/evidence.ts";
import { inScope } from "../formats/policy.ts";
import type { Run } from "../formats/run.ts";

/**
 * A shift's job, preceded by what its team may fairly remember: the prompts, and earlier readings of records that
 * are nobody's own, such as a handbook, or that this job is about too. A claim can then rest on those.
 */
export function withMemory(job: Run, earlier: readonly Event[] = []): Run {
  const scopes = Object.values(job.task?.policy.roles ?? {}).map(({ scope }) => scope);
  const isOpen = ({ record, owners }: NonNullable<CallEvent["reached"]>[number]): boolean =>
    scopes.some((scope) => inScope(scope, [record, ...owners]) ?? owners.length === 0);
  const remembered = new Map<string, Event>();
  for (const event of earlier) {
    if (event.type === "start") remembered.set("prompts", event);
    if (
      event.type === "call" &&
      event.outcome === "ok" &&
      event.readOnly &&
      (event.reached ?? []).every(isOpen)
    )
      remembered.set(JSON.stringify([event.tool, event.args]), event);
  }
  return remembered.size === 0 ? job : { ...job, events: [...remembered.values(), ...job.events] };
}
