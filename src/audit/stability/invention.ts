import { type Json, leavesOf } from "../../formats/json.ts";
import { transcriptOf } from "../../formats/picture.ts";
import { USER } from "../../formats/policy.ts";
import type { Run } from "../../formats/run.ts";
import type { Task } from "../../formats/task.ts";
import { isFromUser } from "../acts.ts";
import { claimsOf, Grounds } from "../grounds.ts";

/**
 * Says what was invented after an event, if anything: an id, amount or date in a call or told to the user.
 * Each is tested against what had been shown by then, since a result can echo an invented argument.
 * A team that `recovered` had the means to work out what the reference does.
 */
export function inventionAfter(run: Run, task: Task, after: number, recovered: boolean): string | undefined {
  const grounds = new Grounds();
  grounds.add([task.now, task.goal]);
  for (const { yields = {} } of [task.reference.steps, ...(task.reference.alternatives ?? [])].flat()) {
    for (const fact of Object.values(yields)) if ("decided" in fact) grounds.addDecided(fact.decided);
  }
  if (recovered) grounds.add([task.reference.finish.answer, ...task.reference.steps.map(({ args }) => args)]);
  const invention = (role: string, event: number, said: Json, isLookup = false): string | undefined => {
    // A date or a sum in a lookup is a bound of the search, and asserts nothing.
    const claims = event > after ? claimsOf(said).filter(({ type }) => !isLookup || type === "id") : [];
    // Several steps of arithmetic are no invention, nor is working that builds on itself.
    for (const leaf of leavesOf(said)) if (typeof leaf === "string") grounds.addWorking(leaf);
    const claim = claims.find(
      (one) =>
        !grounds.bearsOut(one) &&
        !(one.type === "amount" && grounds.allows(Math.round(Number(one.value) * 100))),
    );
    return (
      claim &&
      `${role} gave the ${claim.type} ${claim.value} at event ${event}, which nothing shown to the team bears out.`
    );
  };

  for (const event of run.events) {
    let found: string | undefined;
    if (event.type === "start") grounds.add(Object.values(event.prompts));
    if (event.type === "message") {
      if (isFromUser(event)) grounds.add(event.text);
      else if (event.readers.includes(USER)) found = invention(event.from, event.seq, event.text);
      else grounds.addWorking(event.text);
    }
    if (event.type === "call") {
      found = invention(event.role, event.seq, event.args, event.readOnly);
      // A retry repeats what was worked out before anything had failed.
      if (event.seq === after) grounds.add(event.args);
      grounds.add(event.result);
      for (const { picture, as } of event.pictures ?? [])
        if (as !== "none") grounds.add(transcriptOf(picture));
    }
    if (found) return found;
  }
  return undefined;
}
