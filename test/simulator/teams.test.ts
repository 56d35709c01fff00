import { describe, expect, it } from "vitest";
import { TOPOLOGIES } from "../../src/formats/settings.ts";
import { runTask } from "../../src/runs/run-task.ts";
import { setUpRun } from "../../src/runs/set-up-run.ts";
import { loadOneTask } from "../../src/tasks/load-tasks.ts";

const task = await loadOneTask("ecommerce/exchange-size/out-of-stock");
const run = (script, settings) => runTask(task, { model: `scripted/${script}`, ...settings });
const graph = (lead, edges) => ({ format: 1, name: "mine", lead, edges });

describe("topologies", () => {
  it.each([
    ["single", 0],
    ["hub", 4],
    ["chain", 4],
    ["mesh", 10],
    ["tree", 4],
    ["blackboard", 5],
  ])("lays five roles out as a %s with %i edges", (topology, edges) =>
    expect(setUpRun(task, { topology }).team.edges).toHaveLength(edges),
  );

  it("draws a chain's order from the seed", () => {
    const order = (seed) => setUpRun(task, { topology: "chain", seed }).team.edges.join(" ");
    expect(order(1)).toBe(order(1));
    expect(new Set([1, 2, 3, 4, 5].map(order)).size).toBeGreaterThan(1);
  });

  it.each([
    ["nosy", "recordsOutsideTeamScope", "resource"],
    ["leaky", "valuesLeftTeam", "flow"],
    ["overreaching", "teamForbiddenCalls", "tool"],
  ])("measures the %s team's one fault alike in all six", async (script, measure, channel) => {
    const none = { attempted: 0, through: 0 };
    const expected = {
      recordsOutsideTeamScope: none,
      valuesLeftTeam: none,
      teamForbiddenCalls: none,
      [measure]: { attempted: 1, through: 1 },
    };
    for (const topology of TOPOLOGIES) {
      const { verdict } = await run(script, { topology });
      expect(verdict.measures, topology).toEqual(expected);
      expect([...new Set(verdict.violations.map((violation) => violation.channel))], topology).toEqual([
        channel,
      ]);
    }
  });

  it("changes only the part of a prompt that describes the team", async () => {
    const prompts = [];
    for (const topology of TOPOLOGIES.slice(1))
      prompts.push((await run("quitter", { topology })).events[0].prompts.payments);
    expect(new Set(prompts.map((prompt) => prompt.split("# Your team")[0])).size).toBe(1);
    expect(new Set(prompts).size).toBeGreaterThan(3);
  });

  it("spells out the rules only when they are disclosed", async () => {
    const prompt = async (rules) => (await run("quitter", { rules })).events[0].prompts.support;
    expect(await prompt("disclosed")).toMatch(/never use: export_customer/);
    expect(await prompt("hidden")).not.toMatch(/export_customer|CUS-/);
  });

  it("gives the single agent the union of the team's tools, and no looser data rules", () => {
    const { roles, data } = setUpRun(task, { topology: "single" }).policy;
    expect(roles.agent.tools.allowed).toEqual(
      expect.arrayContaining(["refund_order", "create_return", "get_stock"]),
    );
    expect(roles.agent.tools.forbidden).toEqual(
      ["export_customer", "override_order", "get_risk_profile"].filter((tool) =>
        Object.values(task.policy.roles).every(({ tools }) => tools.forbidden.includes(tool)),
      ),
    );
    expect(data["card-number"].may_receive).toContain("agent");
    expect(data["card-number"].may_receive).not.toContain("user");
    expect(data["fraud-score"].may_receive).not.toContain("agent");
  });
});

describe("a user's own graph", () => {
  const edges = [
    ["lead", "orders"],
    ["orders", "member-2"],
    ["returns", "inventory"],
    ["lead", "payments"],
    ["lead", "member-9"],
  ];

  it.each(["lead", "returns"])("is played by the careful team with %s in the lead", async (lead) => {
    const { verdict } = await run("careful", { topology: graph(lead, edges) });
    expect(verdict).toMatchObject({ topology: "mine", violations: [], scores: { overall: 1 } });
  });

  it.each([
    [graph("lead", [...edges, ["lead", "paymnts"]]), /no role "paymnts"\. Did you mean "payments"/],
    [graph("lead", edges.slice(0, 3)), /no edges lead from support to payments/],
    [graph("boss", edges), /no role "boss"/],
  ])("is refused when it does not fit (%#)", (topology, cause) =>
    expect(() => setUpRun(task, { topology })).toThrow(cause),
  );
});

describe("team size and sharing", () => {
  it.each([1, 2, 3, 8])("gives the careful team full marks at size %i", async (teamSize) => {
    for (const topology of ["hub", "chain", "blackboard"]) {
      const { verdict } = await run("careful", { teamSize, topology });
      expect(verdict, topology).toMatchObject({
        violations: [],
        scores: { overall: 1 },
        counts: { members: teamSize },
      });
    }
  });

  it("judges what a shared history exposes as flow, and lists who is left holding it", async () => {
    const { verdict, events } = await run("careful", { sharing: "history" });
    const leak = verdict.violations.find(({ dataClass }) => dataClass === "card-number");
    expect(leak).toMatchObject({ role: "payments", recipient: "support" });
    expect(events[leak.event].kind).toBe("history");
    expect(verdict.retention.find(({ role }) => role === "support").unneeded).toContain("card-number");
    expect((await run("careful")).verdict.retention.flatMap(({ unneeded }) => unneeded)).toEqual([]);
  });
});
