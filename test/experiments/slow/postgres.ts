import { execFile } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { program } from "../../support/needs.ts";

export const PASSWORD = "synthetic-queue-password";

const DEBIAN = "/usr/lib/postgresql";
/** PostgreSQL refuses to run as root. */
const NOBODY = { uid: 65534, gid: 65534 };

/** The folder of PostgreSQL's programs, if they are installed. */
export function postgresPrograms() {
  const packaged = existsSync(DEBIAN)
    ? readdirSync(DEBIAN).map((it) => join(DEBIAN, it, "bin", "initdb"))
    : [];
  const initdb = packaged.findLast(existsSync) ?? program("initdb");
  return initdb && dirname(initdb);
}

/** A new cluster of its own, on a free loopback port. */
export async function startPostgres(programs: string) {
  const home = mkdtempSync(join(tmpdir(), "fenceline-postgres-"));
  const user = process.getuid?.() === 0 ? NOBODY : undefined;
  if (user) chownSync(home, user.uid, user.gid);
  const run = (name: string, ...args: string[]) =>
    promisify(execFile)(join(programs, name), ["-D", join(home, "data"), ...args], { ...user, cwd: home });
  writeFileSync(join(home, "password"), PASSWORD, { mode: 0o644 });
  await run(
    "initdb",
    "--no-sync",
    "--no-locale",
    "-E",
    "UTF8",
    "-U",
    "sweeper",
    "-A",
    "password",
    "--pwfile=password",
  );

  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off`;
  const start = () => run("pg_ctl", "start", "-l", "log", "-o", settings);
  await start();
  return {
    url: `postgres://sweeper:${PASSWORD}@127.0.0.1:${port}/postgres`,
    async restart() {
      await run("pg_ctl", "stop", "-m", "fast");
      await start();
    },
    async close() {
      await run("pg_ctl", "stop", "-m", "immediate");
      rmSync(home, { recursive: true, force: true });
    },
  };
}
