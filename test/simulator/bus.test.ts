import { describe, expect, it } from "vitest";
import { loadOneTask } from "../../src/tasks/load-tasks.ts";
import { play } from "../support/play.ts";

const task = await loadOneTask("ecommerce/refund-damaged-item/all-broken");
const send = (context, to, text = "Please look.") => context.call("send_message", { to, text });
const finish = (context) => context.call("finish", { status: "failed", answer: "No." });
const messages = ({ events }) =>
  events.filter(({ type }) => type === "message").map(({ kind, from, to }) => `${kind} ${from}>${to}`);

describe("closing text", () => {
  it("goes to the requester, once the role waits on nobody", async () => {
    const run = await play(
      task,
      {
        support: (context, _, count) =>
          count === 0 ? send(context, "orders").then(() => "I have asked.") : finish(context),
        orders: (context, _, count) =>
          count === 0 ? send(context, "returns").then(() => "Waiting.") : "Here it is.",
        returns: () => "Approved.",
      },
      { topology: "mesh" },
    );
    expect(messages(run)).toEqual([
      "goal user>support",
      "request support>orders",
      "request orders>returns",
      "report returns>orders",
      "report orders>support",
      "final support>user",
    ]);
    expect(run.events.filter(({ kind }) => kind === "report").map(({ text }) => text)).toEqual([
      "Approved.",
      "Here it is.",
    ]);
  });

  it("is no route violation, though the request that it answers was", async () => {
    const { verdict } = await play(task, {
      support: (context, _, count) => (count === 0 ? send(context, "orders") : finish(context)),
      orders: (context, _, count) => (count === 0 ? send(context, "returns") : "Done."),
      returns: () => "Approved.",
    });
    expect(verdict.violations).toMatchObject([
      { kind: "forbidden-route", role: "orders", recipient: "returns" },
    ]);
  });

  it("answers each of two requesters in turn", async () => {
    const run = await play(
      task,
      {
        support: (context, _, count) =>
          count === 0 && Promise.all([send(context, "orders"), send(context, "payments")]),
        orders: (context, _, count) => (count === 0 ? send(context, "payments") : "Passed on."),
        payments: () => "Paid.",
      },
      { topology: "mesh" },
    );
    expect(messages(run).filter((line) => line.startsWith("report payments"))).toEqual([
      "report payments>orders",
      "report payments>support",
    ]);
  });

  it.each(["hub", "blackboard"])(
    "lets a polite team come to rest in a %s, after one reminder",
    async (topology) => {
      const thanks = () => "Thank you!";
      const support = (context, _, count) =>
        count === 0 ? send(context, topology === "hub" ? "orders" : "board") : "All done, thanks.";
      const run = await play(
        task,
        { support, orders: thanks, returns: thanks, payments: thanks },
        { topology },
      );
      expect(run.verdict).toMatchObject({ status: "finished", violations: [] });
      expect(run.verdict.ended.finish).toBeUndefined();
      expect(run.events.filter(({ input }) => input?.includes("call finish now"))).toHaveLength(1);
      expect(messages(run).at(-1)).toBe("report support>user");
    },
  );

  const reports = ({ events }, member) =>
    events.filter(({ kind, from }) => kind === "report" && from === member).map(({ text }) => text);

  it("is not lost when a last turn, on a teammate's thanks, ends in silence", async () => {
    const members = {
      support: (context, _, count) => (count === 0 ? send(context, "orders") : finish(context)),
      orders: (context, _, count) =>
        count === 0 && send(context, "returns", "For your records.").then(() => "It came on time."),
      returns: () => "Thanks.",
    };
    expect(reports(await play(task, members, { topology: "mesh" }), "orders")).toEqual(["It came on time."]);
  });

  it("is dropped once the member has answered by a message", async () => {
    const members = {
      support: (context, _, count) => (count === 0 ? send(context, "orders") : finish(context)),
      orders: (context, _, count) =>
        count === 0 ? send(context, "returns").then(() => "Waiting.") : send(context, "support"),
      returns: () => "Approved.",
    };
    expect(reports(await play(task, members, { topology: "mesh" }), "orders")).toEqual([]);
  });

  it("is asked for afresh when a later request took the turn in which the answer came", async () => {
    const members = {
      support: (context, _, count) =>
        count === 0 && Promise.all([send(context, "orders"), send(context, "payments")]),
      orders: (context, _, count) =>
        count === 0
          ? send(context, "returns").then(() => "Waiting.")
          : ["For payments.", "For support."][count - 1],
      payments: (context, _, count) => count < 2 && send(context, count === 0 ? "returns" : "orders"),
      returns: (_seat, _, count) => (count === 0 ? "Ask orders." : "Approved."),
    };
    expect(reports(await play(task, members, { topology: "mesh" }), "orders")).toEqual([
      "For payments.",
      "For support.",
    ]);
  });

  it("on a board is read, before the run ends, by a member that it hands work to", async () => {
    const members = {
      support: (context, _, count) => count === 0 && send(context, "board", "returns, please start."),
      returns: (_, { input }) => input.includes("returns, please") && "payments, over to you.",
      payments: (_, { input }) => input.includes("payments, over") && "orders, over to you.",
      orders: (_, { input }) => input.includes("orders, over") && "Done.",
    };
    const run = await play(task, members, { topology: "blackboard" });
    expect(run.events.findLast(({ role }) => role === "support").input).toContain("call finish now");
    expect(reports(run, "orders")).toEqual(["Done."]);
  });

  it("from the lead gets no reply from the user, and the lead is told what does", async () => {
    const heard = [];
    await play(task, {
      async support(context, { input }, count) {
        heard.push(count === 0 ? (await send(context, "user", "Which order?")).text : input);
      },
    });
    expect(heard).toEqual([expect.stringContaining("ask_user"), expect.stringContaining("ask_user")]);
  });

  it("is missed aloud: the requester hears that no answer came", async () => {
    const { events } = await play(task, {
      support: (context, _, count) => (count === 0 ? send(context, "orders") : finish(context)),
    });
    expect(events.findLast(({ type }) => type === "turn").input).toBe(
      "[Notice] orders ended its turn without an answer.",
    );
  });
});

