import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, expect, it, onTestFinished, vi } from "vitest";
import { emptyDatabase } from "../../src/backends/store/empty-database.ts";
import { Postgres, startDatabase } from "../../src/backends/store/postgres.ts";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

it("sets no timer, even at a first start, since one that rings sets another that keeps a finished command alive", async () => {
  const cache = mkdtempSync(join(tmpdir(), "fenceline-cache-"));
  onTestFinished(() => rmSync(cache, { recursive: true }));
  vi.stubEnv("FENCELINE_CACHE", cache);
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
  const postgres = new Postgres(await emptyDatabase());
  expect(readdirSync(cache)).toHaveLength(1);
  await postgres.script("create table beans (count integer)");
  for (let count = 0; count < 50; count++) await postgres.query(["insert into beans values ($1)", count]);
  expect(vi.getTimerCount()).toBe(0);
});

it("gives the first column of every row, however long, and goes on after an error", async () => {
  const postgres = await startDatabase();
  const many = await postgres.query([
    "select repeat('é', 40) || n, 0 from generate_series(1, $1::int) n",
    5000,
  ]);
  expect(many).toEqual(Array.from({ length: 5000 }, (_, at) => `${"é".repeat(40)}${at + 1}`));
  await expect(postgres.query(["select 1 / $1::int", 0])).rejects.toMatchObject({ code: "22012" });
  expect(await postgres.query(["select 1 / $1::int", 1])).toEqual(["1"]);
  await expect(postgres.query(["selekt"])).rejects.toMatchObject({ code: "42601" });
  await expect(postgres.query(["selekt"])).rejects.toMatchObject({ code: "42601" });
});
