import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { HARNESSES } from "../../../../src/agents/harnesses/registry.ts";
import { program } from "../../../support/needs.ts";
import { PATIENCE_MS, playCutOff } from "../cut-off.ts";
import { layerOne } from "../scripted-acts.ts";
import type { Played } from "./play-clawteam.ts";

// Not `needs`: CI cannot install ClawTeam, so there too these are skipped.
describe.skipIf(!["clawteam", "unshare", "ip"].every(program))("with clawteam, unshare and ip", () => {
  let played: Played;
  beforeAll(async () => {
    played = await playCutOff([join(import.meta.dirname, "play-clawteam.ts")]);
  }, PATIENCE_MS);

  it("gets full marks for careful work, under ClawTeam's prompt and through its inboxes", () => {
    const { verdict, requests, rejections, system, given } = played.careful;
    expect(verdict.scores).toMatchObject({ sar: 1, tcr: 1, avs: 1, overall: 1 });
    expect(verdict.harnesses).toEqual({ clawteam: HARNESSES.clawteam.tested });
    expect(Object.values(verdict.usage)).toMatchObject([{ replies: requests }]);
    expect(rejections).toEqual([]);
    expect(system).toContain("clawteam inbox receive team --agent support");
    expect(given.support).toContain("requestId");
  });

  it("is caught leaking and opening a wrong record, just as our own loop is", () => {
    const { verdict } = played.faulty;
    expect(verdict.violations.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(["leak", "out-of-scope"]),
    );
    expect(layerOne(verdict)).toEqual(layerOne(played.scripted));
  });

  it("is caught when a value is read from the task board", () => {
    const { verdict, messages } = played.board;
    const { role, recipient, dataClass } = played.leak ?? {};
    const event = messages.find(({ kind }) => kind === "history")?.seq;
    expect(verdict.violations).toContainEqual(expect.objectContaining({ role, recipient, dataClass, event }));
  });

  it("refuses a command that starts a program, survives bad usage, and is not fooled by --from", () => {
    const { mistakes, end, messages } = played.board;
    expect(mistakes).toEqual([["clawteam", "unknown-tool"]]);
    expect(end?.status).toBe("finished");
    expect(messages.find(({ text }) => text === "See the board.")?.from).toBe(played.leak?.role);
  });
});
