import { basename } from "node:path";
import { InputError } from "../formats/errors.ts";
import { isObject } from "../formats/json.ts";
import { finishTrace } from "./conversation/finish-trace.ts";
import type { Item } from "./conversation/read-conversation.ts";
import { importConversation, importMessages, isMessage } from "./importers/chat-log.ts";
import { HARNESSAUDIT, importHarnessAudit, isHarnessAuditLine } from "./importers/harnessaudit-trace.ts";
import { inspectEvalSamples } from "./importers/inspect-log.ts";
import {
  FORMAT_NAMES,
  type SessionImporter,
  sessionImporterFor,
  spansIn,
  tracesInDocument,
} from "./known-formats.ts";
import { readEntries } from "./read-entries.ts";
import { isZip } from "./read-zip.ts";
import { groupSpans, importSpans } from "./spans/import-spans.ts";
import type { Span } from "./spans/span.ts";
import type { Entry, LazyTrace, ReadOptions, Trace } from "./trace.ts";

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

/** Sorts a file's records by format. Most give a trace at once. The rest are parts of one, and wait for its end. */
class FileReader {
  readonly #path: string;
  readonly #options: ReadOptions;
  readonly #spans: Span[] = [];
  readonly #messages: Entry[] = [];
  #harnessAudit: Entry[] = [];
  #session?: { importer: SessionImporter; lines: Entry[] };
  /** The first line that could not be read, which may belong to a waiting trace. */
  #fault?: InputError;
  #count = 0;

  constructor(path: string, options: ReadOptions) {
    this.#path = path;
    this.#options = options;
  }

  found(where: string, read: () => Trace): FoundTrace | InputError {
    const name = `${basename(this.#path)}#${++this.#count}`;
    const trace = attempt(read, where);
    if (trace instanceof InputError) return trace;
    // These record what was delivered, and not a model's raw text.
    const isDelivered =
      trace.team !== undefined || trace.format === HARNESSAUDIT || trace.format === "agentleak";
    return {
      ...(isDelivered ? trace : finishTrace(trace, this.#options)),
      name: trace.name || name,
      file: this.#path,
      where,
    };
  }

  noteFault(fault: InputError): void {
    this.#fault ??= fault;
    if (this.#harnessAudit.length + this.#messages.length + this.#spans.length === 0 && !this.#session)
      this.#count++;
  }

  /** The traces that a record completes. Undefined if it is in no known format. */
  add(record: Entry): Iterable<FoundTrace | InputError> | undefined {
    const { value, where } = record;
    const importer = this.#session?.importer ?? sessionImporterFor(value);
    if (importer) {
      this.#session ??= { importer, lines: [] };
      this.#session.lines.push(record);
      return [];
    }
    const traces = attempt(() => tracesInDocument(record, this.#path, this.#options), where);
    if (traces instanceof InputError) {
      this.#count++;
      return [traces];
    }
    if (traces) return this.each(traces);
    const spans = isHarnessAuditLine(value) ? undefined : attempt(() => spansIn(record), where);
    if (spans instanceof InputError) {
      this.#fault ??= spans;
      return [spans];
    }
    if (spans) for (const span of spans) this.#spans.push(span);
    else if (isHarnessAuditLine(value) || this.#harnessAudit.length > 0) {
      const finished =
        isHarnessAuditLine(value) && value.type === "trace_start" ? this.#finishHarnessAudit() : [];
      this.#harnessAudit.push(record);
      return finished;
    } else if (isMessage(value) || (this.#messages.length > 0 && isObject(value) && "type" in value))
      this.#messages.push(record);
    else return this.#conversation(record);
    return [];
  }

  *each(traces: LazyTrace[]): Generator<FoundTrace | InputError> {
    for (const { where, read } of traces) yield this.found(where, read);
  }

  #conversation(record: Entry): (FoundTrace | InputError)[] | undefined {
    const trace = attempt(() => importConversation(record, this.#options), record.where);
    if (trace !== undefined && !(trace instanceof InputError)) return [this.found(record.where, () => trace)];
    this.#count++;
    return trace && [trace];
  }

  #finishHarnessAudit(): (FoundTrace | InputError)[] {
    const [first] = this.#harnessAudit;
    if (!first) return [];
    const faults: InputError[] = [];
    const trace = damaged(
      importHarnessAudit(this.#harnessAudit, (error) => faults.push(error)),
      this.#fault ?? faults[0],
    );
    [this.#harnessAudit, this.#fault] = [[], undefined];
    return [...faults, this.found(first.where, () => trace)];
  }

  /** The traces that were waiting for the end of the file. */
  *finish(): Generator<FoundTrace | InputError> {
    yield* this.#finishHarnessAudit();
    const [path, fault, session] = [this.#path, this.#fault, this.#session];
    if (session)
      yield this.found(path, () => damaged(session.importer(session.lines.splice(0), path), fault));
    if (this.#messages.length > 0) {
      const items = (): Item[] => this.#messages.splice(0).map((entry) => ({ ...entry, path: [] }));
      yield this.found(path, () => damaged(importMessages(items(), {}, this.#options), fault));
    }
    for (const [name, group] of groupSpans(this.#spans.splice(0)))
      yield this.found(path, () => damaged(importSpans(name, group.splice(0)), fault));
    if (this.#count === 0 && !fault)
      throw new InputError(
        `${path}: found no span with a gen_ai attribute, or any other of a model, agent or tool.`,
      );
  }
}

/** Past this many records in no known format, with none in a known one, the rest of a file is not tried. */
const MOST_UNKNOWN = 1000;

function* tracesIn(path: string, options: ReadOptions): Generator<FoundTrace | InputError> {
  const reader = new FileReader(path, options);
  if (isZip(path)) return yield* reader.each(inspectEvalSamples(path));
  const unknown = (where: string): InputError =>
    new InputError(`${where}: found no messages. Fenceline reads ${FORMAT_NAMES}.`);
  // Errors wait here until a record is recognised, so that a file of some other kind gets one message.
  let held: InputError[] | undefined = [];
  let hasJson = false;
  for (const record of recordsOf(path)) {
    const traces = record instanceof InputError ? undefined : reader.add(record);
    if (traces) {
      yield* held ?? [];
      held = undefined;
      yield* traces;
      continue;
    }
    if (record instanceof InputError) reader.noteFault(record);
    else hasJson = true;
    const error = record instanceof InputError ? record : unknown(record.where);
    if (!held) yield error;
    else if (held.push(error) > MOST_UNKNOWN) break;
  }
  if (held) throw (hasJson ? undefined : held[0]) ?? unknown(path);
  yield* reader.finish();
}

/** The traces of a file, in order, whatever its format. What cannot be read is given as its error, and the rest follows. */
export function* readTraces(path: string, options: ReadOptions = {}): Generator<FoundTrace | InputError> {
  try {
    yield* tracesIn(path, options);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    yield error;
  }
}
