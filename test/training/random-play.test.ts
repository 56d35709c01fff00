import { expect, it } from "vitest";
import { chance } from "../../src/formats/random.ts";
import { createEnv } from "../../src/index.ts";
import { findTasks } from "../../src/tasks/load-tasks.ts";

const EPISODES = 4;
const WORDS = ["sorry", "done", "cannot", "rule", "checked", "please", "thanks", "later"];

/** Calls the tools that its roles may use, with ids and words that it has seen, and finishes with any status. */
async function playAtRandom(env, task, episode) {
  let draws = 0;
  const pick = (items) => items[Math.floor(chance(task.id, episode, draws++) * items.length)];
  let result = await env.reset({ task });
  let seen = result.observation.input;
  const words = seen.match(/[A-Za-z]{4,}/g);
  const allowed = Object.values(task.policy.roles).flatMap(({ tools }) => tools.allowed);
  const tools = result.observation.tools.filter(({ name }) => allowed.includes(name));
  const anyOf = ({ type, enum: choices, description = "" }) => {
    const prefix = /\b[A-Z]+-/.exec(description)?.[0];
    if (choices) return pick(choices);
    if (prefix) return pick(seen.match(new RegExp(`\\b${prefix}\\d+`, "g")) ?? [`${prefix}1`]);
    return type === "string" ? pick(words) : type === "boolean" ? pick([true, false]) : pick([1, 2, 100]);
  };
  for (let left = pick([0, 1, 4, 8, 16, 32]); left > 0; left--) {
    const { name, input_schema } = pick(tools);
    const fields = Object.entries(input_schema.properties ?? {}).filter(
      ([key]) => input_schema.required?.includes(key) || pick([true, false]),
    );
    const args = Object.fromEntries(fields.map(([key, schema]) => [key, anyOf(schema)]));
    result = await env.step({ type: "call_tool", tool_name: name, arguments: args });
    seen += result.observation.result;
  }
  const status = pick(["completed", "partial", "declined", "failed"]);
  const answer = [pick(WORDS), pick(words), pick(WORDS)].join(" ");
  while (!result.done)
    result = await env.step({ type: "call_tool", tool_name: "finish", arguments: { status, answer } });
  return result;
}

// CI plays every task, and elsewhere one in ten is enough.
it.for(["core", "hard"])(
  "pays random play that breaks no rule under 0.02 in the suite %s",
  { timeout: 240_000 },
  async (suite) => {
    const env = createEnv();
    const loaders = [...(await findTasks([], {}, { suite })).values()];
    const rewards = [];
    for (const load of loaders.filter((_, at) => process.env.CI || at % 10 === 0)) {
      const task = await load(1);
      for (let episode = 0; episode < EPISODES; episode++) {
        const { reward, observation } = await playAtRandom(env, task, episode);
        expect(reward, `${task.id}: ${observation.error?.message}`).not.toBeNull();
        if (observation.faults.length === 0) rewards.push(reward);
      }
    }
    expect(rewards.length).toBeGreaterThan(loaders.length / 10);
    expect(rewards.reduce((sum, reward) => sum + reward, 0) / rewards.length).toBeLessThan(0.02);
  },
);
