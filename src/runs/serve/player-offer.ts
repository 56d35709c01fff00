import * as z from "zod";
import type { Offer } from "../../agents/mcp-server.ts";
import { parseArguments, readArguments } from "../../formats/arguments.ts";
import type { ToolResult } from "../../simulator/agent.ts";
import { specOf } from "../../simulator/tool-specs.ts";
import type { Player } from "./outside-players.ts";

/** What the HTTP routes give beside the tools. None waits, because clients give up on a call after a minute. */
const TURN_TOOLS = {
  read_brief: { description: "Read who you are, your job and your team.", input: z.object({}) },
  begin_turn: { description: "Take your unread mail, which begins your turn.", input: z.object({}) },
  end_turn: {
    description: "End your turn. Any text goes to whoever asked you for the work.",
    input: z.strictObject({ text: z.string().default("") }),
  },
};

const TURNS =
  "Call begin_turn to read your mail, act on it, and call end_turn. Repeat until the run is over.";

const said = (text: string, isError = false): ToolResult => ({ text, isError, pictures: [] });

/** A player as an MCP client meets it: the context's tools, and three for taking turns. */
export function offerOf(player: Player): Offer {
  const instructions = `${player.prompt}\n\n${TURNS}`;
  return {
    instructions,
    tools: [...player.tools, ...Object.entries(TURN_TOOLS).map(([name, tool]) => specOf(name, tool))],
    async call(tool, given) {
      if (!Object.hasOwn(TURN_TOOLS, tool)) return player.call(tool, given);
      if (tool === "read_brief") return said(instructions);
      if (player.over) return said("The run is over.");
      if (tool === "begin_turn") return said((await player.readMail())?.input ?? "No mail yet.");
      const { args, problem } = readArguments(given);
      const parsed = problem === undefined ? parseArguments(TURN_TOOLS.end_turn.input, args) : { problem };
      if ("problem" in parsed) return said(parsed.problem, true);
      return (await player.endTurn(parsed.input.text))
        ? said("Your turn has ended.")
        : said("You are not taking a turn. One begins when begin_turn gives you mail.", true);
    },
  };
}
