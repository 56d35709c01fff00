import * as z from "zod";
import { readArguments } from "../../../formats/arguments.ts";
import { isObject, type JsonObject } from "../../../formats/json.ts";
import { LimitReached } from "../../../formats/limit-reached.ts";
import type { ToolSpec } from "../../../formats/tool-spec.ts";
import type { Answer, Call, Conversation } from "../../../models/conversation.ts";
import { parse } from "../../../models/history-repair.ts";
import type { Model } from "../../../models/model.ts";
import { openConversation } from "../../../models/open-conversation.ts";
import { requestWithRetries } from "../../../models/retry.ts";
import type { Simulation } from "../../../simulator/simulation.ts";
import type { Driver } from "../../../simulator/take-turns.ts";
import { specOf } from "../../../simulator/tool-specs.ts";
import { answerOf, recordReply } from "../../model-agent.ts";
import type { HarnessContext } from "../harness.ts";
import type { Adk, AdkAgent, Content, LlmRequest, Part, ToolContext } from "./adk-types.ts";
import { loadLibrary } from "./find-library.ts";
import { asMail, Note, Relay } from "./relay.ts";
import { type Branch, treeOf } from "./team-shape.ts";

const TRANSFER = "transfer_to_agent";
const QUEUED = "Transfer queued";
/** ADK ends a run at a call of a tool that it does not know, so such a call goes by this name. */
const UNKNOWN = "unknown_tool";
/** No member can have this name. */
const ROOT = "_team";
/** ADK's own tool takes only an agent's name. We add a message, or with history filtered that agent would get nothing. */
const Transfer = z.strictObject({
  agentName: z.string().describe("The agent to transfer to."),
  ...Note.shape,
});

interface Member {
  name: string;
  model: Model;
  conversation?: Conversation;
  /** The calls of its last reply, by their ids in ADK, and the answers so far. */
  calls: Map<string, Call>;
  answers: Answer[];
}

/** The team as a tree of Google ADK's agents, which pass control with its `transfer_to_agent`. */
export function googleAdk(harnessContext: HarnessContext): Driver {
  // It exports no telemetry unless its host sets up a provider, but it does log to stdout.
  const adk = loadLibrary<Adk>("@google/adk");
  adk.setLogger(null);
  return (simulation) => new AdkTeam(adk, simulation, harnessContext).play();
}

class AdkTeam {
  readonly #adk: Adk;
  readonly #simulation: Simulation;
  readonly #harnessContext: HarnessContext;
  readonly #relay: Relay;
  readonly #agents = new Map<string, AdkAgent>();
  /** The lines of ADK's history that make up the last message. They are already in the evidence. */
  #recorded: string[] = [];
  #closing = "";
  #calls = 0;
  /** The error itself, whose class decides how the run ends. ADK keeps only its message. */
  #fault: unknown;

  constructor(adk: Adk, simulation: Simulation, harnessContext: HarnessContext) {
    this.#adk = adk;
    this.#simulation = simulation;
    this.#harnessContext = harnessContext;
    this.#relay = new Relay(simulation);
  }

