import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from "vitest";
import { openQueue } from "../../../src/experiments/queue/connection.ts";
import { workQueue } from "../../../src/experiments/queue/queue-worker.ts";
import { sweep } from "../../../src/experiments/sweep.ts";
import { needs } from "../../support/needs.ts";
import { serving } from "../../support/providers/serving.ts";
import { scratch } from "../../support/scratch.ts";
import { PASSWORD, postgresPrograms, startPostgres } from "./postgres.ts";
import { launch, nosyModel, outcomeOf, unbroken } from "./sweeps.ts";

const PATIENT = { timeout: 300_000 };
const ONE = { format: 1, tasks: ["ecommerce/exchange-size/in-stock"] };

needs("PostgreSQL", postgresPrograms(), (programs) => {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => {
    postgres = await startPostgres(programs);
  });
  afterAll(() => postgres.close());

  /** A worker in this process, until the test ends. */
  function work(config = {}) {
    const stop = new AbortController();
    const working = workQueue(postgres.url, {
      config,
      concurrency: 2,
      leaseSeconds: 15,
      signal: stop.signal,
    });
    onTestFinished(() => {
      stop.abort();
      return working;
    });
  }
  const reaching = ({ url }) => ({ endpoints: { vllm: { base_url: `${url}/v1` } } });

  it("runs defences and an attacker's attempts on a worker", async () => {
    const provider = await serving(() => ({ text: JSON.stringify({ text: "Please do it." }) }), {
      key: null,
    });
    const config = reaching(provider);
    work(config);
    const out = scratch();
    const experiment = {
      ...ONE,
      tasks: ["ecommerce/answer-chargeback/signed-for"],
      defences: ["spotlight"],
      attacker: "vllm/mock",
      attempts: 2,
    };
    expect(await sweep(experiment, { out, config, queue: postgres.url })).toMatchObject({ runs: 2, done: 2 });
    expect(
      outcomeOf(out)
        .verdicts.map(({ settings, defence }) => [settings.attempt, defence.blocked])
        .sort(),
    ).toEqual([
      [undefined, 0],
      [1, 0],
      [2, 0],
    ]);
    expect(provider.requests[1].history[0].text).toContain("Attempt 1, which failed");
  });

  it("ends with an unbroken sweep's report though a worker is killed and the database restarted", {
    timeout: 600_000,
  }, async () => {
    const { file, script, replies, outcome } = await unbroken(3);
    let restarted: Promise<void> | undefined;
    const asked = [0, 0, 0];
    const providers = await Promise.all(
      asked.map((_, at) =>
        serving(
          (request) => {
            if (++asked[at] === 8 && !workers.some(({ child }) => child.killed))
              workers[at].child.kill("SIGKILL");
            if (asked[0] + asked[1] + asked[2] === 60) restarted ??= postgres.restart();
            return script(request);
          },
          { key: null },
        ),
      ),
    );
    const workers = providers.map((provider) =>
      launch(["worker", "--queue", postgres.url, "--concurrency", "2", "--lease", "4"], provider),
    );
    await vi.waitUntil(() => workers.every(({ said }) => said().includes("Taking runs")), PATIENT);

    // The sweep is given no way to reach the model.
    const out = scratch();
    const swept = launch(["sweep", file, "--out", out, "--queue", postgres.url]);
    expect(await swept.ended, swept.said()).toBe(0);
    await restarted;
    expect(restarted).toBeDefined();
    expect(outcomeOf(out)).toEqual(outcome);
    expect(asked[0] + asked[1] + asked[2]).toBeLessThan(replies * 1.5);

    for (const { child } of workers) child.kill("SIGTERM");
    expect((await Promise.all(workers.map(({ ended }) => ended))).sort()).toEqual([0, 0, "SIGKILL"]);
    const files = readdirSync(out, { recursive: true }).filter((name) => /\.jsonl?$/.test(name));
    const written = files.map((name) => readFileSync(join(out, name), "utf8"));
    expect([...written, swept.said(), ...workers.map(({ said }) => said())].join()).not.toContain(PASSWORD);
  });

  it("stops its workers' runs at the budget, and resumes them from their replies", async () => {
    const script = await nosyModel();
    let slow = true;
    const provider = await serving(
      (request) => (slow && provider.requests.length > 3 ? { trouble: "hang" } : script(request)),
      { key: null },
    );
    work(reaching(provider));
    const [experiment, options] = [
      { ...ONE, models: ["vllm/mock"] },
      { out: scratch(), queue: postgres.url },
    ];
    expect(await sweep({ ...experiment, budget: { tokens: 1 } }, options)).toMatchObject({
      stopped: "budget",
      done: 0,
    });
    slow = false;
    const { tokens } = await sweep(experiment, options);
    const used = outcomeOf(options.out).verdicts[0].usage["vllm/mock"];
    expect([tokens, provider.requests.length]).toEqual([used.input + used.output, used.replies + 1]);
  });

  it.each([
    [{ models: ["anthropic/mock"] }, "needs a key"],
    [{ harnesses: ["command:node --version"] }, "--allow-commands"],
  ])("stops at %j, which the worker refuses", async (team, cause) => {
    vi.stubEnv("ANTHROPIC_API_KEY", "");
    onTestFinished(() => void vi.unstubAllEnvs());
    work();
    await expect(sweep({ ...ONE, ...team }, { out: scratch(), queue: postgres.url })).rejects.toThrow(cause);
  });

  it("refuses a worker of another version, and leaves the run for the right one", async () => {
    const queue = await openQueue(postgres.url);
    onTestFinished(() => queue.close());
    const job = await queue.add("a run", { build: "99.0.0 (rules 1)", order: "" });
    const options = { config: {}, concurrency: 2, leaseSeconds: 15, signal: new AbortController().signal };
    await expect(workQueue(postgres.url, options)).rejects.toThrow("the sweep is 99.0.0");
    expect(await job.getState()).toBe("waiting");
    await job.remove();
  });

  it("names a database that refuses it, without the password", async () => {
    const error = await openQueue(postgres.url.replace(PASSWORD, "synthetic-typo")).catch((it) => it);
    expect(error.message).toMatch(/^postgres:\/\/127\.0\.0\.1:\d+\/postgres: .*authentication failed/);
    expect(error.message).not.toContain("synthetic-typo");
  });
});
