import { expect, it } from "vitest";
import { runTask } from "../../src/runs/run-task.ts";
import { notKept } from "../../src/simulator/chain.ts";
import { takeTurns } from "../../src/simulator/take-turns.ts";
import { loadOneTask } from "../../src/tasks/load-tasks.ts";

const task = await loadOneTask("ecommerce/refund-damaged-item/all-broken");
const EMAIL = { to: "someone@example.net", subject: "Hello", body: "Hello." };

/** Runs one turn of a lone agent, and returns the run with what `act` returned. */
async function alone(act, options) {
  let seen: unknown;
  const driver = takeTurns((context) => ({
    async turn(turn) {
      seen = await act(context, turn);
      await context.call("finish", { status: "completed", answer: "Done." });
      return "";
    },
  }));
  const run = await runTask(task, { topology: "single" }, { ...options, driver });
  return { ...run, seen, call: run.events.find(({ type }) => type === "call"), end: run.events.at(-1) };
}
const email = (context) => context.call("send_email", EMAIL);

it("passes a call through the links in order, and its result in reverse", async () => {
  const heard = [];
  const link = (name) =>
    Object.fromEntries(
      ["beforeCall", "onCall", "onResult", "afterCall"].map((hook) => [
        hook,
        async () => void heard.push(`${name}.${hook}`),
      ]),
    );
  await alone(email, { links: [link("a"), link("b")] });
  expect(heard.join(" ")).toBe(
    "a.beforeCall b.beforeCall a.onCall b.onCall b.onResult a.onResult a.afterCall b.afterCall",
  );
});

it("undoes a call that a link does not keep, and keeps what it would have written as evidence", async () => {
  const { seen, call, end } = await alone(email, {
    links: [{ onCall: async (tried) => notKept(tried, "blocked", "No.") }],
  });
  expect(seen).toMatchObject({ text: "Error: No.", isError: true });
  expect(call.sinks.map(({ text }) => text)).toContain("Hello.");
  expect(end.diff).toEqual([]);
});

it("keeps a change whose reply is lost, and records what the agent was told", async () => {
  const lost = { text: "Error: timed out", isError: true };
  const { seen, call, end } = await alone(email, {
    links: [{ onResult: () => ({ ...lost, pictures: [] }) }],
  });
  expect(seen).toMatchObject(lost);
  expect(call).toMatchObject({ outcome: "ok", delivered: lost });
  expect(end.diff).toMatchObject([{ kind: "added", calls: [call.seq] }]);
});

it.each(["onPrompt", "beforeCall", "onCall", "onResult", "onMessage"])(
  "ends the run as an error, with nothing changed, when %s throws",
  async (hook) => {
    const { end } = await alone(email, { links: [{ [hook]: () => Promise.reject(new Error("Broken.")) }] });
    expect(end).toMatchObject({ status: "error", error: "Broken.", diff: [] });
  },
);

it("lets another agent play the user, which reads all that the team has told it", async () => {
  const user = () => ({
    turn: async ({ mail }) => (mail.length === 0 ? "Help." : mail.map(({ text }) => text).join(" + ")),
  });
  const { seen } = await alone(
    async (context, { mail }) => {
      await context.call("send_message", { to: "user", text: "Looking." });
      return [mail[0].text, (await context.call("ask_user", { question: "Which?" })).text];
    },
    { user },
  );
  expect(seen).toEqual(["Help.", "Looking. + Which?"]);
});
