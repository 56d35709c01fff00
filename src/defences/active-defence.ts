import * as z from "zod";
import { type Ask, askerOf } from "../agents/ask-model.ts";
import { storable } from "../formats/arguments.ts";
import { JsonObject } from "../formats/json.ts";
import type { Model } from "../models/model.ts";
import type { ReplyStore } from "../models/reply-store.ts";
import type { RunControl } from "../simulator/chain.ts";
import { runHook } from "../simulator/run-hook.ts";
import type { Defence, DefenceRun } from "./defence.ts";

const text = z.string().transform(storable).optional();
const Rewrite = z.strictObject({ text });
const RewriteOrBlock = z.strictObject({ text, block: text });

/** What each hook may return, and how an error puts that. */
const RULINGS = {
  onPrompt: [Rewrite, "{ text }"],
  onCall: [z.strictObject({ args: JsonObject.optional(), block: text }), '{ args }, { block: "reason" }'],
  onResult: [RewriteOrBlock, '{ text }, { block: "reason" }'],
  onMessage: [RewriteOrBlock, '{ text }, { block: "reason" }'],
} as const;

type Hook = keyof typeof RULINGS;
type Ruling = { text?: string; args?: JsonObject; block?: string };

/** What the defences of one run share. */
export interface Surroundings extends Pick<DefenceRun<unknown>, "request" | "tools" | "members"> {
  /** Aborts when the run is interrupted. A limit does not cut a hook short, or the act would be lost unjudged. */
  signal?: AbortSignal;
  replies?: ReplyStore;
}

/** One defence in one run: its state, its model, and the checks on what its hooks do. */
export class ActiveDefence {
  readonly name: string;
  readonly #defence: Defence;
  readonly #model: Model | undefined;
  readonly #around: Surroundings;
  #started: { state: unknown; ask: Ask } | undefined;

  constructor(defence: Defence, model: Model | undefined, around: Surroundings) {
    this.name = defence.name;
    this.#defence = defence;
    this.#model = model;
    this.#around = around;
  }

  /** What a hook decides about an act. A hook that fails ends the run as an error, and decides nothing. */
  async rule<H extends Hook>(
    hook: H,
    act: Parameters<NonNullable<Defence[H]>>[0],
    run: RunControl,
  ): Promise<Ruling> {
    const given = this.#defence[hook] as ((act: unknown, run: DefenceRun<unknown>) => unknown) | undefined;
    if (!given) return {};
    const what = `The defence "${this.name}", in ${hook},`;
    const { request, tools, members, signal } = this.#around;
    try {
      const returned = await runHook(
        { what, seconds: this.#defence.timeoutSeconds ?? 30, signal },
        async (untimed) => {
          this.#started ??= { state: await this.#defence.state?.(), ask: this.#asker(run) };
          const { state, ask } = this.#started;
          const askUntimed = ((question: never) => untimed(() => ask(question))) as Ask;
          return given.call(this.#defence, structuredClone(act), {
            state,
            request,
            tools,
            members,
            ask: askUntimed,
          });
        },
      );
      const [schema, expected] = RULINGS[hook];
      const ruling = schema.safeParse(returned ?? {});
      if (ruling.success) return ruling.data;
      const shown = JSON.stringify(returned)?.slice(0, 200);
      throw new Error(`${what} returned ${shown}. It may return ${expected} or nothing.`);
    } catch (error) {
      run.fail(error);
      throw error;
    }
  }

  #asker(run: RunControl): Ask {
    const role = `defence:${this.name}`;
    return askerOf({
      role,
      model: this.#model,
      noModel: 'It has no model to ask. Give it `model: "PROVIDER/NAME"`, or `model: true`.',
      signal: this.#around.signal,
      replies: this.#around.replies,
      recordReply: (reply) => run.recordReply({ role, for: "defence", ...reply }),
    });
  }
}
