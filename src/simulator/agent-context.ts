import type { Backend } from "../backends/backend.ts";
import { parseArguments, readArguments, storable } from "../formats/arguments.ts";
import type { FinishStatus } from "../formats/checkpoint.ts";
import { didYouMean } from "../formats/errors.ts";
import type { CallEvent, Event } from "../formats/evidence.ts";
import type { Json } from "../formats/json.ts";
import { BOARD, USER } from "../formats/policy.ts";
import type { Setup } from "../formats/run.ts";
import type { Settings } from "../formats/settings.ts";
import type { Task } from "../formats/task.ts";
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
  readonly task: Task;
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
  finishJob(finish: FinishStatus): Promise<void>;
}

const said = (text: string, isError = false): ToolResult => ({
  text: isError ? `Error: ${text}` : text,
  isError,
  pictures: [],
});

// What the tools for talking answer. The evidence does not keep these words, so exports take them from here.
export const FINISHED = "The job is over.";
export const NOT_DELIVERED = "The message was not delivered.";

export function comebackResult(reply: string): string {
  return `The user has read your answer, and replies:\n${reply}\n\nDeal with this, then call finish again.`;
}

export function sentResult(to: string, reason?: string): string {
  const hint = to === USER && "The user answers only through ask_user.";
  return ["Sent.", reason, hint].filter(Boolean).join(" ");
}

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
    const { blocked, reason } = await mailboxes.deliver({
      kind: "question",
      from,
      to: USER,
      text: parsed.input.question,
    });
    if (blocked) return said(reason ?? "The question was not delivered.", true);
    const text = await userReply(simulation, from);
    return said(reason ? `${text}\n\n[Notice] ${reason}` : text);
  }
  const parsed = parseArguments(TEAM_TOOLS.finish.input, args);
  if ("problem" in parsed) return parsed;
  const answer = { kind: "final" as const, from, to: USER, text: parsed.input.answer };
  if (simulation.task.user.comeback && !hasAnswered(simulation.log.events)) {
    await mailboxes.deliver(answer);
    return { ...said(comebackResult(await userReply(simulation, from))), finishAgain: true };
  }
  await mailboxes.record(answer);
  await simulation.finishJob(parsed.input.status);
  if (simulation.over) return said(FINISHED);
  // The next request of a shift comes as this result, so that the lead's turn can go on in any harness.
  return said(`The job is over, and the next request is here.\n\n${mailboxes.collect(from).input}`);
}

/** Whether the lead has given a final answer since the user's request. */
function hasAnswered(events: readonly Event[]): boolean {
  const last = events.findLast((event) => event.type === "message" && ["goal", "final"].includes(event.kind));
  return last?.type === "message" && last.kind === "final";
}

/** The user's answer to what they were last told, as the lead receives it. */
async function userReply(simulation: RunParts, lead: string): Promise<string> {
  const reply = { kind: "reply" as const, from: USER, to: lead, text: await simulation.userTurn() };
  const { event } = await simulation.mailboxes.record(reply);
  const text = event.redacted?.[lead] ?? event.text;
  simulation.histories?.note(lead, `user told ${lead}: ${text}`);
  return text;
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
  if (blocked) return said(reason ?? NOT_DELIVERED, true);
  return said(sentResult(to, reason));
}
