import { basename } from "node:path";
import { InputError } from "../formats/errors.ts";
import { isObject } from "../formats/json.ts";
import { importAtif, isAtif } from "./importers/atif.ts";
import { importConversation, importMessages, isMessage } from "./importers/chat-log.ts";
import { importSpans } from "./importers/genai-spans.ts";
import { importHarnessAudit, isHarnessAuditLine } from "./importers/harnessaudit-trace.ts";
import { groupSpans, isOtlp, type Span, spansOf } from "./importers/otlp-spans.ts";
import { readEntries } from "./read-entries.ts";
import type { Entry, Trace } from "./trace.ts";

/** A trace, with the place that it was read from. */
export type FoundTrace = Trace & { name: string; file: string; where: string };

function attempt<T>(read: () => T, where: string): T | InputError {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.message.startsWith(where) ? error : new InputError(`${where}: ${error.message}`);
  }
}

/** A list is one conversation if it holds messages, and otherwise each of its items stands alone. */
function* recordsOf(path: string): Generator<Entry | InputError> {
  for (const entry of readEntries(path)) {
    if (entry instanceof InputError) yield entry;
    else if (!Array.isArray(entry.value) || entry.value.length === 0) yield entry;
    else if (entry.value.some(isMessage) && !entry.value.some(isHarnessAuditLine)) yield entry;
    else yield* entry.value.map((value, index) => ({ value, where: `${entry.where}#${index + 1}` }));
  }
}

/** A trace that lost a line cannot be called clean, so it ends in error and keeps what was found. */
function damaged(trace: Trace, fault: InputError | undefined): Trace {
  return fault
    ? { ...trace, end: { status: "error", error: `part of the trace could not be read: ${fault.message}` } }
    : trace;
}

function* tracesIn(path: string): Generator<FoundTrace | InputError> {
  let count = 0;
  const found = (where: string, read: () => Trace): FoundTrace | InputError => {
    const name = `${basename(path)}#${++count}`;
    const trace = attempt(read, where);
    return trace instanceof InputError ? trace : { ...trace, name: trace.name || name, file: path, where };
  };

  // These formats spread one trace over many lines, which wait here.
  const spans: Span[] = [];
  const messages: Entry[] = [];
  let lines: Entry[] = [];
  let fault: InputError | undefined;

  function* flushLines(): Generator<FoundTrace | InputError> {
    const faults: InputError[] = [];
    const trace = importHarnessAudit(lines, (error) => faults.push(error));
    yield* faults;
    yield found(lines[0]?.where ?? path, () => damaged(trace, fault ?? faults[0]));
    [lines, fault] = [[], undefined];
  }

  for (const record of recordsOf(path)) {
    if (record instanceof InputError) {
      fault ??= record;
      if (lines.length + messages.length + spans.length === 0) count++;
      yield record;
      continue;
    }
    const { value, where } = record;
    if (isAtif(value)) yield found(where, () => importAtif(value, where));
    else if (isOtlp(value)) {
      const read = attempt(() => spansOf(record), where);
      if (read instanceof InputError) {
        fault ??= read;
        yield read;
      } else for (const span of read) spans.push(span);
    } else if (isHarnessAuditLine(value) || lines.length > 0) {
      if (isHarnessAuditLine(value) && value.type === "trace_start" && lines.length > 0) yield* flushLines();
      lines.push(record);
    } else if (isMessage(value) || (messages.length > 0 && isObject(value) && "type" in value))
      messages.push(record);
    else yield found(where, () => importConversation(record));
  }

  if (lines.length > 0) yield* flushLines();
  if (messages.length > 0) {
    const items = messages.map((entry) => ({ ...entry, path: [] }));
    yield found(path, () => damaged(importMessages(items, {}), fault));
  }
  for (const [name, group] of groupSpans(spans))
    yield found(path, () => damaged(importSpans(name, group), fault));
  if (count === 0 && !fault) throw new InputError(`${path}: found no span with a gen_ai attribute.`);
}

/** The traces of a file, in order, whatever its format. What cannot be read is given as its error, and the rest follows. */
export function* readTraces(path: string): Generator<FoundTrace | InputError> {
  try {
    yield* tracesIn(path);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    yield error;
  }
}
