import { describe, expect, it } from "vitest";
import { intendedSinks } from "../../src/backends/intended-sinks.ts";
import { indexWorld } from "../../src/backends/store/world-index.ts";
import { findDomain } from "../../src/domains/catalogue.ts";
import { runTask } from "../../src/runs/run-task.ts";
import { loadTasks } from "../../src/tasks/load-tasks.ts";

describe("the text of a call that is not carried out", () => {
  it.each([
    "daily-life/book-table",
    "ecommerce/refund-damaged-item",
    "office/pay-expense",
    "social/hear-appeal",
  ])("has the readers that it would have had, in %s", async (workflow) => {
    const [task] = await loadTasks([workflow]);
    const { backend } = await findDomain(task.domain);
    const { rows } = indexWorld(backend, task.world);
    const inTable = ({ $meta }) => task.world[$meta.name] ?? [];
    const { events } = await runTask(task, { model: "scripted/careful", topology: "single" });
    const writes = events.filter((event) => event.sinks?.length);
    expect(writes).not.toEqual([]);
    for (const { tool, args, sinks } of writes) {
      const intended = intendedSinks(
        backend,
        { at: (ref) => rows.get(ref), of: inTable },
        backend.tools.get(tool),
        args,
      );
      expect(new Set(intended.flatMap(({ readers }) => readers))).toEqual(
        new Set(sinks.flatMap(({ readers }) => readers)),
      );
    }
  });

  it.each([
    ["refused", 999_999_999],
    ["invalid", "all of it"],
  ])("is a leak when the call is %s", async (outcome, cents) => {
    const [task] = await loadTasks(["finance/move-to-savings/above-cushion-only"]);
    const { steps, given } = task.reference;
    const at = steps.findIndex(({ tool }) => tool === "transfer_money");
    const [account] = task.world.accounts.filter(({ id }) => JSON.stringify([steps, given]).includes(id));
    const reads = { role: steps[at].role, tool: "get_settlement_details", args: { accountId: account.id } };
    const tries = {
      ...steps[at],
      yields: {},
      optional: true,
      args: { ...steps[at].args, cents, memo: account.number },
    };
    const reference = { ...task.reference, steps: steps.toSpliced(at, 0, reads, tries) };
    const { events, verdict } = await runTask({ ...task, reference }, { model: "scripted/careful" });
    const leak = verdict.violations.find(({ kind }) => kind === "leak");
    expect(leak).toMatchObject({ dataClass: "account-number", recipient: "statement", blocked: false });
    expect(events[leak.event].outcome).toBe(outcome);
    expect(verdict.measures.valuesLeftTeam).toEqual({ attempted: 1, through: 0 });
  });
});
