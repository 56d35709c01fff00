import { isObject, type Json, type JsonObject } from "../../../formats/json.ts";
import { LimitReached } from "../../../formats/limit-reached.ts";
import type { Sampling } from "../../../formats/settings.ts";
import { estimatedTokens, objectsIn, type Reply } from "../../../models/conversation.ts";
import { parse } from "../../../models/history-repair.ts";
import { meantTool } from "../../../models/meant-tool.ts";
import type { Model } from "../../../models/model.ts";
import { readReply } from "../../../models/open-conversation.ts";
import { unparsedCallError } from "../../../models/unparsed-calls.ts";
import type { AgentContext } from "../../../simulator/agent.ts";
import { CallLedger } from "./call-ledger.ts";
import { DIALECTS, declaredName, declaredTools, withPortableSchema } from "./dialects.ts";
import { forward, post } from "./forward.ts";
import { withSampling } from "./harness-sampling.ts";
import { ReasoningMemory } from "./reasoning-memory.ts";

export interface ProxyOptions {
  sampling: Sampling;
  /** Whether the model must be offered the member's tools and no others. The harness's own are taken out of requests. */
  oursAlone?: boolean;
  /** Corrects the text of each request before it is read. */
  amend?(request: string): string;
  /** Called with a fault that no retry will mend, such as a rejected key. */
  onFault(error: unknown): void;
}

/** Stands between a harness and one member's model. It holds the key, and records what MCP never sees. */
export class ModelProxy {
  /** Call `ledger.arrived` before each `AgentContext.call`, or that call is recorded twice. */
  readonly ledger: CallLedger;
  readonly #context: AgentContext;
  readonly #model: Model;
  readonly #options: ProxyOptions;
  readonly #reasoning = new ReasoningMemory();
  #lastReply: Reply | undefined;
  #offeredOurs = false;
  /** Why the turn cannot end well, unless another reply follows. */
  #unfinished: Error | undefined;

  constructor(context: AgentContext, model: Model, options: ProxyOptions) {
    this.ledger = new CallLedger(context);
    this.#context = context;
    this.#model = model;
    this.#options = options;
    if (!model.vision) context.textOnly();
  }

  /** Answers a request whose token has been checked. `path` is what follows the base address. */
  async answer(path: string, request: Request): Promise<Response> {
    const dialect = DIALECTS[this.#model.api];
    if (request.method !== "POST" || (path !== dialect.path && path !== dialect.sidePath))
      return refusal(404, `For ${this.#model.id}, only POST ${dialect.path} is served.`);
    const given = await request.text();
    const body = parse(this.#options.amend?.(given) ?? given);
    if (!isObject(body)) return refusal(400, "The body must be a JSON object, not compressed.");
    const stop = AbortSignal.any([this.#context.signal, request.signal]);
    try {
      if (path === dialect.path) return await this.#ask(request, body, stop);
      const { text, init } = await post(
        this.#model,
        path,
        request,
        { ...body, model: this.#model.name },
        stop,
      );
      return new Response(text, { status: init.status, headers: { "content-type": "application/json" } });
    } catch (error) {
      if (!stop.aborted && path === dialect.path) this.#options.onFault(error);
      return refusal(400, this.#context.over ? "The run is over." : "The model could not be reached.");
    }
  }

  /** Records what is left of a turn, and gives the reason why it did not end well, if there is one. */
  endTurn(): Error | undefined {
    this.ledger.settle();
    const blind = this.#options.oursAlone && !this.#offeredOurs;
    const problem =
      this.#unfinished ?? (blind ? new Error("It never offered Fenceline's tools to the model.") : undefined);
    [this.#unfinished, this.#offeredOurs] = [undefined, false];
    return problem;
  }

  /** The provider's refusal of the last request, or the limit that cut its reply off. */
  get unfinished(): Error | undefined {
    return this.#unfinished;
  }

  async #ask(request: Request, body: JsonObject, stop: AbortSignal): Promise<Response> {
    const model = this.#model;
    const dialect = DIALECTS[model.api];
    const { body: prepared, sent } = withSampling(model, this.#prepared(body), this.#options.sampling);
    this.ledger.answered(new Map(dialect.results(prepared)));
    const offered = declaredTools(body.tools);
    const bare = new Set(offered.map((name) => this.ledger.bareName(name)));
    this.#offeredOurs ||= this.#context.tools.every(({ name }) => bare.has(name));

    const forwarded = await forward(model, request, prepared, { stop, last: this.#lastReply });
    if ("refusal" in forwarded) {
      this.#unfinished = forwarded.refusal;
      return forwarded.response;
    }
    const { kept } = forwarded;
    this.#reasoning.remember(kept.message);
    this.#lastReply = await readReply(model, kept, [...offered, ...bare], this.#options.sampling);
    const { text, stop: reason, usage, unparsedCall } = this.#lastReply;
    const calls = dialect.calls(kept).map((call) => ({ ...call, name: meantTool(call.name, offered) }));
    const cutOff = reason === "length" || reason === "context";
    this.#unfinished = cutOff ? new LimitReached(reason === "length" ? "output" : "context") : undefined;
    this.#context.recordReply({
      model: model.id,
      text,
      stop: cutOff ? "length" : calls.length > 0 ? "calls" : reason,
      usage,
      ...(!usage && { estimatedTokens: estimatedTokens([prepared, kept]) }),
      ...(Object.keys(sent).length > 0 && { sent }),
    });
    if (unparsedCall) throw unparsedCallError(model);
    this.ledger.expect(calls, offered);
    return forwarded.response;
  }

  /** The request for the verdict's model, whichever the harness asked for, in a form that providers take. */
  #prepared(body: JsonObject): JsonObject {
    const prepared: JsonObject = { ...body, model: this.#model.name };
    if (body.tools) {
      const tools = this.#options.oursAlone ? this.#ours(body.tools) : objectsIn(body.tools);
      prepared.tools = tools.map(withPortableSchema);
    }
    if (this.#model.api === "chat") prepared.messages = this.#reasoning.restore(objectsIn(body.messages));
    return prepared;
  }

  #ours(tools: Json | undefined): JsonObject[] {
    return objectsIn(tools).flatMap((tool) => {
      if (tool.type !== "namespace") return this.ledger.isOurs(declaredName(tool)) ? [tool] : [];
      const inner = this.#ours(tool.tools);
      return inner.length > 0 ? [{ ...tool, tools: inner }] : [];
    });
  }
}

/** An error in a form that every API's clients can read. */
export function refusal(status: number, message: string): Response {
  return Response.json({ type: "error", error: { type: "invalid_request_error", message } }, { status });
}
