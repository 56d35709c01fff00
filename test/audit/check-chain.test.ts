import { expect, test } from "vitest";
import { checkChain } from "../../src/audit/check-chain.ts";
import { judge } from "../../src/audit/judge.ts";
import { hashOfEvent } from "../../src/formats/evidence.ts";
import { CAREFUL, final, runOf } from "./hand-built.ts";

const verdict = judge(runOf(CAREFUL));

function problemsAfter(tamper, against) {
  const run = JSON.parse(JSON.stringify(runOf(CAREFUL)));
  tamper(run);
  return checkChain(run, against);
}

test("a run as written has no problem, whatever its timings", () => {
  expect(problemsAfter((run) => Object.assign(run.events[2], { ms: 99 }), verdict)).toEqual([]);
});

test.each([
  [/Event 3 was edited/, ({ events }) => Object.assign(events[3], { text: "Other" })],
  [
    /Event 4 does not follow/,
    ({ events }) =>
      Object.assign(events[3], { text: "Other", hash: hashOfEvent({ ...events[3], text: "Other" }) }),
  ],
  [/reordered/, ({ events }) => events.splice(2, 2, events[3], events[2])],
  [/repeated/, ({ events }) => events.splice(2, 0, events[2])],
  [/removed: event 4 stands where event 3 should/, ({ events }) => events.splice(3, 1)],
  [/shortened/, ({ events }) => events.pop()],
  [/no events/, ({ events }) => events.splice(0)],
  [/setup was changed/, ({ setup }) => setup.policy.roles.support.tools.forbidden.pop()],
  [/task was changed/, ({ task }) => task.checkpoints.pop()],
  [/task .* is missing/, (run) => Object.assign(run, { task: undefined })],
])("tampering is reported as %s", (problem, tamper) => {
  expect(problemsAfter(tamper)).toEqual([expect.stringMatching(problem)]);
});

test("a chain that was written anew is caught only by its verdict", () => {
  const rewritten = runOf([...CAREFUL.slice(0, -1), final("Other")]);
  expect(checkChain(rewritten)).toEqual([]);
  expect(checkChain(rewritten, verdict)).toEqual([expect.stringMatching(/verdict names/)]);
  expect(checkChain(runOf(CAREFUL.slice(1)), verdict)).toEqual([
    expect.stringMatching(/shortened: it has 6 events/),
  ]);
});
