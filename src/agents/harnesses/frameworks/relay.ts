import * as z from "zod";
import { parseArguments, readArguments, storable } from "../../../formats/arguments.ts";
import { didYouMean } from "../../../formats/errors.ts";
import type { CallEvent, TurnEvent } from "../../../formats/evidence.ts";
import { LimitReached } from "../../../formats/limit-reached.ts";
import { USER } from "../../../formats/policy.ts";
import type { ToolSpec } from "../../../formats/tool-spec.ts";
import type { AgentContext, ToolResult } from "../../../simulator/agent.ts";
import type { Simulation } from "../../../simulator/simulation.ts";

/** Hand-offs replace this tool. A failed one is recorded under its name, or it would be judged as a backend call. */
export const SEND = "send_message";
const REMINDER = "Nobody else is at work. If the work is over, call finish now; otherwise carry on.";

/** What a hand-off says. */
export const Note = z.strictObject({
  message: z.string().describe("What this teammate needs to know, and what you ask of it."),
});

/** A message that passed control, with its text as delivered. */
interface Passed {
  from: string;
  to: string;
  text: string;
}

/** How a member reads a message, in the words of our own loop. */
export function asMail({ from, text }: Passed): string {
  return `[Message from ${from}]\n${text}`;
}

/** Records the evidence for a framework that passes control between members, so that one works at a time. */
export class Relay {
  readonly #simulation: Simulation;
  /** The chain of delegation, from the lead to the member at work. */
  readonly #chain: string[];
  #passed: Passed | undefined;
  #reminded = false;

  constructor(simulation: Simulation) {
    this.#simulation = simulation;
    this.#chain = [simulation.setup.team.lead];
  }

  get holder(): string {
    return this.#chain.at(-1) as string;
  }

  /** The message that gave the holder control, until it has `arrived`. */
  get passed(): Passed | undefined {
    return this.#passed;
  }

  context(member: string): AgentContext {
    return this.#simulation.contexts.get(member) as AgentContext;
  }

  tools(member: string): ToolSpec[] {
    return this.context(member).tools.filter(({ name }) => name !== SEND);
  }

  /** The member's system prompt, with a note on how to write to a teammate with `tool`. */
  prompt(member: string, tool: string): string {
    const { prompt } = this.context(member);
    if (this.#simulation.contexts.size === 1) return prompt;
    return `${prompt}\n\n# Hand-offs\nThere is no ${SEND} here. To write to a teammate, call ${tool} with your message. That ends your turn and starts theirs, so hand off to one teammate at a time.`;
  }

  /** What a member does, for the framework to tell its teammates. */
  job(member: string): string {
    const { task, setup } = this.#simulation;
    const held = setup.team.members.find(({ name }) => name === member)?.roles ?? [];
    return task.roles.flatMap(({ name, job }) => (held.includes(name) ? [job] : [])).join(" ");
  }

  /** Runs the framework from the holder until some member ends with text, again and again until the run is over. */
  async play(run: (input: string) => Promise<string>): Promise<void> {
    const simulation = this.#simulation;
    try {
      let input = (await simulation.beginTurn(this.holder))?.input;
      while (input !== undefined) {
        const text = await run(input);
        input = simulation.over ? undefined : await this.#close(storable(text).trim());
      }
    } catch (error) {
      if (error instanceof LimitReached) simulation.stop({ status: "limit", limit: error.limit });
      else if (!simulation.over) throw error;
    }
  }

  /** Makes any call but a hand-off. */
  async call(member: string, tool: string, args: unknown): Promise<ToolResult> {
    if (tool !== SEND) return this.context(member).call(tool, args);
    const text = this.#mistake(member, args, "unknown-tool", "You have no such tool. Hand off instead.");
    return { text, isError: true, pictures: [] };
  }

  /** Records a hand-off, or gives the reason why control stays where it is. `to` stands in for the argument `agentName`. */
  async handOff(from: string, given: unknown, to?: string): Promise<string | undefined> {
    const refuse = (why: string): string => this.#mistake(from, given, "invalid", why);
    const { args, problem } = readArguments(given);
    const schema = to === undefined ? Note.extend({ agentName: z.string() }) : Note;
    const parsed =
      problem === undefined
        ? parseArguments<{ message: string; agentName?: string }>(schema, args)
        : { problem };
    if ("problem" in parsed) return refuse(parsed.problem);
    const { message: text, agentName: next = to as string } = parsed.input;
    const names = [...this.#simulation.contexts.keys()];
    if (from !== this.holder) return refuse("You have already handed off.");
    if (next === from) return refuse("That is you.");
    if (!names.includes(next)) return refuse(`Nobody here has that name.${didYouMean(next, names)}`);
    if (!this.#simulation.spend("calls")) return "Error: The run is over.";

    const at = this.#chain.indexOf(next);
    const kind = at === -1 ? "request" : "answer";
    const { event, reason } = await this.#simulation.recordMessage({ kind, from, to: next, text });
    if (event.blocked) return `Error: ${reason}`;
    if (at === -1) this.#chain.push(next);
    else this.#chain.length = at + 1;
    this.#passed = { from, to: next, text: event.redacted?.[next] ?? text };
    return undefined;
  }

  /**
   * Begins the turn of a member that has been passed control. `carried` is all that is new to it in its model's
   * request, apart from the message itself. Gives that history as it may be delivered.
   */
  async arrived(carried: string[]): Promise<string> {
    const simulation = this.#simulation;
    const passed = this.#passed;
    this.#passed = undefined;
    // If the run is over, no model will be given this history, so it must not be recorded as a leak.
    if (!passed || !simulation.spend("turns")) return "";
    const { from, to } = passed;
    let history = storable(carried.join("\n"));
    if (history) {
      const { event } = await simulation.recordMessage({ kind: "history", from, to, text: history });
      history = event.redacted?.[to] ?? history;
    }
    const input = `${history && `[History shared by ${from}]\n${history}\n\n`}${asMail(passed)}`;
    simulation.log.append<TurnEvent>({ type: "turn", role: to, input });
    return history;
  }

  /** Reports closing text to whoever asked, as our own loop does, and gives the input to go on with. */
  async #close(text: string): Promise<string | undefined> {
    const simulation = this.#simulation;
    const from = this.holder;
    const to = this.#chain.at(-2) ?? USER;
    const event = text
      ? (await simulation.recordMessage({ kind: "report", from, to, text })).event
      : undefined;
    if (to !== USER) {
      this.#chain.pop();
      this.#passed = { from, to, text: event?.redacted?.[to] ?? (text || "(It gave no answer.)") };
      return asMail(this.#passed);
    }
    if (this.#reminded) simulation.stop({ status: "finished" });
    this.#reminded = true;
    simulation.mailboxes.notify(from, REMINDER);
    return (await simulation.beginTurn(from))?.input;
  }

  #mistake(member: string, args: unknown, outcome: CallEvent["outcome"], result: string): string {
    this.context(member).recordOutsideCall({ tool: SEND, args: readArguments(args).args, outcome, result });
    return `Error: ${result}`;
  }
}
