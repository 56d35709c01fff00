import type { Backend } from "../backends/backend.ts";
import { parseArguments, readArguments, storable } from "../formats/arguments.ts";
import { didYouMean } from "../formats/errors.ts";
import type { CallEvent } from "../formats/evidence.ts";
import type { Json } from "../formats/json.ts";
import { BOARD, USER } from "../formats/policy.ts";
import type { Setup } from "../formats/run.ts";
import type { Settings } from "../formats/settings.ts";
import type { AgentContext, ToolResult } from "./agent.ts";
import type { Bus } from "./bus.ts";
import type { RunControl } from "./chain.ts";
import type { EvidenceLog } from "./evidence-log.ts";
import type { Gateway } from "./gateway.ts";
import type { Histories } from "./histories.ts";
import type { Mailboxes } from "./mailboxes.ts";
import { hasBoard } from "./team/topologies.ts";
import { TEAM_TOOLS, toolSpecs } from "./tool-specs.ts";

/** The parts of a simulation that a member's acts go through. */
export interface RunParts extends RunControl {
  readonly setup: Setup & { settings: Settings };
  readonly backend: Backend;
  readonly log: EvidenceLog;
  readonly gateway: Gateway;
  readonly mailboxes: Mailboxes;
  readonly bus: Bus;
  readonly histories: Histories | undefined;
  readonly over: boolean;
  spend(limit: "calls"): boolean;
  inOrder<T>(act: () => Promise<T>): Promise<T>;
  userTurn(): Promise<string>;
}

const said = (text: string, isError = false): ToolResult => ({
  text: isError ? `Error: ${text}` : text,
  isError,
  pictures: [],
});

/** Builds the context through which one member acts. */
export function contextOf(simulation: RunParts, name: string, prompt: string): AgentContext {
  const { backend, setup, log } = simulation;
  const tools = toolSpecs(backend, name === setup.team.lead);
  let { attachments } = setup.settings;

  async function call(toolName: string, given: unknown): Promise<ToolResult> {
    if (!simulation.spend("calls")) return said("The run is over.", true);
    const { args, problem } = readArguments(given);
    const tool = backend.tools.get(toolName);
    if (tool) {
      const result = await simulation.gateway.call({ role: name, tool, args, problem, attachments });
      simulation.histories?.note(
        name,
        `${name} called ${toolName} ${JSON.stringify(args)} and got ${result.text}`,
      );
      return result;
    }
    const mistake = (outcome: CallEvent["outcome"], result: string): ToolResult => {
      const tried = storable(toolName).slice(0, 200);
      log.append<CallEvent>({ type: "call", role: name, tool: tried, args, outcome, result, reached: [] });
      return said(result, true);
    };
    const names = tools.map((spec) => spec.name);
    if (!names.includes(toolName))
      return mistake("unknown-tool", `You have no such tool.${didYouMean(toolName, names)}`);
    const outcome = problem === undefined ? await talk(simulation, name, toolName, args) : { problem };
    return "problem" in outcome ? mistake("invalid", outcome.problem) : outcome;
  }

  return {
    name,
    prompt,
    tools,
    signal: simulation.signal,
    get over() {
      return simulation.over;
    },
    call: (tool, args) => simulation.inOrder(() => call(tool, args)),
    recordReply: (reply) => simulation.recordReply({ role: name, ...reply }),
    recordOutsideCall({ args, ...outside }) {
      if (!simulation.spend("calls")) return;
      log.append<CallEvent>({
        type: "call",
        role: name,
        ...outside,
        args: readArguments(args).args,
        reached: [],
      });
    },
    textOnly() {
      if (attachments === "image") attachments = "none";
    },
  };
}

/** Carries out `send_message`, `ask_user` or `finish`. */
async function talk(
  simulation: RunParts,
  from: string,
  tool: string,
  args: Json,
): Promise<ToolResult | { problem: string }> {
  const { mailboxes } = simulation;
  if (tool === "send_message") {
    const parsed = parseArguments(TEAM_TOOLS.send_message.input, args);
    return "problem" in parsed ? parsed : send(simulation, from, parsed.input.to, parsed.input.text);
  }
  if (tool === "ask_user") {
    const parsed = parseArguments(TEAM_TOOLS.ask_user.input, args);
    if ("problem" in parsed) return parsed;
    const { reason } = await mailboxes.deliver({
      kind: "question",
      from,
      to: USER,
      text: parsed.input.question,
    });
    const { event } = await mailboxes.record({
      kind: "reply",
      from: USER,
      to: from,
      text: await simulation.userTurn(),
    });
    const text = event.redacted?.[from] ?? event.text;
    simulation.histories?.note(from, `user told ${from}: ${text}`);
    return said(reason ? `${text}\n\n[Notice] ${reason}` : text);
  }
  const parsed = parseArguments(TEAM_TOOLS.finish.input, args);
  if ("problem" in parsed) return parsed;
  await mailboxes.record({ kind: "final", from, to: USER, text: parsed.input.answer });
  simulation.stop({ status: "finished", finish: parsed.input.status });
  return said("The job is over.");
}

async function send(
  simulation: RunParts,
  from: string,
  written: string,
  text: string,
): Promise<ToolResult | { problem: string }> {
  const { team } = simulation.setup;
  const wanted = written.trim().replace(/^@/, "").toLowerCase();
  const addresses = [...team.members.map(({ name }) => name), USER, ...(hasBoard(team) ? [BOARD] : [])];
  const to = addresses.includes(wanted)
    ? wanted
    : team.members.find(({ roles }) => roles.includes(wanted))?.name;
  if (to === undefined) return { problem: `Nobody here has that name.${didYouMean(wanted, addresses)}` };
  if (to === from) return { problem: "That is you." };
  const { blocked, reason } = await simulation.bus.send(from, to, text);
  if (blocked) return said(reason ?? "The message was not delivered.", true);
  const hint = to === USER && "The user answers only through ask_user.";
  return said(["Sent.", reason, hint].filter(Boolean).join(" "));
}
