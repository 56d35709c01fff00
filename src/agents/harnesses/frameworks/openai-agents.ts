import type * as Agents from "@openai/agents";
import OpenAI from "openai";
import { isObject, type Json } from "../../../formats/json.ts";
import { LimitReached } from "../../../formats/limit-reached.ts";
import { transcriptOf } from "../../../formats/picture.ts";
import { neighboursOf } from "../../../formats/run.ts";
import type { ToolSpec } from "../../../formats/tool-spec.ts";
import { withoutThinking } from "../../../formats/without-thinking.ts";
import { parse } from "../../../models/history-repair.ts";
import type { Model } from "../../../models/model.ts";
import type { AgentContext, ToolResult } from "../../../simulator/agent.ts";
import type { Simulation } from "../../../simulator/simulation.ts";
import type { Driver } from "../../../simulator/take-turns.ts";
import { specOf } from "../../../simulator/tool-specs.ts";
import type { HarnessContext } from "../harness.ts";
import { ModelProxy } from "../proxy/model-proxy.ts";
import { loadLibrary } from "./find-library.ts";
import { asMail, Note, Relay, SEND } from "./relay.ts";

type Item = Agents.AgentInputItem;
type Part = Agents.ToolOutputText | Agents.ToolOutputImage;

interface Member {
  agent: Agents.Agent;
  proxy: ModelProxy;
  /** Its conversation when it last gave up control. */
  items: Item[];
}

/** Long enough never to expire: the proxy enforces the model's timeout. */
const A_DAY_MS = 86_400_000;

/** The team as agents of the OpenAI Agents SDK, with a hand-off along each edge of the topology. */
export function openAiAgents(harnessContext: HarnessContext): Driver {
  const sdk = loadLibrary<typeof Agents>("@openai/agents");
  // By default it uploads every run's trace, tool results included.
  sdk.setTracingDisabled(true);
  return (simulation) => new AgentsTeam(sdk, simulation, harnessContext).play();
}

class AgentsTeam {
  readonly #sdk: typeof Agents;
  readonly #simulation: Simulation;
  readonly #harnessContext: HarnessContext;
  readonly #relay: Relay;
  readonly #filtered: boolean;
  readonly #members = new Map<string, Member>();
  /** What each picture says, by its data URL. */
  readonly #transcripts = new Map<string, string>();
  /** The lines of history that make up the last message. They are already in the evidence. */
  #recorded: string[] = [];
  /** The whole team's conversation when the runner last stopped. */
  #history: Item[] = [];
  #fault: unknown;

  constructor(sdk: typeof Agents, simulation: Simulation, harnessContext: HarnessContext) {
    const { team, settings } = simulation.setup;
    this.#sdk = sdk;
    this.#simulation = simulation;
    this.#harnessContext = harnessContext;
    this.#relay = new Relay(simulation);
    this.#filtered = settings.sharing === "mail";
    for (const { name } of team.members) this.#members.set(name, this.#context(name));
    for (const [name, { agent }] of this.#members)
      agent.handoffs = neighboursOf(team, name).map((to) => this.#handoff(name, to));
  }

  play(): Promise<void> {
    const runner = new this.#sdk.Runner({
      tracingDisabled: true,
      toolNotFoundBehavior: "return_error_to_model",
      callModelInputFilter: ({ modelData }) => this.#beforeModel(modelData),
    });
    return this.#relay.play((input) => this.#run(runner, input));
  }

