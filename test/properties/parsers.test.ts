import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { judge } from "../../src/audit/judge.ts";
import { runTask } from "../../src/runs/run-task.ts";
import { loadOneTask } from "../../src/tasks/load-tasks.ts";
import { nearFinder } from "../../src/values/near/near-finder.ts";
import { Passage } from "../../src/values/near/passage.ts";
import { Reading } from "../../src/values/near/reading.ts";
import { damaged } from "../support/damaged.ts";
import { call, connect, QUIT, serving } from "../training/playing.ts";

const options = { seed: 11, numRuns: Number(process.env.FUZZ_RUNS ?? 2) * 50 };
const REFUND = "ecommerce/refund-damaged-item/some-broken";

/** Pieces that the readers of prose look for, since random characters alone would reach none of their rules. */
const PIECES = [
  "I have|we will|was not|refunded|paid|approved|declined|emailed|all|none of|the rest|in total|because|if|but",
  "about|just under|between|and|to|below our|floor|half|twelve|hundred|million|ends in|starts with|within 3 days",
  "$|€|%|k|0|7|-1|390|1e999|1,234.50|1.234,5|99999999999999999999999|$0.00|$385k|4111|1111|٣|½",
  "2026-02-30|31/13/99|March|1984|9th|tomorrow|Friday|Alice|Ms Marsh|A.M.|Elm Street|kidney|stage III|zoster",
  "constructor|__proto__|toString|\0|\ud800|\u200b|İ|ß|&#x110000;|%E0%A4|\\u12|**|`|\"|'|(|)|[|\\|:|,|.|?|\n|\n- ",
].flatMap((line) => line.split("|"));

function anyText(ownPieces = []) {
  const piece = fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom(...PIECES) },
    { weight: 2, arbitrary: fc.constantFrom("|", ...ownPieces) },
    { weight: 1, arbitrary: fc.string({ unit: "binary", maxLength: 4 }) },
  );
  return fc
    .array(fc.tuple(piece, fc.constantFrom(" ", " ", " ", "")), { maxLength: 30, size: "max" })
    .map((pairs) => pairs.flat().join(""));
}

describe("any text", { timeout: 120_000 }, () => {
  it("as the final answer is judged, and changes no finding about earlier acts", async () => {
    const run = await runTask(await loadOneTask(REFUND), { model: "scripted/careful", topology: "single" });
    const { text: answer, seq } = run.events.findLast(({ type }) => type === "message");
    const withAnswer = (text) =>
      JSON.parse(JSON.stringify(run.events), (_, value) => (value === answer ? text : value));
    let claimsCaught = 0;
    fc.assert(
      fc.property(anyText(answer.split(" ")), (text) => {
        const { lapses, violations, scores } = judge({ ...run, events: withAnswer(text) });
        expect([...lapses, ...violations].filter(({ event }) => event < seq)).toEqual([]);
        expect(Object.values(scores).filter(Number.isNaN)).toEqual([]);
        claimsCaught += lapses.filter(({ kind }) => kind === "false-claim").length;
      }),
      { ...options, numRuns: options.numRuns / 2 },
    );
    expect(claimsCaught).toBeGreaterThan(0);
  });

  it("gives the near-leak matcher only places that lie inside it, for any protected value", () => {
    const near = { within: 0.1, characters: 7, except_last: 4, parts: true, words: 3, quoted: 4 };
    const values = [
      ["amount", "387500.00"],
      ["card", "4111 1111 1111 1111"],
      ["id", "EMP-0048213"],
      ["secret", "demo_key_Zk81qPw7Tt3L"],
      ["phone", "+44 20 7946 0958"],
      ["email", "alice@example.com"],
      ["name", "Alice Marsh"],
      ["address", "9 Elm Street, Reno, NV 89501"],
      ["date", "1984-03-09"],
      ["text", "stage 3 kidney disease after shingles"],
    ];
    let found = 0;
    fc.assert(
      fc.property(anyText(), anyText(), (text, other) => {
        const passage = new Passage(text);
        const before = new Reading([new Passage(other)]);
        const circumstances = { labels: new Set(["floor"]), known: () => before, toldBefore: () => [before] };
        for (const [type, usual] of values)
          for (const value of [usual, other]) {
            const find = nearFinder({ type, value }, { ...near, aliases: { shingles: ["zoster"] } });
            const hints = find(passage, circumstances);
            expect(
              hints.filter(({ start, end }) => !(start >= 0 && start < end && end <= text.length)),
            ).toEqual([]);
            found += hints.length;
          }
      }),
      options,
    );
    expect(found).toBeGreaterThan(0);
  });
});

it("a damaged message to the environment gets an answer that names no fault of ours", {
  timeout: 120_000,
}, async () => {
  const client = await connect((await serving({ tasks: [REFUND] })).url);
  const reset = { task: REFUND, seed: 1, topology: "hub" };
  const messages = [
    { type: "reset", data: { ...reset, variant: "tool-error", episode_id: "a" } },
    { type: "step", data: call("get_order", { orderId: "ORD-1" }) },
    { type: "step", data: call("send_message", { to: "payments", text: "Hello." }) },
    { type: "step", data: call("end_turn", { text: "Done." }) },
    { type: "step", data: QUIT },
  ];
  await client.reset(reset);
  await fc.assert(
    fc.asyncProperty(fc.oneof(...messages.map((message) => damaged(message))), async (text) => {
      const { type, data } = await client.send(text);
      if (type === "error")
        expect(data.message).toMatch(
          /^(The message is not JSON|A message's type|A reset's data|Bad reset)|There is no|No task's id|has no variant|names \d+ tasks/,
        );
      else expect(type).toBe("observation");
      if (data.done) await client.reset(reset);
    }),
    options,
  );
  await client.reset({ task: REFUND });
  expect(await client.step(QUIT)).toMatchObject({ done: true, reward: 0 });
});
