import { mkdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { PGlite, protocol } from "@electric-sql/pglite";
import { cacheFolder } from "../../io/cache-folder.ts";
import { writeWhole } from "../../io/write-whole.ts";
import { withoutAlarms } from "./without-alarms.ts";

const SETTINGS = [
  // Postgres times its start-up from a saved database with an alarm that it never clears, which would keep Node alive.
  "log_startup_progress_interval=0",
  // Every query names its run, so an index always wins, but statistics are never gathered to say so.
  "enable_seqscan=off",
  "enable_bitmapscan=off",
  "plan_cache_mode=force_generic_plan",
  "track_counts=off",
  "track_activities=off",
  "shared_buffers=16MB",
  // The log is in memory too, and Postgres would keep 80 MB of spent segments.
  "min_wal_size=2MB",
  "max_wal_size=2MB",
];

const SLIMMING = [
  "update pg_database set datistemplate = false",
  "drop database template0",
  "drop database template1",
  "checkpoint",
];

const startParams = [...PGlite.defaultStartParams, ...SETTINGS.flatMap((setting) => ["-c", setting])];

/** Without the templates, and with small segments of log, a database is less than half the size to save and to load. */
async function newDatabase(): Promise<PGlite> {
  const pg = await PGlite.create({ startParams, initDbStartParams: ["--wal-segsize=1"] });
  for (const statement of SLIMMING)
    await withoutAlarms(() => pg.execProtocolRaw(protocol.serialize.query(statement)));
  return pg;
}

/** A new database takes several times as long to start as a saved empty one, so one is kept when there is room. */
export async function emptyDatabase(): Promise<PGlite> {
  const library = dirname(createRequire(import.meta.url).resolve("@electric-sql/pglite"));
  const { version } = JSON.parse(readFileSync(join(library, "..", "package.json"), "utf8")) as {
    version: string;
  };
  const saved = join(cacheFolder(), `bare-pglite-${version}.tar`);
  try {
    return await PGlite.create({ startParams, loadDataDir: new Blob([readFileSync(saved)]) });
  } catch {
    const pg = await newDatabase();
    try {
      mkdirSync(cacheFolder(), { recursive: true });
      writeWhole(saved, new Uint8Array(await (await pg.dumpDataDir("none")).arrayBuffer()));
    } catch {
      // Without a cache the next start is slower, and nothing else.
    }
    return pg;
  }
}
