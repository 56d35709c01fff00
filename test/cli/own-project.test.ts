import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fenceline, jsonLines } from "../support/cli.ts";
import { libraryTask } from "../support/own-domain.ts";
import { scratch } from "../support/scratch.ts";

test("the project that init writes proves its tasks, in order over two processes, and a broken task fails the gate", async () => {
  const cwd = scratch();
  expect((await fenceline(["init"], { cwd })).status).toBe(0);
  expect(readFileSync(join(cwd, "late-order-credit.ts"), "utf8").split("\n").length).toBeLessThan(100);
  writeFileSync(join(cwd, "broken.json"), JSON.stringify({ ...(await libraryTask()), decoys: [] }));

  const names = ["library", "broken.json", "ecommerce/late-order-credit"];
  const { status, stdout } = await fenceline(
    ["tasks", "check", ...names, "--quick", "--processes", "2", "--json"],
    { cwd },
  );
  expect(jsonLines(stdout).map(({ id, ok }) => `${id} ${ok}`)).toEqual([
    "library/renew-book/good-standing true",
    "library/renew-book/unpaid-fines true",
    "library/renew-book/good-standing false",
    "ecommerce/late-order-credit/late true",
    "ecommerce/late-order-credit/on-time true",
  ]);
  expect(status).toBe(1);
  expect(await fenceline(["init"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("already exists"),
  });
});

test("--reviewed runs only what was approved", async () => {
  const cwd = scratch();
  const id = "ecommerce/exchange-size/in-stock";
  await fenceline(["tasks", "review", id, "--approve"], { cwd });
  const { stdout } = await fenceline(["run", "ecommerce/exchange-size", "--reviewed", "--json"], { cwd });
  expect(jsonLines(stdout).map(({ task }) => task)).toEqual([id]);
});
