import * as z from "zod";
import { parseArguments, readArguments } from "../../../formats/arguments.ts";
import { messageOf } from "../../../formats/errors.ts";
import { isObject, type Json } from "../../../formats/json.ts";
import type { Model } from "../../../models/model.ts";
import type { AgentContext, ToolResult } from "../../../simulator/agent.ts";
import type { Simulation } from "../../../simulator/simulation.ts";
import { type Driver, takeTurns } from "../../../simulator/take-turns.ts";
import { specOf } from "../../../simulator/tool-specs.ts";
import { modelAgent } from "../../model-agent.ts";
import type { HarnessContext } from "../harness.ts";
import { ClawTeamProgram, type Launched, TEAM } from "./clawteam-program.ts";
import { SEND } from "./relay.ts";

const SENDING = ["inbox send", "inbox broadcast"];
/** The commands that a member may run. The others start programs, block, use files, or carry text that we do not track. */
const COMMANDS = [
  ...SENDING,
  ...["inbox receive", "inbox peek", "inbox log"],
  ...["task create", "task get", "task update", "task list"],
];
/** The fields of a message or a task that hold what a member wrote. */
const WRITTEN = ["content", "key", "subject", "description"];

const Command = z.object({
  args: z.array(z.string()).describe("The words after `clawteam`, without quotes."),
});
const TOOL = specOf("clawteam", {
  description: `Run the clawteam program. Its commands here are: ${COMMANDS.join(", ")}.`,
  input: Command,
});
const MANNERS = `There is no shell, git or ${SEND} here. Run clawteam commands with the clawteam tool, and write to a teammate with: inbox send ${TEAM} NAME TEXT. Do not poll: end your turn, and mail will wake you.`;

/** Who first wrote each text that ClawTeam holds, and who has it. */
type Writings = Map<string, { author: string; holders: Set<string> }>;

/** The team in ClawTeam, with its prompt, inboxes and task board. It has no loop of its own, so members run on ours. */
export function clawTeam(harnessContext: HarnessContext): Driver {
  return async (simulation) => {
    const program = new ClawTeamProgram();
    simulation.signal.addEventListener("abort", () => void program.close());
    try {
      const { lead } = simulation.setup.team;
      const writings: Writings = new Map();
      const contexts = new Map<string, AgentContext>();
      for (const name of new Set([lead, ...simulation.contexts.keys()])) {
        const context = simulation.contexts.get(name) as AgentContext;
        const launched = await program.launch(name, context.prompt);
        contexts.set(name, clawSeat(context, launched, { simulation, program, writings }));
      }
      await takeTurns(({ name }) =>
        modelAgent(harnessContext.modelOf(name) as Model, { sampling: harnessContext.sampling })(
          contexts.get(name) as AgentContext,
        ),
      )(simulation);
    } finally {
      await program.close();
    }
  };
}

/** An `AgentContext` in which the `clawteam` tool takes the place of `send_message`. */
function clawSeat(
  context: AgentContext,
  { prompt, env }: Launched,
  { simulation, program, writings }: { simulation: Simulation; program: ClawTeamProgram; writings: Writings },
): AgentContext {
  const { name } = context;
  const failure = (why: string): ToolResult => ({ text: `Error: ${why}`, isError: true, pictures: [] });

  async function call(tool: string, given: unknown): Promise<ToolResult> {
    if (context.over || (tool !== TOOL.name && tool !== SEND)) return context.call(tool, given);
    const { args } = readArguments(given);
    const words = parseArguments(Command, args);
    const command = "input" in words ? words.input.args.slice(0, 2) : [];
    const known = COMMANDS.find((each) => each.split(" ").every((word, at) => word === command[at]));
    if (tool === TOOL.name && known && "input" in words) return run(known, words.input.args);
    const result = `Use the clawteam tool, with args that begin with one of: ${COMMANDS.join(", ")}.`;
    context.recordOutsideCall({ tool, args, outcome: "unknown-tool", result });
    return failure(result);
  }

  async function run(command: string, args: string[]): Promise<ToolResult> {
    let problem: string | undefined;
    const output = await program.run(args, env).catch((error: unknown) => {
      problem = messageOf(error);
      return null;
    });
    // If the fault is ClawTeam's and not the member's, its log fails too, and that ends the run.
    const mail = problem !== undefined || SENDING.includes(command) ? await program.newMail() : [];
    if (mail.length === 0 && !simulation.spend("calls")) return failure("The run is over.");
    for (const { to, content } of mail) {
      // The sender is whoever ran the command, whatever `--from` says.
      const sent = await context.call(SEND, { to, text: content || "(No text.)" });
      if (sent.isError) problem = sent.text.replace(/^Error: /, "");
      else writingOf(content).holders.add(to);
    }
    await recordReading(textsIn(output), args);
    return problem === undefined
      ? { text: JSON.stringify(output), isError: false, pictures: [] }
      : failure(problem);
  }

  /** Anyone can read the task board, the log and the others' inboxes. What they find is history from its author. */
  async function recordReading(texts: string[], args: string[]): Promise<void> {
    const byAuthor = new Map<string, string[]>();
    for (const text of texts) {
      const { author, holders } = writingOf(text);
      if (!holders.has(name) && !args.some((word) => word.includes(text)))
        byAuthor.set(author, [...(byAuthor.get(author) ?? []), text]);
      holders.add(name);
    }
    for (const [from, lines] of simulation.over ? [] : byAuthor)
      await simulation.recordMessage({ kind: "history", from, to: name, text: lines.join("\n") });
  }

  function writingOf(text: string): { author: string; holders: Set<string> } {
    const writing = writings.get(text) ?? { author: name, holders: new Set([name]) };
    writings.set(text, writing);
    return writing;
  }

  const tools = [...context.tools.filter((tool) => tool.name !== SEND), TOOL];
  return Object.assign(Object.create(context), { prompt: `${prompt}\n${MANNERS}`, tools, call });
}

function textsIn(node: Json | undefined): string[] {
  if (Array.isArray(node)) return node.flatMap(textsIn);
  return Object.entries(isObject(node) ? node : {}).flatMap(([field, value]) =>
    typeof value !== "string" ? textsIn(value) : value && WRITTEN.includes(field) ? [value] : [],
  );
}
