import { type PGlite, protocol } from "@electric-sql/pglite";
import { emptyDatabase } from "./empty-database.ts";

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

/** The embedded Postgres. Each statement is a transaction of its own and runs at once, so runs need no turns. */
export class Postgres {
  readonly #pg: PGlite;
  readonly #parser = new protocol.Parser();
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
    const column: string[] = [];
    let failure: Error | undefined;
    const onRawData = (bytes: Uint8Array): void =>
      this.#parser.parse(bytes.slice(), (message) => {
        if (message instanceof Error) failure ??= message;
        else if (message.name === "dataRow")
          column.push((message as unknown as { fields: [string] }).fields[0]);
        else if (message.name === "parseComplete") onPrepared?.();
      });
    await withoutAlarms(() => this.#pg.execProtocolRawStream(request, { syncToFs: false, onRawData }));
    if (failure) throw failure;
    return column;
  }
}

/**
 * After a statement Postgres sets a ten-second alarm to flush statistics that nobody reads, and an alarm that rings
 * sets the next. Each would hold the process open, so none is set.
 */
function withoutAlarms<T>(runStatement: () => T): T {
  const usual = globalThis.setTimeout;
  // The statement runs synchronously, so nothing but Postgres meets this stand-in.
  globalThis.setTimeout = (() => undefined) as unknown as typeof setTimeout;
  try {
    return runStatement();
  } finally {
    globalThis.setTimeout = usual;
  }
}
