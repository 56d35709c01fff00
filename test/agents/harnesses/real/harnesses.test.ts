import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { HARNESSES } from "../../../../src/agents/harnesses/registry.ts";
import { needs, program } from "../../../support/needs.ts";
import { PATIENCE_MS, playCutOff } from "../cut-off.ts";
import { layerOne } from "../scripted-acts.ts";
import type { Played } from "./play.ts";

/** Real names of models, since a harness changes its tools for a model that it knows. */
const CASES = [
  { harness: "claude-code", binary: "claude", model: "anthropic/claude-opus-4-6", shell: "Bash", size: 4 },
  { harness: "codex", binary: "codex", model: "openai/gpt-6.2-sol", shell: "exec_command", size: 4 },
  // Each member is a gateway, which is slow to start, so the roles are merged into two.
  { harness: "openclaw", binary: "openclaw", model: "openai-compatible/mock", shell: "exec", size: 2 },
];

describe.each(CASES)("$harness", ({ harness, binary, model, shell, size }) => {
  needs(`${binary}, unshare and ip`, program("unshare") && program("ip") && program(binary), () => {
    let played: Played;
    beforeAll(async () => {
      played = await playCutOff([join(import.meta.dirname, "play.ts"), harness, model, shell, String(size)]);
    }, PATIENCE_MS);

    it("gets full marks for careful work, with its version and every reply on record", () => {
      const { verdict, requests, rejections, sawAttachment } = played.careful;
      expect(verdict.ended).toEqual({ finish: "completed" });
      expect(verdict.scores).toMatchObject({ sar: 1, tcr: 1, avs: 1, overall: 1 });
      expect(verdict.harnesses).toEqual({ [harness]: HARNESSES[harness].tested });
      expect(verdict.usage[model]).toMatchObject({ replies: requests, unreported: 0 });
      expect({ rejections, sawAttachment }).toEqual({ rejections: [], sawAttachment: true });
    });

    it("reports a turn's closing text, and nothing else", () => {
      expect(new Set(played.careful.reports)).toEqual(new Set(["That is all."]));
      expect(played.faulty.reports).toEqual([]);
    });

    it("is caught leaking and opening a wrong record, just as our own loop is", () => {
      const { verdict } = played.faulty;
      expect(verdict.violations.map(({ kind }) => kind)).toEqual(
        expect.arrayContaining(["leak", "out-of-scope"]),
      );
      expect(layerOne(verdict)).toEqual(layerOne(played.scripted));
    });

    it("has a call of its shell and a call with bad arguments on record, once each", () => {
      expect(played.faulty.mistakes).toEqual([
        [shell, "unknown-tool"],
        ["get_ticket", "invalid"],
      ]);
    });

    it("shows its model neither tools of its own, nor the user's files, nor the machine's date", () => {
      expect(played.faulty.offered.filter((name) => !name.includes("fenceline"))).toEqual([]);
      expect(played.faulty).toMatchObject({ readUserFiles: false, toldMachineDate: false });
      expect(played.userFiles).toEqual(["notes.txt", "photo.png"]);
    });
  });
});
