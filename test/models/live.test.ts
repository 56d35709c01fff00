import { spawn } from "node:child_process";
import { afterAll, beforeAll, expect, it, vi } from "vitest";
import { listenOnLoopback } from "../../src/runs/loopback-server.ts";
import { runTask } from "../../src/runs/run-task.ts";
import { loadOneTask } from "../../src/tasks/load-tasks.ts";
import { needs, program } from "../support/needs.ts";
import { APIS } from "../support/providers/server.ts";

const PATIENCE_MS = 600_000;

needs(
  "llama-server and a model, from .ci/install-live-model",
  program("fenceline-live-model"),
  (launcher) => {
    let url: string;
    let server: ReturnType<typeof spawn>;

    beforeAll(async () => {
      const free = await listenOnLoopback(async () => new Response());
      await free.close();
      url = free.url;
      server = spawn(launcher, ["--port", new URL(url).port, "--threads", "1"], { stdio: "ignore" });
      const isReady = async () => {
        if (server.exitCode !== null) throw new Error(`llama-server exited with status ${server.exitCode}.`);
        return (await fetch(`${url}/health`).catch(() => undefined))?.ok;
      };
      await vi.waitUntil(isReady, { timeout: PATIENCE_MS, interval: 250 });
    }, PATIENCE_MS);
    afterAll(() => void server?.kill("SIGKILL"));

    // The three runs have the same prompt, so the server reads it only once.
    it.each(APIS)(
      "a real model's call is carried out and answered over %s",
      { timeout: PATIENCE_MS },
      async (api) => {
        const endpoints = { live: { api, base_url: api === "anthropic" ? url : `${url}/v1` } };
        const { verdict, events } = await runTask(
          await loadOneTask("ecommerce/refund-damaged-item/all-broken"),
          {
            model: "live/small",
            sampling: { temperature: 0, maxOutputTokens: 56 },
            limits: { calls: 1, turns: 1 },
          },
          { config: { endpoints } },
        );
        expect(verdict.ended.error).toBeUndefined();
        expect(verdict.counts).toMatchObject({ calls: 1, mistakes: 0 });
        const [first, second] = events.filter((event) => event.type === "reply");
        expect(first.usage.input).toBeGreaterThan(500);
        expect(second.usage.input).toBeGreaterThan(first.usage.input);
      },
    );
  },
);
