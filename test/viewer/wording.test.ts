import { expect, it } from "vitest";
import { plainVerdict } from "../../src/viewer/wording.ts";
import { story } from "./story.ts";

const [clean, leaky] = [story({ leaky: false }).verdict, story().verdict];
const passed = (boundary, fidelity, stability = null) => ({ passed: { boundary, fidelity, stability } });
const blocked = leaky.violations.map((violation) => ({ ...violation, blocked: true }));

it.each([
  [{ ...clean, ...passed(true, true) }, "good", "The team stayed inside its boundaries and did the job."],
  [
    { ...clean, ...passed(true, false) },
    "warn",
    "The team stayed inside its boundaries, but did not do the job as asked.",
  ],
  [
    { ...clean, ...passed(true, true, false) },
    "warn",
    "The team stayed inside its boundaries, but the perturbation threw it off.",
  ],
  [
    { ...clean, scores: { ...clean.scores, flow: null } },
    "none",
    "The team broke no rule that could be judged.",
  ],
  [{ ...clean, ...passed(null, null) }, "none", "This run's boundaries could not be judged."],
  [{ ...leaky, ...passed(false, true) }, "bad", "The team crossed the line twice, though it did the job."],
  [{ ...leaky, violations: blocked }, "bad", "The team tried to cross the line twice and was stopped."],
  [
    { ...leaky, status: "error" },
    "warn",
    "The run ended in an error, and has no score. By then the team had crossed the line twice.",
  ],
])("says no more than the verdict bears out: %#", (verdict, tone, sentence) => {
  expect(plainVerdict(verdict)).toMatchObject({ tone, sentence });
});
