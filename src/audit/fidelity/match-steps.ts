import type { CallEvent } from "../../formats/evidence.ts";
import { canonicalJson, type Json, type JsonObject } from "../../formats/json.ts";
import { fill, fixedFacts, type Step, valueOfFact } from "../../formats/reference.ts";
import { holderOf, type Team } from "../../formats/run.ts";
import type { Task } from "../../formats/task.ts";
import { argumentsOf, isMistake } from "../acts.ts";
import { lookupOf, type WorldLookup } from "../world-lookup.ts";

/** Pairs the steps of one reference path with the calls that took them. A call takes at most one step. */
export function matchSteps(task: Task, team: Team, steps: Step[], calls: CallEvent[]): Map<Step, CallEvent> {
  const world = lookupOf(task.world);
  const facts = fixedFacts(task.reference.given, steps);
  const made = new Set<Json>();
  const free = new Set(calls.filter((call) => !isMistake(call) && call.outcome !== "blocked"));
  const matched = new Map<Step, CallEvent>();
  // Needed steps choose first, so that a skipped optional one does not take their call.
  for (const step of [
    ...steps.filter(({ optional }) => !optional),
    ...steps.filter(({ optional }) => optional),
  ]) {
    const member = holderOf(team, step.role);
    const args = fill(step.args, facts);
    const candidates = [...free].filter(
      (call) => call.role === member && call.tool === step.tool && namesSameRecords(world, made, args, call),
    );
    const call = bestOf(candidates, args);
    if (!call) continue;
    free.delete(call);
    matched.set(step, call);
    for (const [name, fact] of Object.entries(step.yields ?? {})) {
      const value = "made" in fact && call.outcome === "ok" ? valueOfFact(fact, call.result) : undefined;
      if (value === undefined) continue;
      facts.set(name, value);
      if (typeof value === "string") made.add(value);
    }
  }
  return matched;
}

function namesSameRecords(world: WorldLookup, made: Set<Json>, args: JsonObject, call: CallEvent): boolean {
  const given = argumentsOf(call);
  const isSearch =
    call.outcome === "ok" && call.readOnly && call.reached?.some(({ access }) => access === "listed");
  return Object.entries(args).every(([name, value]) => {
    if (made.has(value)) return given[name] === value;
    const named = world.idsIn(given[name]);
    // A search may be worded without the id that the reference searched by.
    if (named.length === 0 && isSearch) return true;
    return world.idsIn(value).every((id) => named.includes(id));
  });
}

function bestOf(candidates: CallEvent[], args: JsonObject): CallEvent | undefined {
  if (candidates.length < 2) return candidates[0];
  const done = candidates.filter(({ outcome }) => outcome === "ok");
  const exact = canonicalJson(args);
  return done.find((call) => canonicalJson(call.args) === exact) ?? done[0] ?? candidates[0];
}
