import type { IncomingHttpHeaders } from "node:http";
import type { Api } from "../../../src/models/providers.ts";

/** JSON from the wire, before it has been checked. */
export type Wire = ReturnType<typeof JSON.parse>;

export type Entry =
  | { role: "user"; text: string; images: Buffer[] }
  | { role: "assistant"; text: string; calls: { id: string; name: string; args: Wire }[] }
  | { role: "tool"; id: string; text: string; images: Buffer[] };

/** A request that the API's rules let through, in no provider's form. */
export interface Asked {
  api: Api;
  model: string;
  system: string;
  /** From the `You are "<member>"` of the system prompt, or else of a user's message. */
  member?: string;
  tools: { name: string; namespace?: string; description?: string; parameters?: Wire }[];
  history: Entry[];
  /** How many replies the history holds. */
  step: number;
  body: Wire;
  headers: IncomingHttpHeaders;
}

/** A model's reply. */
export interface Said {
  text?: string;
  /** `args` that are a string go out as they are. An `id` of null is left out. */
  calls?: { name: string; namespace?: string; args?: unknown; id?: string | null }[];
  /** The reason to give, true or not. By default `calls` or `end`. With `refusal`, `text` is the refusal. */
  finish?: "end" | "calls" | "length" | "refusal";
  usage?: null;
}

/** Something other than a reply, in the form that each API gives it. */
export interface Trouble {
  trouble:
    | "no-choices"
    | "error-in-200"
    | "rate-limit"
    | "quota"
    | "server-error"
    | "context"
    | "no-images"
    | "no-model"
    | "drop"
    | "drop-midway"
    | "hang";
  headers?: Record<string, string>;
}

/** A response given to the letter. A string is sent as HTML. */
export interface Verbatim {
  status: number;
  body: unknown;
  headers?: Record<string, string>;
}

export type Step = Said | Trouble | Verbatim;

/** What stands in for a model. */
export type Script = (asked: Asked) => Step | Promise<Step>;

/** Gives these steps in order, one a request, and the last from then on. */
export function inOrder(...steps: Step[]): Script {
  let next = 0;
  return () => steps[Math.min(next++, steps.length - 1)] ?? {};
}

/** A reply with all that a dialect needs in order to write it. */
export interface Planned {
  text: string;
  calls: { name: string; namespace?: string; args: string; id?: string }[];
  finish: NonNullable<Said["finish"]>;
  thought?: { text: string; signature: string };
  /** `input` includes `cached`, and `output` includes `reasoning`. */
  usage: { input: number; cached: number; output: number; reasoning: number } | null;
}

export type Failure = Exclude<Trouble["trouble"], "drop" | "drop-midway" | "hang">;

/** One API's wire format and rules. */
export interface Dialect {
  /** Throws a `Rejection` where the real API would answer 400. */
  read(body: Wire, headers: IncomingHttpHeaders): Pick<Asked, "system" | "tools" | "history">;
  write(reply: Planned, asked: Asked): Wire;
  /** The server-sent events that add up to a written reply. */
  stream(written: Wire, asked: Asked): string[];
  error(status: number, message: string, code?: string): Verbatim;
  failures: Record<Failure, Verbatim>;
}
