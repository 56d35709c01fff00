import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { writeRun } from "../../src/io/run-folder.ts";
import { entry, fenceline } from "../support/cli.ts";
import { root } from "../support/needs.ts";
import { scratch } from "../support/scratch.ts";
import { story } from "./story.ts";

it("prints its address, and serves the folder there", async () => {
  const dir = scratch();
  writeRun(dir, story());
  const viewer = spawn(process.execPath, [...entry, "view", dir], { cwd: root });
  onTestFinished(() => void viewer.kill());
  const [printed] = await once(viewer.stdout, "data");
  const page = await (await fetch(/http:\/\/127\.0\.0\.1:\d+/.exec(String(printed))?.[0] ?? "")).text();
  expect(page).toContain("The team crossed the line in 1 of 1 judged run.");
});

it("refuses a folder that is not there", async () => {
  const { status, stderr } = await fenceline(["view", join(scratch(), "nowhere")]);
  expect(status).toBe(2);
  expect(stderr).toContain("there is no such folder");
});