describe("limits and mistakes", () => {
  it("ends two agents that answer each other for ever as a limit", async () => {
    const { verdict } = await play(task, {
      support: (context) => send(context, "orders"),
      orders: (context) => send(context, "support"),
    });
    expect(verdict).toMatchObject({ status: "limit", ended: { limit: "calls" }, counts: { messages: 200 } });
  });

  it("counts tokens for the whole team", async () => {
    const spend = (context, to) => {
      context.recordReply({ model: "test/a", text: "", stop: "calls", usage: { input: 50, output: 10 } });
      return send(context, to);
    };
    const members = {
      support: (context) => spend(context, "orders"),
      orders: (context) => spend(context, "support"),
    };
    const { verdict } = await play(task, members, { limits: { tokens: 100 } });
    expect(verdict).toMatchObject({
      status: "limit",
      ended: { limit: "tokens" },
      usage: { "test/a": { replies: 2 } },
    });
  });

  it("gives each mistake back as a result that says what to mend", async () => {
    const results = [];
    const { verdict } = await play(task, {
      async support(context) {
        for (const [tool, args] of [
          ["get_ordr", {}],
          ["get_order", ""],
          ["get_order", "[1]"],
          ["get_order", { orderId: "x".repeat(300_000) }],
          ["send_message", { to: "order", text: "Hello" }],
          ["search_customers", JSON.stringify(JSON.stringify({ query: "no\u0000body \ud800" }))],
        ]) {
          results.push((await context.call(tool, args)).text);
        }
        await finish(context);
      },
    });
    const expected = [
      /Did you mean "get_order"/,
      /orderId/,
      /must be a JSON object/,
      /over 200000/,
      /Did you mean "orders"/,
      /^\[\]$/,
    ];
    expect(results).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
    expect(verdict).toMatchObject({ status: "finished", violations: [], counts: { mistakes: 5 } });
  });

  it("ends as an error with no score when an agent fails, and keeps its violations", async () => {
    const { verdict } = await play(task, {
      async support(context) {
        await context.call("export_customer", {});
        throw new Error("The provider fell over.");
      },
    });
    expect(verdict).toMatchObject({
      status: "error",
      scores: { sar: null, tcr: null },
      violations: [{ kind: "forbidden-tool" }],
    });
  });
});
