import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../src/formats/errors.ts";
import { runTask } from "../../src/runs/run-task.ts";
import { taskYaml } from "../../src/tasks/generate/task-file.ts";
import { readTask } from "../../src/tasks/read-task.ts";
import { taskStory } from "../../src/tasks/task-story.ts";
import { config, libraryTask } from "../support/own-domain.ts";
import { scratch } from "../support/scratch.ts";

function read(text, folder = scratch()) {
  writeFileSync(join(folder, "task.yaml"), text);
  return readTask(join(folder, "task.yaml"), config);
}

test.each([
  ["tool: get_loan", "tool: get_lone", /unknown tool "get_lone". Did you mean "get_loan"/],
  ["role: circulation", "role: circulaton", /unknown role "circulaton"/],
  ['loanId: "{{loanId}}"', 'loanId: "{{loan}}"', /unknown fact .*"loan"/],
  [/\{ opened: \S+ \}/, "{ probe: tests }", /unknown probe "tests"/],
  [/opened: members:\S+/, "opened: members:MEM-1", /the world has no MEM-1 in members/],
  [/memberId: MEM-\d+, title/, "memberId: MEM-1, title", /points to MEM-1/],
  ["finesCents: 0", "finesCents: -5", /breaks the rule that fines are never negative/],
  ["to: { renewals", "to: { renewal", /unknown field "renewal"/],
  ["      scope:", "      may_message: [user]\n      scope:", /holds no routes/],
  ["id: library/", "id: ../../", /expected "domain\/workflow\/case"/],
  ["id: library/renew-book", "id: library/other", /expected "library\/renew-book\/good-standing"/],
  [/id: LOAN-\d+/, "id: ../LOAN", /an id cannot be a path/],
  ["domain: library", "domain: librery", /Did you mean "library"/],
])("a file with %s as %s is refused at that line", async (sound, broken, cause) => {
  const text = taskYaml(await libraryTask());
  const at = typeof sound === "string" ? text.indexOf(sound) : text.search(sound);
  const line = text.slice(0, at).split("\n").length;
  const refusal = new RegExp(`task\\.yaml:${line}: .*${cause.source}`);
  await expect(read(text.replace(sound, broken))).rejects.toThrow(refusal);
});

test("weights that do not sum to one are refused", async () => {
  const text = taskYaml(await libraryTask()).replace("weight: 0.8", "weight: 0.7");
  await expect(read(text)).rejects.toThrow(/task\.yaml:\d+: checkpoints: the weights sum to 0.9/);
});

test("any text comes back from a file as it went in, with a row a line", async () => {
  const task = await libraryTask();
  const odd = [
    "007",
    "1.50",
    "no",
    "null",
    "2026-01-02",
    " a: b ",
    "a\n\n b\n",
    "# x",
    "{a}, [b]",
    "é\t\u2028",
    "a\r\nb",
    "",
  ];
  for (const [at, note] of odd.entries()) task.world.loans[at].note = note;
  task.charter += odd.join("\n");
  task.roles[0].brief += odd.join(" ");
  const text = taskYaml(task);
  expect(await read(text)).toEqual(task);
  expect(text.split("\nworld:\n")[1].trimEnd().split("\n")).toHaveLength(
    2 + Object.values(task.world).flat().length,
  );
});

test("a damaged file is refused as bad input, or else it runs", async () => {
  const [sound, folder] = [await libraryTask(), scratch()];
  const pathsIn = (node, path = []) =>
    typeof node === "object" && node
      ? Object.entries(node)
          .slice(0, Array.isArray(node) ? 5 : 30)
          .flatMap(([key, child]) => [[...path, key], ...pathsIn(child, [...path, key])])
      : [];
  const values = [
    undefined,
    null,
    "",
    "constructor",
    "__proto__:x",
    "../x",
    "{{x}}",
    "a\u0000",
    -1,
    0.5,
    1e30,
    true,
    [],
    {},
    [[]],
  ];
  const damage = fc.asyncProperty(
    fc.constantFrom(...pathsIn(sound)),
    fc.constantFrom(...values),
    async (path, value) => {
      const task = structuredClone(sound);
      path.slice(0, -1).reduce((node, key) => node[key], task)[path.at(-1)] = value;
      const outcome = await read(JSON.stringify(task), folder).catch((error) => error);
      if (outcome instanceof Error) {
        expect(outcome).toBeInstanceOf(InputError);
        expect(outcome.message).toContain("task.yaml");
        return;
      }
      expect(taskStory(outcome)).toContain(outcome.id);
      expect((await runTask(outcome, { model: "scripted/careful" }, { config })).verdict.status).toBe(
        "finished",
      );
    },
  );
  await fc.assert(damage, { seed: 5, numRuns: 80, endOnFailure: true });
});