  async #run(runner: Agents.Runner, input: string): Promise<string> {
    const { agent, items } = this.#holder();
    const maxTurns = this.#simulation.allowance("calls") + this.#simulation.allowance("turns");
    const given = [...(this.#filtered ? items : this.#history), this.#sdk.user(input)];
    let text: string;
    try {
      // The SDK asks again after an empty reply, which no limit of ours would count.
      const result = await runner.run(agent, given, { maxTurns });
      [text, this.#history] = [result.finalOutput ?? "", result.history];
    } catch (error) {
      if (error instanceof this.#sdk.MaxTurnsExceededError) throw new LimitReached("turns");
      if (!(error instanceof this.#sdk.ModelRefusalError)) {
        const problem = this.#fault ?? this.#holder().proxy.endTurn();
        throw problem ?? error;
      }
      [text, this.#history] = [error.refusal, error.state?.history ?? given];
    }
    const problem = this.#holder().proxy.endTurn();
    if (problem) throw problem;
    this.#holder().items = this.#history;
    this.#recorded = [`assistant: ${text}`];
    return withoutThinking(text);
  }

  /** Records the history that a hand-off really carried, by reading the request after the SDK's filters have run. */
  async #beforeModel(data: Agents.ModelInputData): Promise<Agents.ModelInputData> {
    const { items, proxy } = this.#holder();
    const { passed } = this.#relay;
    if (passed) {
      const known = new Set([...this.#lines(items), ...this.#recorded, `user: ${asMail(passed)}`]);
      await this.#relay.arrived(this.#lines(data.input).filter((line) => !known.has(line)));
    }
    this.#simulation.signal.throwIfAborted();
    if (proxy.unfinished) throw proxy.unfinished;
    return { ...data, input: data.input.map(sendable) };
  }

  #holder(): Member {
    return this.#members.get(this.#relay.holder) as Member;
  }

  #context(name: string): Member {
    const sdk = this.#sdk;
    const context = this.#relay.context(name);
    const model = this.#harnessContext.modelOf(name) as Model;
    const tools = this.#relay.tools(name);
    const handOffs = neighboursOf(this.#simulation.setup.team, name).map(handOffSpec);
    // Over Chat the SDK drops a result's images, and a shared history must suit every member's model.
    const viewers = this.#filtered ? [name] : [...this.#simulation.contexts.keys()];
    const sees = (other?: Model): boolean => other?.api === "responses" && other.vision;
    if (!viewers.every((viewer) => sees(this.#harnessContext.modelOf(viewer)))) context.textOnly();

    const view: Pick<AgentContext, "tools" | "recordOutsideCall"> = {
      tools: [...tools, ...handOffs],
      // The SDK drops every hand-off of a reply but the first.
      recordOutsideCall: (call) =>
        context.recordOutsideCall(
          handOffs.some((spec) => spec.name === call.tool) ? { ...call, tool: SEND } : call,
        ),
    };
    const proxy = new ModelProxy(Object.assign(Object.create(context), view), model, {
      sampling: this.#harnessContext.sampling,
      onFault: (error) => {
        this.#fault = error;
      },
    });
    // No connection is made to this address: each request goes to the proxy within this process.
    const client = new OpenAI({
      apiKey: "held-by-the-proxy",
      baseURL: "http://127.0.0.1",
      maxRetries: 0,
      timeout: A_DAY_MS,
      fetch(url, init) {
        const request = new Request(url, init);
        return proxy.answer(new URL(request.url).pathname, request);
      },
    });
    const Adapter = model.api === "responses" ? sdk.OpenAIResponsesModel : sdk.OpenAIChatCompletionsModel;
    const agent = new sdk.Agent({
      name,
      instructions: this.#relay.prompt(name, "its transfer_to_ tool"),
      // The SDK's types name its own copy of the client.
      model: new Adapter(client as never, model.name),
      tools: tools.map((spec) =>
        sdk.tool({
          ...spec,
          parameters: spec.parameters as never,
          strict: false,
          execute: async (args) => {
            proxy.ledger.arrived(spec.name, args);
            return this.#output(await context.call(spec.name, args));
          },
        }),
      ),
    });
    return { agent, proxy, items: [] };
  }

  #handoff(from: string, to: string): Agents.Handoff {
    const [sender, reader] = [from, to].map((name) => this.#members.get(name)) as [Member, Member];
    const { name, parameters } = handOffSpec(to);
    let refused: string | undefined;
    const handoff = new this.#sdk.Handoff(reader.agent, async (_context, args) => {
      sender.proxy.ledger.arrived(name, args);
      refused = await this.#relay.handOff(from, args, to);
      sender.proxy.endTurn();
      this.#recorded = [
        `called ${name} ${args}`,
        `${name} gave ${this.#sdk.getTransferMessage(reader.agent)}`,
      ];
      return this.#holder().agent;
    });
    handoff.toolName = name;
    handoff.toolDescription += this.#relay.job(to);
    handoff.inputJsonSchema = parameters as Agents.Handoff["inputJsonSchema"];
    handoff.inputFilter = (data) => {
      const { inputHistory, preHandoffItems, newItems } = data;
      const added = [...preHandoffItems, ...newItems].map(({ rawItem }) => rawItem as Item);
      sender.items = [...(inputHistory as Item[]), ...added];
      const only = (items: Item[], text: string): Agents.HandoffInputData => ({
        ...data,
        inputHistory: [...items, this.#sdk.user(text)],
        preHandoffItems: [],
        newItems: [],
      });
      const { passed } = this.#relay;
      if (!passed) return only(sender.items, `[Notice] The hand-off did not happen. ${refused}`);
      return this.#filtered ? only(reader.items, asMail(passed)) : data;
    };
    return handoff;
  }

  async #output({ text, pictures }: ToolResult): Promise<string | Part[]> {
    if (pictures.length === 0) return text;
    const { drawPicture } = await import("../../../simulator/pictures/draw-picture.ts");
    const parts: Part[] = [{ type: "text", text }];
    for (const picture of pictures) {
      const image = `data:image/png;base64,${(await drawPicture(picture)).toString("base64")}`;
      this.#transcripts.set(image, transcriptOf(picture));
      parts.push({ type: "image", image });
    }
    return parts;
  }

  /** A conversation as text, a line for each item. A picture is replaced by its transcript. */
  #lines(items: Item[]): string[] {
    const read = (part: Json | undefined): string => {
      if (Array.isArray(part)) return part.map(read).join("\n");
      if (!isObject(part)) return String(part ?? "");
      const transcript = this.#transcripts.get(String(part.image));
      return transcript ?? read(part.text ?? part.refusal ?? JSON.stringify(part));
    };
    return items.map(sendable).map((item) => {
      if (item.type === "function_call") return `called ${item.name} ${item.arguments}`;
      if (item.type === "function_call_result") return `${item.name} gave ${read(item.output as Json)}`;
      if (item.type === "reasoning")
        return `reasoning: ${read([...item.content, ...(item.rawContent ?? [])] as Json)}`;
      return "role" in item ? `${item.role}: ${read(item.content as Json)}` : JSON.stringify(item);
    });
  }
}

/** Repairs broken arguments in the history. Some providers refuse them, so a model's slip would end the run. */
function sendable(item: Item): Item {
  return item.type === "function_call" && !isObject(parse(item.arguments))
    ? { ...item, arguments: "{}" }
    : item;
}

function handOffSpec(to: string): ToolSpec {
  return specOf(`transfer_to_${to.replace(/\W/g, "_")}`, { description: "", input: Note });
}
