import { expect, it } from "vitest";
import { ReasoningMemory } from "../../../src/agents/harnesses/proxy/reasoning-memory.ts";

const call = (id: string, more = {}) => ({
  id,
  type: "function",
  function: { name: "look", arguments: "{}" },
  ...more,
});
const signed = (signature: string) => ({ extra_content: { google: { thought_signature: signature } } });
const result = (id: string) => ({ role: "tool", tool_call_id: id, content: "Seen." });

it("gives each reply in a harness's history its own reasoning, signature and ids back", () => {
  const replies = [
    {
      role: "assistant",
      reasoning_content: "Dropped by compaction.",
      tool_calls: [call("call_0", signed("zero"))],
    },
    { role: "assistant", reasoning_content: "First.", tool_calls: [call("call_1", signed("one"))] },
    { role: "assistant", reasoning_content: "Second.", tool_calls: [call("call_2", signed("two"))] },
    { role: "assistant", reasoning_content: "Third.", content: "Done." },
  ];
  const memory = new ReasoningMemory();
  for (const reply of replies) memory.remember(reply);
  const invented = { role: "assistant", content: "A summary by the harness." };
  const history = [
    invented,
    { role: "assistant", tool_calls: [call("call1")] },
    result("call1"),
    { role: "assistant", tool_calls: [call("renamed")] },
    result("renamed"),
    { role: "assistant", content: "Done." },
  ];
  expect(memory.restore(history)).toEqual([
    invented,
    replies[1],
    result("call_1"),
    replies[2],
    result("call_2"),
    replies[3],
  ]);
});
