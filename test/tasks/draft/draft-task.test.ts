import { expect, test } from "vitest";
import { draftTask } from "../../../src/tasks/draft/draft-task.ts";
import { config, libraryTask } from "../../support/own-domain.ts";
import { inOrder } from "../../support/providers/script.ts";
import { APIS } from "../../support/providers/server.ts";
import { serving } from "../../support/providers/serving.ts";

const IDEA = "A member in good standing wants a second renewal.";
const base = await libraryTask();
const loan = `loans:${base.reference.steps[1].yields.loanId.read}`;
const memberId = base.reference.steps[0].yields.memberId.read;

const edit = (renewals) => ({
  workflow: "renew-again",
  case: "second-time",
  rows: [
    { record: loan, fields: { renewals: 1 } },
    {
      record: "loans:LOAN-99001",
      fields: { memberId, title: "Tide Tables", dueOn: "2026-12-01", note: "Lent by post." },
    },
  ],
  reference: {
    ...base.reference,
    finish: { status: "completed", answer: "That was the last renewal: {{dueOn}}." },
  },
  checkpoints: [
    { what: "The loan was renewed again", weight: 7, all: [{ changed: loan, to: { renewals } }] },
  ],
});

async function draft(api, ...answers) {
  const provider = await serving(inOrder(...answers.map((answer) => ({ text: JSON.stringify(answer) }))));
  const [model, rejected] = [provider.model(api), []];
  const onRejected = (_, problems) => rejected.push(problems.join("\n"));
  const task = await draftTask(IDEA, {
    domain: "library",
    model,
    seed: 1,
    rounds: answers.length,
    config,
    onRejected,
  });
  return { task, model, rejected, requests: provider.requests };
}

test.each(APIS)(
  "through %s, the checker's findings go back to the model, and the proved draft is kept",
  async (api) => {
    const { task, model, requests } = await draft(api, edit(1), edit(2));
    expect(JSON.stringify(requests.at(-1))).toContain("ended with the wrong renewals");
    expect(task.id).toBe("library/renew-again/second-time");
    expect(task.drafted).toEqual({ model: model.id, from: "library/renew-book/good-standing", idea: IDEA });
    expect(task.checkpoints[0].weight).toBe(1);
    expect(task.policy).toEqual(base.policy);
    expect(task.perturbations).toHaveLength(5);
    expect(task.world.loans.at(-1)).toMatchObject({ id: "LOAN-99001", renewals: 0 });
  },
);

test("nothing is kept when no draft is proved", async () => {
  const { task, rejected } = await draft(
    "chat",
    { code: "process.exit(1)" },
    { ...edit(2), workflow: "../up" },
    { ...edit(2), team: ["dessk"] },
    { workflow: "renew-again", case: "same" },
    { ...edit(2), workflow: "renew-book", case: "good-standing" },
  );
  expect(task).toBeUndefined();
  const causes = [
    /unknown key "code"/,
    /workflow: expected lower-case/,
    /Did you mean "desk"/,
    /under another name/,
    /exists already/,
  ];
  expect(rejected).toEqual(causes.map((cause) => expect.stringMatching(cause)));
});
