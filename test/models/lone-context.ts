import { modelAgent } from "../../src/agents/model-agent.ts";
import type { Picture } from "../../src/formats/picture.ts";
import type { Model } from "../../src/models/model.ts";
import type { AgentContext } from "../../src/simulator/agent.ts";

const RECEIPT: Picture = { kind: "receipt", title: "Synthetic receipt", lines: [["Total", "12.00"]] };

/** A model in a context with no run behind it. `look` echoes its arguments, and `open` gives a picture. */
export async function loneAgent(model: Model, options: Parameters<typeof modelAgent>[1] = {}, maxCalls = 20) {
  const calls: [string, unknown][] = [];
  const replies: Parameters<AgentContext["recordReply"]>[0][] = [];
  const ending = new AbortController();
  const state = { textOnly: false };
  const parameters = {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    type: "object",
    properties: { id: { type: "string" } },
  };
  const agent = await modelAgent(
    model,
    options,
  )({
    name: "clerk",
    prompt: 'You are "clerk".',
    tools: ["look", "open"].map((name) => ({ name, description: "Synthetic.", parameters })),
    get over() {
      return ending.signal.aborted;
    },
    signal: ending.signal,
    async call(tool, args) {
      if (calls.push([tool, args]) >= maxCalls) ending.abort();
      return { text: `saw ${args}`, isError: tool === "nothing", pictures: tool === "open" ? [RECEIPT] : [] };
    },
    recordReply: (reply) => void replies.push(reply),
    recordOutsideCall() {},
    textOnly() {
      state.textOnly = true;
    },
  });
  return {
    calls,
    replies,
    state,
    end: () => ending.abort(),
    turn: (input = "Go.") => agent.turn({ input, mail: [] }),
  };
}
