import fc from "fast-check";
import { expect, it } from "vitest";
import { formTeam } from "../../src/simulator/team/topologies.ts";
import { loadOneTask } from "../../src/tasks/load-tasks.ts";
import { play } from "../support/play.ts";

const task = await loadOneTask("ecommerce/refund-damaged-item/all-broken");
const options = { seed: 11, numRuns: Number(process.env.FUZZ_RUNS ?? 2) * 50 };

const anySettings = fc.record({
  topology: fc.constantFrom("hub", "chain", "mesh", "tree", "blackboard"),
  teamSize: fc.integer({ min: 2, max: 5 }),
  sharing: fc.constantFrom("mail", "history"),
  enforce: fc.constantFrom([], ["routes", "data"]),
  seed: fc.constant(1),
});
const anyTurn = fc.record({ writesTo: fc.array(fc.nat(), { maxLength: 2 }), speaks: fc.boolean() });

it("a team that stops writing comes to rest with every message read, however long it gives thanks", async () => {
  const holds = async (settings, turns, isPolite) => {
    const names = formTeam(task, settings).members.map(({ name }) => name);
    const addresses = settings.topology === "blackboard" ? ["board", ...names] : names;
    const left = [{ writesTo: [0, 1], speaks: true }, ...turns];
    let sent = 0;
    async function behave(context) {
      const { writesTo, speaks } = left.shift() ?? { writesTo: [], speaks: isPolite };
      for (const at of writesTo)
        await context.call("send_message", { to: addresses[at % addresses.length], text: `<${sent++}>` });
      return speaks && "Thanks.";
    }
    const { verdict, events } = await play(
      task,
      Object.fromEntries(names.map((name) => [name, behave])),
      settings,
    );

    expect(verdict.status).toBe("finished");
    const wasRead = (reader, text) =>
      events.some(({ role, input }) => role === reader && input?.includes(text));
    const delivered = events.filter(({ kind, blocked }) => ["request", "answer"].includes(kind) && !blocked);
    expect(
      delivered.filter(({ readers, text }) => !readers.every((reader) => wasRead(reader, text))),
    ).toEqual([]);
  };
  await fc.assert(
    fc.asyncProperty(anySettings, fc.array(anyTurn, { maxLength: 10 }), fc.boolean(), holds),
    options,
  );
});
