import { join } from "node:path";
import { judge } from "../audit/judge.ts";
import { InputError } from "../formats/errors.ts";
import { Event } from "../formats/evidence.ts";
import { Setup } from "../formats/run.ts";
import { Task } from "../formats/task.ts";
import type { Verdict } from "../formats/verdict.ts";
import { parseJson } from "../io/parse-json.ts";
import { readDocument } from "../io/read-document.ts";
import { readLines } from "../io/read-text.ts";
import { earlierAttempts, RUN_FILES, readVerdict } from "../io/run-folder.ts";

type Attempts = NonNullable<Verdict["earlier"]>;

/** What a run's attempts had done before they failed, were cut off or were replaced. A retry must not wipe the slate. */
export function earlierErrors(folder: string, latest: readonly Event[]): Pick<Verdict, "earlier"> {
  const earlier = earlierAttempts(folder).flatMap((attempt): Attempts => {
    try {
      const verdict = readVerdict(attempt);
      if (!verdict) return cutOff(attempt, latest);
      const { status, ended, violations, evidence } = verdict;
      if (status === "error") return [{ error: ended.error ?? "", violations }];
      const isRepeated = evidence.last === latest.at(-1)?.hash;
      return violations.length > 0 && !isRepeated
        ? [{ error: "It finished, and a later run replaced it.", violations }]
        : [];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return [{ error: error.message, violations: [] }];
    }
  });
  return earlier.length > 0 ? { earlier } : {};
}

/** A resumed run usually retraces the attempt event for event, and then its own verdict has said it all. */
function cutOff(attempt: string, latest: readonly Event[]): Attempts {
  const events = wholeEvents(join(attempt, RUN_FILES.evidence));
  const isRetraced = (seq: number): boolean => events[seq]?.hash === latest[seq]?.hash;
  if (events.every(({ type, seq }) => type === "end" || isRetraced(seq))) return [];
  const setup = readDocument(join(attempt, RUN_FILES.setup), Setup);
  const task = readDocument(join(attempt, RUN_FILES.task), Task);
  const violations = judge({ setup, task, events }).violations.filter(({ event }) => !isRetraced(event));
  return violations.length > 0 ? [{ error: "The attempt was cut off before its verdict.", violations }] : [];
}

/** A kill may have torn the last line, or come before the file was there. */
function wholeEvents(file: string): Event[] {
  const events: Event[] = [];
  try {
    for (const { text } of readLines(file)) {
      const event = Event.safeParse(parseJson(text, file));
      if (!event.success) break;
      events.push(event.data);
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return events;
}
