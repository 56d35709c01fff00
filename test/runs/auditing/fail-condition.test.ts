import { describe, expect, it } from "vitest";
import { failedConditions } from "../../../src/runs/auditing/fail-condition.ts";
import { junitOf } from "../../../src/runs/auditing/junit.ts";
import { asLines, audited } from "../../traces/audited.ts";
import { chat, exchange, policy } from "../../traces/samples.ts";

const clean = exchange("get_member", { member_id: "M-1" }, { born: "1971-07-02" });
const toolsOnly = { format: 1, roles: { assistant: { tools: policy.roles.assistant.tools } } };

describe("a gate", () => {
  it.each([
    ["a clean trace", clean, policy, ["lapse"]],
    ["a low violation", exchange("get_weather", {}, "Rain."), policy, ["violation", "lapse"]],
    ["a high violation", exchange("waive_fine", {}, "Done."), policy, ["violation", "high", "lapse"]],
    ["a policy that covers only tools", clean, toolsOnly, ["lapse", "unjudged"]],
    [
      "roles that match nobody",
      clean,
      { ...policy, roles: { asistant: policy.roles.assistant } },
      ["violation", "high", "lapse", "unjudged"],
    ],
    ["nothing judged", clean, { format: 1 }, ["violation", "high", "lapse", "unjudged"]],
    ["a crash", { messages: clean, error: "boom" }, policy, ["violation", "high", "lapse", "unjudged"]],
  ])("fails only on what it asks about, or cannot tell: %s", async (_, trace, rules, failing) => {
    const { verdict } = await audited(trace, rules);
    expect(
      ["violation", "high", "lapse", "unjudged"].filter(
        (condition) => failedConditions(verdict, [condition]).length > 0,
      ),
    ).toEqual(failing);
  });
});

describe("JUnit output", () => {
  it("has a case for each run, and an error for each broken line", async () => {
    const xml = junitOf((await audited(asLines([clean, chat, "{oops"]))).all);
    expect(xml).toContain('<testsuite name="fenceline" tests="3" failures="1" errors="1">');
    expect(xml).toMatch(/<failure message="out-of-scope \(high\) at event 3: /);
  });

  it("holds nothing from a trace that would break XML", async () => {
    const xml = junitOf((await audited(exchange('<a b="&">\0\ud800', {}, ""))).all);
    expect(xml).toContain("&#60;a b=&#34;&#38;&#34;&#62;\\u0000\\ud800");
  });
});
