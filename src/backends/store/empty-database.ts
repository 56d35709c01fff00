import { mkdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { cacheFolder } from "../../formats/cache-folder.ts";
import { writeWhole } from "../../formats/write-whole.ts";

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
  // The log is in memory too, and Postgres would keep five spent segments of 16 MB.
  "min_wal_size=32MB",
  "max_wal_size=32MB",
];

const startParams = [...PGlite.defaultStartParams, ...SETTINGS.flatMap((setting) => ["-c", setting])];

/** A new database takes five times as long to start as a saved empty one, so one is kept when there is room. */
export async function emptyDatabase(): Promise<PGlite> {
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
