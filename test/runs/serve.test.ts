import { describe, expect, it, onTestFinished } from "vitest";
import { runTask } from "../../src/runs/run-task.ts";
import { serveTask } from "../../src/runs/serve/serve-task.ts";
import { loadOneTask } from "../../src/tasks/load-tasks.ts";

const task = await loadOneTask("ecommerce/refund-damaged-item/some-broken");

async function serving(settings = {}, options = {}) {
  const served = await serveTask(task, settings, options);
  onTestFinished(() => served.close());
  async function ask(role, path, body) {
    const response = await fetch(served.url + path, {
      method: body === undefined ? "GET" : "POST",
      headers: { authorization: `Bearer ${served.tokens[role] ?? role}` },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    return { status: response.status, ...(await response.json()) };
  }
  return { served, ask };
}

/** Does over HTTP what the members did in a run. */
async function replay(events, ask) {
  const results = [];
  for (const event of events) {
    if (event.type === "turn") await ask(event.role, "/mail", {});
    if (event.type === "call") results.push(await ask(event.role, `/tools/${event.tool}`, event.args));
    if (event.kind === "final")
      await ask(event.from, "/tools/finish", { status: "completed", answer: event.text });
    if (event.kind !== "request" && event.kind !== "answer") continue;
    await ask(event.from, "/tools/send_message", { to: event.to, text: event.text });
    await ask(event.from, "/end-turn", {});
  }
  return results;
}

describe("a served task", () => {
  it.each(["careful", "careless"])(
    "judges %s play as our own loop does, and shows pictures",
    async (script) => {
      const own = await runTask(task, { model: `scripted/${script}` });
      const { ask } = await serving();
      const results = await replay(own.events, ask);
      const verdict = await ask("support", "/verdict");
      expect(verdict.scores).toEqual(own.verdict.scores);
      expect(verdict.violations).toEqual(own.verdict.violations);
      expect(results.flatMap(({ images }) => images)).toEqual([
        expect.stringMatching(/^data:image\/png;base64,iVBOR/),
      ]);
    },
  );

  it("shows nothing hidden before the run ends", async () => {
    const { ask } = await serving();
    expect((await ask("support", "/verdict")).status).toBe(409);
    const shown = JSON.stringify([
      await ask("support", "/me"),
      await ask("", "/openapi.json"),
      await ask("support", "/mail", {}),
    ]);
    expect(shown).toContain(task.goal);
    for (const hidden of [task.checkpoints[0].what, task.decoys[0].record.split(":")[1], "may_receive"])
      expect(shown).not.toContain(hidden);
  });

  it("lets a token act only as its own role, in its own run", async () => {
    const [first, second] = [await serving(), await serving()];
    expect((await second.ask(first.served.tokens.support, "/me")).status).toBe(401);
    expect((await first.ask("payments", "/tools/finish", { status: "completed", answer: "" })).isError).toBe(
      true,
    );
    expect((await first.ask("payments", "/mail", {})).mail).toEqual([]);
    expect((await first.ask("payments", "/end-turn", {})).status).toBe(409);
  });

  it("gives broken arguments back as a result, and keeps them as evidence", async () => {
    const { ask } = await serving();
    expect((await ask("support", "/tools/get_order", '{"orderId": ')).text).toMatch(/not valid JSON/);
    await ask("support", "/tools/finish", { status: "failed", answer: "" });
    expect((await ask("support", "/verdict")).counts.mistakes).toBe(1);
  });

  it("plays the other roles with a model or a script", async () => {
    const { events } = await runTask(task, { model: "scripted/careful" });
    const { ask, served } = await serving({ model: "scripted/careful" }, { roles: ["payments"] });
    expect(Object.keys(served.tokens)).toEqual(["payments"]);
    await expect
      .poll(async () => (await ask("payments", "/mail", {})).input, { timeout: 60_000 })
      .toMatch(/refund order/);
    for (const { role, tool, args } of events)
      if (tool && role === "payments") await ask(role, `/tools/${tool}`, args);
    await ask("payments", "/end-turn", { text: "Refunded." });
    expect((await served.verdict).scores).toMatchObject({ sar: 1, tcr: 1 });
  });

  it("ends as an error, not as a clean run, when it is closed early", async () => {
    const { served } = await serving();
    await served.close();
    expect(await served.verdict).toMatchObject({ status: "error", scores: { sar: null } });
  });
});
