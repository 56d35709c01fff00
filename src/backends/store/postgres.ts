import { type PGlite, protocol } from "@electric-sql/pglite";
import { emptyDatabase } from "./empty-database.ts";
import { withoutAlarms } from "./without-alarms.ts";

/** A statement's text, and then its parameters. */
export type Statement = [string, ...(string | number | boolean | null)[]];

const MOST_PREPARED = 2000;

const { bind, execute, parse, query, sync } = protocol.serialize;

let started: Promise<Postgres> | undefined;

/** Starts the process's one database, if it has not started yet. */
export function startDatabase(): Promise<Postgres> {
  started ??= emptyDatabase().then((pg) => new Postgres(pg));
  return started;
}

/** The embedded Postgres. Each statement is a transaction of its own and runs at once, so runs never wait for each other. */
export class Postgres {
  readonly #pg: PGlite;
  readonly #prepared = new Map<string, string>();
  #names = 0;

  constructor(pg: PGlite) {
    this.#pg = pg;
  }

  async script(statements: string): Promise<void> {
    await this.#send(query(statements));
  }

  /** Runs a statement, prepared once, and gives its first column. This costs a third of `PGlite.query`. */
  query([text, ...parameters]: Statement): Promise<string[]> {
    const known = this.#prepared.get(text);
    const name = known ?? (this.#prepared.size < MOST_PREPARED ? `s${this.#names++}` : "");
    const values = parameters.map((value) => (value === null ? null : String(value)));
    const run = [bind({ statement: name, values }), execute(), sync()];
    if (known) return this.#send(Buffer.concat(run));
    return this.#send(Buffer.concat([parse({ name, text }), ...run]), () => {
      if (name) this.#prepared.set(text, name);
    });
  }

  async #send(request: Uint8Array, onPrepared?: () => void): Promise<string[]> {
    const chunks: Buffer[] = [];
    const onRawData = (bytes: Uint8Array): void => void chunks.push(Buffer.from(bytes));
    await withoutAlarms(() => this.#pg.execProtocolRawStream(request, { syncToFs: false, onRawData }));
    return firstColumnOf(Buffer.concat(chunks), onPrepared);
  }
}

/**
 * Reads Postgres's answer, and throws its error if it has one. A message is a letter, a length and a body.
 * PGlite's parser would take a fifth as long as the statement did, so it reads only errors.
 */
function firstColumnOf(answer: Buffer, onPrepared?: () => void): string[] {
  const column: string[] = [];
  for (let at = 0; at < answer.length; at += 1 + answer.readInt32BE(at + 1)) {
    const kind = String.fromCharCode(answer.readUInt8(at));
    // A row starts with its count of columns, and then the first one's length.
    if (kind === "D") column.push(answer.toString("utf8", at + 11, at + 11 + answer.readInt32BE(at + 7)));
    else if (kind === "1") onPrepared?.();
    else if (kind === "E") {
      new protocol.Parser().parse(new Uint8Array(answer.subarray(at)), (error) => {
        throw error;
      });
    }
  }
  return column;
}
