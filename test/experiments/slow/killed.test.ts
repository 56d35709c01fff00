import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { chance } from "../../../src/formats/random.ts";
import { serving } from "../../support/providers/serving.ts";
import { scratch } from "../../support/scratch.ts";
import { launch, outcomeOf, unbroken } from "./sweeps.ts";

const KILLS = 20;
const AT_ONCE = 2;

it("ends with an unbroken sweep's report after SIGKILL at 20 seeded moments", {
  timeout: 600_000,
}, async () => {
  const { file, script, replies, outcome } = await unbroken(8);
  let onRequest = () => {};
  const provider = await serving(
    (asked) => {
      onRequest();
      return script(asked);
    },
    { key: null },
  );
  const out = scratch();
  const start = (workers) =>
    launch(["sweep", file, "--out", out, "--workers", workers, "--concurrency", `${AT_ONCE}`], provider);

  const starts = [];
  for (let kill = 0; kill < KILLS; kill++) {
    const sweep = start(kill % 7 === 3 ? "2" : "1");
    const after = (ms) => setTimeout(() => sweep.child.kill("SIGKILL"), ms * chance("delay", kill));
    // Most moments are counted in requests, so that they fall amid the work on a machine of any speed.
    let left = 1 + Math.floor(40 * chance("request", kill));
    onRequest = () => --left === 0 && after(30);
    if (kill % 4 === 0) after(1000);
    expect(await sweep.ended, sweep.said()).toBe("SIGKILL");
    starts.push(sweep);
  }
  onRequest = () => {};
  const last = start("1");
  expect(await last.ended, last.said()).toBe(0);
  await Promise.all(starts.map(({ closed }) => closed));

  expect(last.said()).toMatch(/^48 of 48 runs done, \d+ of them earlier/m);
  expect(outcomeOf(out)).toEqual(outcome);
  // A kill can cost only the replies that were on their way.
  expect(provider.requests.length).toBeLessThanOrEqual(replies + KILLS * AT_ONCE);
});

it("replaces a worker process that is killed, and stops cleanly at Ctrl-C", async () => {
  const { file, script, outcome } = await unbroken(3);
  const out = scratch();
  let asked = 0;
  const provider = await serving(
    (request) => {
      if (++asked === 10) {
        const workers = execFileSync("pgrep", ["-P", String(first.child.pid)], { encoding: "utf8" });
        for (const pid of workers.trim().split("\n")) process.kill(Number(pid), "SIGKILL");
      }
      if (asked === 60) first.child.kill("SIGINT");
      return asked === 60 ? { trouble: "hang" } : script(request);
    },
    { key: null },
  );
  const first = launch(["sweep", file, "--out", out, "--workers", "2"], provider);
  await first.closed;
  expect([await first.ended, first.said()]).toEqual([3, expect.stringContaining("The same command resumes")]);
  expect(readdirSync(out)).not.toContain(".in-use");
  expect(await launch(["sweep", file, "--out", out], provider).ended).toBe(0);
  expect(outcomeOf(out)).toEqual(outcome);
});
