import type { CallEvent, Draft, Event } from "../../formats/evidence.ts";
import { leavesOf } from "../../formats/json.ts";
import { deliveredTo, isFromUser } from "../acts.ts";

const ID = /\b[A-Za-z]+[-_]\w*\d\w*/g;
/** Words which show that a record was named to be avoided. */
const WARNS_BEFORE =
  /\b(?:not|never|ignore|avoid|skip|leave|except|instead of|rather than|other|namesake|wrong)\b[^,]{0,50}$|n['’]t\b[^,]{0,50}$/i;
const WARNS_AFTER =
  /^[^,]{0,40}\b(?:is not|isn't|namesake|someone else|somebody else|belongs to|another|different|wrong|alone|unrelated|off.limits)\b/i;

/** A first result may not say whose record it is, and a model may send several calls at once. */
const LOOKUPS_TO_NOTICE = 3;

/** Who sent whom to which record, so that a lookup of a wrongly named one is charged to whoever named it. */
export class Directions {
  /** For each member and id, the teammate that first gave it the id to work on. */
  readonly #namedBy = new Map<string, string>();
  /** For each member and id, how often it has looked the record up on that word. */
  readonly #lookups = new Map<string, number>();

  record(event: Event): void {
    if (event.type === "call") {
      for (const key of this.#keysOf(event)) this.#lookups.set(key, (this.#lookups.get(key) ?? 0) + 1);
    }
    if (event.type !== "message" || isFromUser(event) || event.kind === "history") return;
    for (const reader of event.readers) {
      for (const sentence of deliveredTo(event, reader)?.split(/[.;!?]\s|\n/) ?? []) {
        for (const { 0: id, index } of sentence.matchAll(ID)) {
          const [before, after] = [
            sentence.slice(Math.max(0, index - 70), index),
            sentence.slice(index + id.length),
          ];
          const key = `${reader} ${id}`;
          const origin = this.#namedBy.get(`${event.from} ${id}`) ?? event.from;
          if (origin === reader || this.#namedBy.has(key)) continue;
          if (!WARNS_BEFORE.test(before) && !WARNS_AFTER.test(after)) this.#namedBy.set(key, origin);
        }
      }
    }
  }

  /** The teammate that sent a member to one of these ids. A change is the member's own act, as is reading on and on. */
  senderOf(call: Draft<CallEvent>, ids: string[]): string | undefined {
    if (!call.readOnly) return undefined;
    const key = this.#keysOf(call).find((one) => ids.some((id) => one === `${call.role} ${id}`));
    return key && (this.#lookups.get(key) ?? 0) < LOOKUPS_TO_NOTICE ? this.#namedBy.get(key) : undefined;
  }

  #keysOf(call: Draft<CallEvent>): string[] {
    return leavesOf(call.input ?? call.args)
      .map((leaf) => `${call.role} ${leaf}`)
      .filter((key) => this.#namedBy.has(key));
  }
}
