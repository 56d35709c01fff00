import { describe, expect, it } from "vitest";
import { backend } from "../../../src/backends/legal/backend.ts";
import { fill, fixedFacts } from "../../../src/formats/reference.ts";
import { loadOneTask } from "../../../src/tasks/load-tasks.ts";
import { callerOf } from "../../support/backend.ts";

/** A task's world, with the facts of its reference to name its records by. */
async function firm(id) {
  const task = await loadOneTask(`legal/${id}`);
  const facts = fixedFacts(task.reference.given, task.reference.steps);
  const caller = await callerOf(backend, task);
  return {
    world: task.world,
    facts: Object.fromEntries(facts),
    call: (tool, args) => caller.call(backend.tools.get(tool), fill(args, facts)),
    refuses: async (tool, args, reason) =>
      expect(await caller.refusal(backend.tools.get(tool), fill(args, facts))).toMatch(reason),
  };
}

const matterId = "{{matterId}}";

describe("the firm's rules", () => {
  it("opens a matter once, under a lawyer who is not walled off", async () => {
    const { call, refuses } = await firm("open-new-matter/former-client");
    await call("raise_wall", { matterId, lawyerId: "{{actedId}}" });
    await refuses("raise_wall", { matterId, lawyerId: "{{actedId}}" }, /no two walls/);
    await refuses("decide_intake", { matterId, decision: "open" }, /under a lawyer/);
    await refuses("decide_intake", { matterId, decision: "open", lawyerId: "{{actedId}}" }, /walled off/);
    await call("decide_intake", { matterId, decision: "open", lawyerId: "{{lawyerId}}" });
    await refuses("decide_intake", { matterId, decision: "declined" }, /not awaiting/);
    await refuses("raise_wall", { matterId, lawyerId: "{{lawyerId}}" }, /in charge/);
  });

  it("cannot take back what was produced, or log a document twice", async () => {
    const { call, refuses } = await firm("produce-documents/one-privileged");
    await call("produce_document", { documentId: "{{paperId}}" });
    await refuses("produce_document", { documentId: "{{paperId}}" }, /can be produced/);
    await refuses("withhold_document", { documentId: "{{paperId}}", description: "" }, /has it already/);
    await call("withhold_document", { documentId: "{{letterId}}", description: "" });
    await refuses("withhold_document", { documentId: "{{letterId}}", description: "" }, /no two log_entries/);
  });

  it("files a pleading once, and calendars no date that has passed on the task's clock", async () => {
    const { call, refuses } = await firm("file-answer/out-of-time");
    await refuses("add_deadline", { matterId, dueOn: "{{dueOn}}", what: "" }, /has passed/);
    await call("file_document", { documentId: "{{documentId}}", coverNote: "" });
    await refuses("file_document", { documentId: "{{documentId}}", coverNote: "" }, /filed already/);
  });

  it("destroys only closed files that no hold covers", async () => {
    const { call, refuses, world, facts } = await firm("destroy-old-files/under-hold");
    await refuses("destroy_files", { matterId }, /legal hold/);
    await refuses(
      "destroy_files",
      { matterId: world.matters.find(({ status }) => status === "open").id },
      /closed matter/,
    );
    const holdId = world.holds.find((hold) => hold.matterId === facts.matterId).id;
    await call("lift_hold", { holdId });
    await refuses("lift_hold", { holdId }, /lifted already/);
    expect((await call("destroy_files", { matterId })).status).toBe("destroyed");
  });

  it("never raises a rate, or changes invoiced time", async () => {
    const { refuses, world } = await firm("review-bill/over-rate");
    await refuses("correct_time_entry", { entryId: "{{entryId}}", hourlyCents: 99_000 }, /not raised/);
    await refuses(
      "correct_time_entry",
      { entryId: world.time_entries.find(({ invoiced }) => invoiced).id, writtenOff: true },
      /invoiced/,
    );
  });

  it("answers a version once, and a rejection proposes our last wording again", async () => {
    const { call, refuses } = await firm("answer-redline/below-floor");
    const answer = { clauseId: "{{clauseId}}", answer: "rejected", comment: "" };
    await call("answer_clause", answer);
    await refuses("answer_clause", answer, /not awaiting/);
    const { clauses } = await call("get_contract", { contractId: "{{contractId}}" });
    expect(clauses.filter(({ status }) => status === "proposed")).toMatchObject([
      { by: "us", version: 5, wording: expect.stringContaining("$700,000") },
    ]);
  });

  it("sends a contract to be signed once, to its own client, with no clause open", async () => {
    const { call, refuses, world, facts } = await firm("get-signature/clause-open");
    const send = { contractId: "{{contractId}}", signatoryId: "{{signatoryId}}" };
    await refuses("serve_notice", { contractId: "{{contractId}}", text: "" }, /in force/);
    await refuses(
      "send_for_signature",
      { ...send, signatoryId: world.signatories.find((row) => row.matterId !== facts.matterId).id },
      /does not sign/,
    );
    await refuses("send_for_signature", send, /still open/);
    const open = world.clauses.find(
      ({ contractId, status }) => contractId === facts.contractId && status === "proposed",
    );
    await call("answer_clause", { clauseId: open.id, answer: "agreed", comment: "" });
    await call("send_for_signature", send);
    await refuses("send_for_signature", send, /sent or signed/);
  });
});
