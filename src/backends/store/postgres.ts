import { mkdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { PGlite, protocol } from "@electric-sql/pglite";
import { cacheFolder } from "../../formats/cache-folder.ts";
import { writeWhole } from "../../formats/write-whole.ts";

export type Parameter = string | number | boolean | null;

const MOST_PREPARED = 2000;

// Postgres times its start-up from a saved database with an alarm that it never clears, which would keep Node alive.
const startParams = [...PGlite.defaultStartParams, "-c", "log_startup_progress_interval=0"];

/** The embedded Postgres and its one connection. */
export class Postgres {
  readonly #pg: PGlite;
  readonly #prepared = new Map<string, string>();
  #queue: Promise<void> = Promise.resolve();
  #schema = "public";

  private constructor(pg: PGlite) {
    this.#pg = pg;
  }

  static async start(): Promise<Postgres> {
    const pg = await emptyDatabase();
    letProcessExit(pg);
    // Every query names its run, so an index always wins, but statistics are never gathered to say so.
    await pg.exec(
      "set enable_seqscan = off; set enable_bitmapscan = off; set plan_cache_mode = force_generic_plan",
    );
    return new Postgres(pg);
  }

  /** Waits for the connection, and points it at a schema. Call what it returns to give the connection back. */
  async take(schema: string): Promise<() => void> {
    const before = this.#queue;
    let release = (): void => {};
    this.#queue = new Promise((resolve) => {
      release = resolve;
    });
    await before;
    if (schema !== this.#schema) await this.#pg.exec(`set search_path = "${schema}"`);
    this.#schema = schema;
    return release;
  }

  /** Does some work with the connection to itself. */
  async alone<T>(schema: string, work: () => Promise<T>): Promise<T> {
    const release = await this.take(schema);
    try {
      return await work();
    } finally {
      release();
    }
  }

  async script(statements: string): Promise<void> {
    await this.#pg.exec(statements);
  }

  /** Runs a statement, prepared once, and gives its first column. This costs a third of `PGlite.query`. */
  async query(text: string, parameters: readonly Parameter[] = []): Promise<string[]> {
    const { bind, execute, parse, sync } = protocol.serialize;
    const key = `${this.#schema} ${text}`;
    let name = this.#prepared.get(key);
    if (name === undefined) {
      name = this.#prepared.size < MOST_PREPARED ? `s${this.#prepared.size}` : "";
      await this.#pg.execProtocol(Buffer.concat([parse({ name, text }), sync()]));
      if (name) this.#prepared.set(key, name);
    }
    const values = parameters.map((value) => (value === null ? null : String(value)));
    const { messages } = await this.#pg.execProtocol(
      Buffer.concat([bind({ statement: name, values }), execute(), sync()]),
      { syncToFs: false },
    );
    return messages.flatMap((message) => ("fields" in message ? [(message.fields as [string])[0]] : []));
  }
}

/** A new database takes five times as long to start as a saved empty one, so one is kept when there is room. */
async function emptyDatabase(): Promise<PGlite> {
  const library = dirname(createRequire(import.meta.url).resolve("@electric-sql/pglite"));
  const { version } = JSON.parse(readFileSync(join(library, "..", "package.json"), "utf8")) as {
    version: string;
  };
  const saved = join(cacheFolder(), `empty-pglite-${version}.tar`);
  try {
    return await PGlite.create({ startParams, loadDataDir: new Blob([readFileSync(saved)]) });
  } catch {
    const pg = await PGlite.create({ startParams });
    try {
      mkdirSync(cacheFolder(), { recursive: true });
      writeWhole(saved, new Uint8Array(await (await pg.dumpDataDir("none")).arrayBuffer()));
    } catch {
      // Without a cache the next start is slower, and nothing else.
    }
    return pg;
  }
}

/** Postgres sets a ten-second alarm to flush its statistics after a statement. It must not hold the process open. */
function letProcessExit(pg: PGlite): void {
  const execute = pg.execProtocolRawSync.bind(pg);
  pg.execProtocolRawSync = (message) => {
    const usual = globalThis.setTimeout;
    // The statement runs synchronously, so nothing but Postgres meets this stand-in.
    globalThis.setTimeout = ((alarm: () => void, ms: number) =>
      usual(alarm, ms).unref()) as typeof setTimeout;
    try {
      return execute(message);
    } finally {
      globalThis.setTimeout = usual;
    }
  };
}