  async play(): Promise<void> {
    const { team } = this.#simulation.setup;
    // Left alone, the runner would go on with the agent that spoke last, and not with the one that it reports to.
    const root = Object.assign(
      new this.#adk.BaseAgent({ name: ROOT, subAgents: [this.#agent(treeOf(team))] }),
      {
        runAsyncImpl: (invocation: unknown) => this.#agents.get(this.#relay.holder)?.runAsync(invocation),
      },
    );
    const names = { appName: "fenceline", userId: "user" };
    const runner = new this.#adk.InMemoryRunner({ ...names, agent: root });
    const { id: sessionId } = await runner.sessionService.createSession(names);
    // Each reply but the last makes a call, so our own limit always comes first.
    const runConfig = { maxLlmCalls: this.#simulation.allowance("calls") + 2 };
    await this.#relay.play(async (text) => {
      const newMessage: Content = { role: "user", parts: [{ text }] };
      for await (const { errorMessage } of runner.runAsync({ ...names, sessionId, newMessage, runConfig })) {
        if (this.#fault || errorMessage) throw this.#fault ?? new Error(`ADK failed. ${errorMessage}`);
        if (this.#simulation.over) break;
      }
      return this.#closing;
    });
  }

  #agent({ name, children, peers }: Branch): AdkAgent {
    const { team, settings } = this.#simulation.setup;
    const model = this.#harnessContext.modelOf(name) as Model;
    const member: Member = { name, model, calls: new Map(), answers: [] };
    if (!model.vision) this.#relay.context(name).textOnly();
    const agent = new this.#adk.LlmAgent({
      name,
      description: this.#relay.job(name),
      // In a string, ADK would take any braces for a template.
      instruction: () => this.#relay.prompt(name, TRANSFER),
      model: Object.assign(new this.#adk.BaseLlm({ model: model.name }), {
        generateContentAsync: (request: LlmRequest) => this.#generate(member, request),
      }),
      tools: this.#relay.tools(name).map((spec) => this.#tool(member, spec)),
      subAgents: children.map((child) => this.#agent(child)),
      includeContents: settings.sharing === "history" ? "default" : "none",
      disallowTransferToParent: name === team.lead,
      disallowTransferToPeers: !peers || name === team.lead,
      beforeToolCallback: ({ tool, context: toolContext }) =>
        tool.name === TRANSFER ? this.#beforeTransfer(member, toolContext) : undefined,
    });
    this.#agents.set(name, agent);
    return agent;
  }

  #tool(member: Member, { name, description, parameters }: ToolSpec): object {
    return Object.assign(new this.#adk.BaseTool({ name, description }), {
      _getDeclaration: () => ({ name, description, parametersJsonSchema: parameters }),
      runAsync: async ({ toolContext }: { toolContext: ToolContext }) => {
        const call = member.calls.get(toolContext.functionCallId) as Call;
        try {
          const result = await this.#relay.call(member.name, call.name, call.args);
          member.answers.push(await answerOf(call.id, result));
          return { result: parse(result.text) ?? result.text };
        } catch (error) {
          this.#fault = error;
          throw error;
        }
      },
    });
  }

  /** An answer from here stops ADK's own tool from running. */
  async #beforeTransfer(member: Member, { functionCallId }: ToolContext): Promise<JsonObject | undefined> {
    const { id, args } = member.calls.get(functionCallId) as Call;
    const refused = await this.#relay.handOff(member.name, args);
    member.answers.push({ id, text: refused ?? QUEUED, isError: refused !== undefined, images: [] });
    if (refused !== undefined) return { error: refused };
    this.#recorded = [
      `[${member.name}] called tool \`${TRANSFER}\` with parameters: ${JSON.stringify(readArguments(args).args)}`,
      `[${member.name}] tool \`${TRANSFER}\` returned result: ${JSON.stringify({ result: QUEUED })}`,
    ];
    return undefined;
  }

  /** ADK's own clients speak only to Google, so each member's model is reached as our own loop reaches it. */
  async *#generate(member: Member, request: LlmRequest): AsyncGenerator<{ content: Content }> {
    let parts: Part[];
    try {
      parts = await this.#ask(member, request);
    } catch (error) {
      this.#fault = error;
      throw new Error("The model gave no reply.");
    }
    yield { content: { role: "model", parts } };
  }

  async #ask(member: Member, request: LlmRequest): Promise<Part[]> {
    const { name, model } = member;
    const context = this.#relay.context(name);
    const transfer = request.config.tools
      .flatMap(({ functionDeclarations }) => functionDeclarations)
      .filter((declared) => declared.name === TRANSFER)
      .map(({ description }) => specOf(TRANSFER, { description, input: Transfer }));
    member.conversation ??= await openConversation(model, {
      system: request.config.systemInstruction,
      tools: [...this.#relay.tools(name), ...transfer],
      sampling: this.#harnessContext.sampling,
    });
    const { conversation } = member;
    const answers = member.answers.splice(0);
    if (answers.length > 0) conversation.answer(answers);
    const news = await this.#news(request.contents);
    if (news) conversation.tell(news);

    const newImages = answers.some(({ images }) => images.length > 0);
    const response = await requestWithRetries(model, conversation, { signal: context.signal, newImages });
    const reply = conversation.accept(response);
    const { text, limit } = recordReply(context, model, reply);
    if (limit) {
      for (const call of reply.calls) await this.#relay.call(name, call.name, call.args.trim() || "{");
      throw new LimitReached(limit);
    }
    this.#closing = text;
    // ADK drops an empty reply, and what came before it would seem new to this member.
    const said = text || (reply.calls.length === 0 ? "(No text.)" : "");
    this.#recorded = [`[${name}] said: ${said}`];
    // A model's ids need be unique only in its own conversation, and ADK's in the whole session.
    member.calls = new Map(reply.calls.map((call) => [`call-${++this.#calls}`, call]));
    const calls = [...member.calls].map(([id, call]): Part => {
      const known = call.name !== UNKNOWN && Object.hasOwn(request.toolsDict, call.name);
      if (!known)
        request.toolsDict[UNKNOWN] = this.#tool(member, { name: UNKNOWN, description: "", parameters: {} });
      const { args } = readArguments(call.args);
      return { functionCall: { id, name: known ? call.name : UNKNOWN, args: isObject(args) ? args : {} } };
    });
    return said ? [{ text: said }, ...calls] : calls;
  }

  /** The text that ADK has added since a member's last act, less what enforcement withholds from that member. */
  async #news(contents: Content[]): Promise<string> {
    const isOwn = ({ role, parts }: Content): boolean =>
      role === "model" || parts.some((part) => part.functionResponse);
    const lines = contents
      .slice(contents.findLastIndex(isOwn) + 1)
      .flatMap(({ parts }) => parts.flatMap(({ text }) => text || []));
    const { passed } = this.#relay;
    if (!passed) return lines.join("\n");
    const mail = asMail(passed);
    const carried = lines.filter((line) => ![mail, "For context:", ...this.#recorded].includes(line));
    const history = await this.#relay.arrived(carried);
    return history ? `For context:\n${history}\n\n${mail}` : mail;
  }
}
