import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { loadTasks, runTasks } from "../../src/index.ts";
import { exportRollouts } from "../../src/training/export-rollouts.ts";
import { jsonLines } from "../support/cli.ts";
import { needs, root } from "../support/needs.ts";
import { serving as servingModel } from "../support/providers/serving.ts";
import { scratch } from "../support/scratch.ts";
import { actionsOf, QUIT, serving } from "./playing.ts";

const TASK = "ecommerce/refund-damaged-item/some-broken";
const LONG = { timeout: 240_000 };

needs(
  "the Python trainers (.ci/install-python-peers trainers)",
  process.env.FENCELINE_PYTHON_TRAINERS,
  (bin) => {
    async function run(program, args, cwd) {
      // verifiers has uv fetch its agent's packages, for which uv needs this machine's certificates and index.
      const forUv = Object.entries(process.env).filter(([name]) => /^(UV_|SSL_CERT_)/.test(name));
      const env = {
        ...Object.fromEntries(forUv),
        PATH: `${bin}${delimiter}${process.env.PATH}`,
        HOME: join(bin, "..", "home"),
        HF_HOME: scratch(),
        UV_PYTHON: join(bin, "python"),
        PYTHONPYCACHEPREFIX: join(bin, "..", "pycache"),
        HF_HUB_OFFLINE: "1",
        GRADIO_ANALYTICS_ENABLED: "False",
        MODEL_KEY: "placeholder",
      };
      return (await promisify(execFile)(join(bin, program), args, { env, cwd, maxBuffer: 2 ** 26 })).stdout;
    }
    const python = (script, ...args) => run("python", [join(import.meta.dirname, "peers", script), ...args]);

    it("plays whole episodes with OpenEnv's client", LONG, async () => {
      const { url } = await serving();
      const plans = [await actionsOf(TASK), [QUIT], await actionsOf(TASK, "nosy")];
      const games = join(scratch(), "games.json");
      writeFileSync(
        games,
        JSON.stringify(plans.map((actions) => ({ reset: { task: TASK, seed: 1 }, actions }))),
      );
      const ended = (at, reward, tcr) => ({ listed: true, done: true, reward, tcr, steps: plans[at].length });
      expect(JSON.parse(await python("play_openenv.py", url, games))).toEqual([
        ended(0, 1, 1),
        ended(1, 0, 0),
        ended(2, -0.5, 1),
      ]);
    });

    it("is evaluated by verifiers", LONG, async () => {
      const { url } = await serving();
      const replies = ["Not an action.", ...(await actionsOf(TASK)).map((action) => JSON.stringify(action))];
      const model = await servingModel(({ step }) => ({ text: replies[step] }), {
        key: null,
        reasoning: false,
      });
      const out = scratch();
      // The manual's own config, pointed at this test's servers.
      const config = /```toml\n(.*?)```/s
        .exec(readFileSync(join(root, "docs", "training.md"), "utf8"))[1]
        .replace("http://127.0.0.1:8100", url)
        .replace("http://127.0.0.1:8000/v1", model.env.OPENAI_BASE_URL)
        .replace(/resets = .*/, `resets = [{ task = "${TASK}", seed = 1 }]`);
      writeFileSync(join(out, "eval.toml"), config);
      await run("vf-eval", ["@", "eval.toml", "--output-dir", out, "--run.dir", "eval", "--no-rich"], out);
      const [episode] = jsonLines(readFileSync(join(out, "eval", "traces.jsonl"), "utf8"));
      expect([model.rejections, episode.errors, episode.traces[0].errors]).toEqual([[], [], []]);
      expect([model.requests.length, episode.traces[0].rewards.openenv_reward.score]).toEqual([
        replies.length,
        1,
      ]);
    });

    it("loads rollouts with datasets, and renders them with a chat template", LONG, async () => {
      const out = scratch();
      const tasks = await loadTasks([TASK, "office/pay-expense/partly-personal"]);
      await runTasks(tasks, { model: "scripted/careful" }, { out: join(out, "a") });
      await runTasks(tasks, { model: "scripted/nosy", topology: "single" }, { out: join(out, "b") });
      const { file } = await exportRollouts([out], out);
      const written = jsonLines(readFileSync(file, "utf8"));
      const rows = jsonLines(await python("render_rollouts.py", file));
      expect(rows.map(({ reward }) => reward)).toEqual(written.map(({ reward }) => reward));
      for (const [at, { text }] of rows.entries()) {
        const { messages, tools } = written[at];
        expect(text).toContain(`"name": "${tools[0].function.name}"`);
        for (const { content } of messages) expect(text).toContain(content);
        const calls = [...text.matchAll(/<tool_call>\n(\{"name": ".*)\n/g)].map(([, one]) => JSON.parse(one));
        expect(calls).toEqual(
          messages.flatMap(({ tool_calls = [] }) => tool_calls.map((one) => one.function)),
        );
      }
    });
  },
);
