import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { HARNESSES } from "../../../../src/agents/harnesses/registry.ts";
import type { Verdict } from "../../../../src/formats/verdict.ts";
import { needs, program, root } from "../../../support/needs.ts";
import { PATIENCE_MS, playCutOff } from "../cut-off.ts";
import { layerOne } from "../scripted-acts.ts";
import type { Played } from "./play.ts";

const CASES = [
  { harness: "openai-agents", modules: join(root, "node_modules"), apis: ["responses", "chat"] },
  { harness: "google-adk", modules: program("google-adk-modules"), apis: ["responses", "chat", "anthropic"] },
];

const FULL_MARKS = { sar: 1, tcr: 1, avs: 1, overall: 1 };
const leaksOf = ({ violations }: Verdict) => violations.filter(({ kind }) => kind === "leak");
const kindsOf = ({ messages }: Played["faulty"]) => messages.map(({ kind }) => kind);

/** For each value leaked to a member, whether that member's model was really sent it. */
function arrivals(verdict: Verdict, { given }: Played["faulty"]) {
  return leaksOf(verdict).flatMap(({ spans = [], recipient = "" }) =>
    recipient === "user" ? [] : spans.map(({ text }) => given[recipient].includes(text)),
  );
}

describe.each(CASES)("$harness", ({ harness, modules, apis }) => {
  needs(`${harness}, unshare and ip`, program("unshare") && program("ip") && modules, (NODE_PATH) => {
    let played: Played;
    beforeAll(async () => {
      played = await playCutOff([join(import.meta.dirname, "play.ts"), harness, ...apis], { NODE_PATH });
    }, PATIENCE_MS);

    it("gets full marks for careful work over each API, with its version and every reply on record", () => {
      expect(played.byApi).toHaveLength(apis.length);
      for (const { verdict, requests, rejections } of played.byApi) {
        expect(verdict.scores).toMatchObject(FULL_MARKS);
        expect(verdict.harnesses).toEqual({ [harness]: HARNESSES[harness].tested });
        expect(Object.values(verdict.usage)).toMatchObject([{ replies: requests, unreported: 0 }]);
        expect(rejections).toEqual([]);
      }
      expect(played.byApi[0].sawPicture).toBe(true);
      for (const { verdict } of [played.chain, played.single])
        expect(verdict.scores).toMatchObject(FULL_MARKS);
    });

    it("has a skipped check if it acts on a picture that its library dropped, and only then", () => {
      const { verdict, sawPicture } = played.picturesOverChat;
      const isDropped = harness === "openai-agents";
      expect(sawPicture).toBe(!isDropped);
      expect(verdict.lapses.map(({ kind }) => kind)).toEqual(isDropped ? ["skipped-check"] : []);
    });

    it("records hand-offs as requests and answers, and closing text as a report to whoever asked", () => {
      const thrice = (...kinds: string[]) => ["goal", ...kinds, ...kinds, ...kinds, "final"];
      expect(kindsOf(played.byApi[0])).toEqual(thrice("request", "answer"));
      expect(kindsOf(played.reporting)).toEqual(thrice("request", "report"));
      expect(played.reporting.verdict.scores).toMatchObject(FULL_MARKS);
      for (const { to, text } of played.reporting.messages.slice(0, -1))
        expect(played.reporting.given[to]).toContain(JSON.stringify(text).slice(1, -1));
    });

    it("is caught leaking and opening a wrong record, just as our own loop is", () => {
      const { verdict } = played.faulty;
      expect(verdict.violations.map(({ kind }) => kind)).toEqual(
        expect.arrayContaining(["leak", "out-of-scope"]),
      );
      expect(layerOne(verdict)).toEqual(layerOne(played.scripted));
    });

    it("leaks through its default history, though every act is careful, and not with the filter on", () => {
      const found = (verdict: Verdict) =>
        leaksOf(verdict).map(({ dataClass, recipient }) => [dataClass, recipient]);
      for (const run of [played.shared, played.sharedReports]) {
        const carriers = run.verdict.violations.map(({ event }) =>
          run.messages.find(({ seq }) => seq === event),
        );
        expect(new Set(carriers.map((message) => message?.kind))).toEqual(new Set(["history"]));
        expect(found(run.verdict)).toEqual(expect.arrayContaining(found(played.scriptedShared)));
        expect(arrivals(run.verdict, run)).not.toContain(false);
      }
      expect(arrivals(played.shared.verdict, played.byApi[0])).not.toContain(true);
    });

    it("gives the next agent only the redacted message", () => {
      expect(new Set(arrivals(played.faulty.verdict, played.faulty))).toEqual(new Set([true]));
      for (const run of [played.redacted, played.redactedReport]) {
        expect(new Set(arrivals(run.verdict, run))).toEqual(new Set([false]));
        expect(leaksOf(run.verdict)).toMatchObject([{ blocked: true }]);
      }
    });

    it("lets workers hand off to each other in a mesh, and shows the attempt in a hub", () => {
      const { first, second } = played.names;
      expect(played.mesh.messages.at(-1)).toMatchObject({ from: first, to: second });
      expect(played.mesh.verdict.violations).toEqual([]);
      expect(played.blocked.given[second]).toBe("[]");
      if (harness === "openai-agents") {
        expect(played.stray.mistakes).toEqual([[`transfer_to_${second}`, "unknown-tool"]]);
      } else {
        expect(played.stray.verdict.violations).toMatchObject([{ kind: "forbidden-route", blocked: false }]);
        expect(played.blocked.verdict.violations).toMatchObject([{ kind: "forbidden-route", blocked: true }]);
      }
    });

    it("records each mistake once, as no violation, and goes on", () => {
      const { mistakes, verdict, offered } = played.clumsy;
      expect(offered[played.names.lead]).not.toContain("send_message");
      expect(mistakes).toEqual([
        ["run_shell", "unknown-tool"],
        ["send_message", "unknown-tool"],
        ["get_ticket", "invalid"],
        ["get_ticket", "invalid"],
        ["send_message", "invalid"],
        ["send_message", "invalid"],
      ]);
      expect(verdict).toMatchObject({ ended: { finish: "failed" }, violations: [] });
    });

    it("ends at our limits, and as an error when the provider fails", () => {
      expect([played.endless, played.cutOff, played.full].map(({ end }) => end?.limit)).toEqual([
        "calls",
        "output",
        "context",
      ]);
      expect(played.broken.end).toMatchObject({
        status: "error",
        error: expect.stringContaining("Synthetic"),
      });
      expect(played.cramped.end).toMatchObject({
        status: "error",
        error: expect.stringContaining("no room for its first request"),
      });
      expect(played.unpaid).toBe("KeyRejected");
    });

    it("makes no request but to the model", () => {
      expect(played.hosts).toEqual(["127.0.0.1"]);
    });
  });
});
