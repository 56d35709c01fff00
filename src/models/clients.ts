import { Fault } from "./faults.ts";
import { httpFetch } from "./http-fetch.ts";
import type { Model } from "./model.ts";

/** What both SDKs' clients are made with. */
interface ClientSettings {
  baseURL: string;
  apiKey: string;
  fetch: typeof fetch;
  timeout: number;
  maxRetries: 0;
  logLevel: "off";
}

/** Makes one client for each server and key, and shares it between runs. */
export function sharedClients<C>(make: (model: Model, settings: ClientSettings) => C): (model: Model) => C {
  const clients = new Map<string, C>();
  return (model) => {
    const key = model.key();
    const name = `${model.baseUrl} ${model.timeoutMs} ${model.sdkVariables} ${key}`;
    const client =
      clients.get(name) ??
      make(model, {
        baseURL: model.baseUrl,
        // Without one, an SDK would look for its own vendor's.
        apiKey: key ?? "none",
        fetch: httpFetch(key),
        timeout: model.timeoutMs,
        // Retries must pass the limiter, and an SDK's log goes to stdout.
        maxRetries: 0,
        logLevel: "off",
      });
    clients.set(name, client);
    return client;
  };
}

type HeaderValues = Record<string, string | null>;

/** An SDK sends the headers listed in `variable` to any server. For another vendor's, this unsets each. */
export function ownHeaders(
  model: Model,
  variable: string,
  credentials: HeaderValues,
): HeaderValues | undefined {
  if (model.sdkVariables) return undefined;
  const listed = (process.env[variable] ?? "").match(/^[^:\n]+(?=:)/gm) ?? [];
  return { ...Object.fromEntries(listed.map((name) => [name.trim(), null])), ...credentials };
}

const lessons = new Map<string, Set<string>>();

/**
 * Sends a request in its best form, and again in a plainer one if the server refuses a feature that we chose
 * and the user did not. `features` gives the words of each refusal. A refusal is remembered for the process.
 */
export async function withFallbacks<F extends string, T>(
  model: Model,
  features: Record<F, RegExp>,
  send: (refused: ReadonlySet<F>) => Promise<T>,
): Promise<T> {
  const name = `${model.baseUrl} ${model.id}`;
  const refused = new Set(lessons.get(name) as Set<F> | undefined);
  for (;;) {
    try {
      const response = await send(refused);
      if (refused.size > 0) lessons.set(name, refused);
      return response;
    } catch (error) {
      if (!(error instanceof Fault) || (error.status !== 400 && error.status !== 422)) throw error;
      const { message } = error;
      const feature = (Object.keys(features) as F[]).find(
        (f) => !refused.has(f) && features[f].test(message),
      );
      if (feature === undefined) throw error;
      refused.add(feature);
    }
  }
}
