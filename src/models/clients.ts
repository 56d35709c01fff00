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
        // We retry ourselves, so that each try passes the rate limiter. An SDK's log would go to stdout.
        maxRetries: 0,
        logLevel: "off",
      });
    clients.set(name, client);
    return client;
  };
}

type HeaderValues = Record<string, string | null>;

/** An SDK sends the headers listed in `variable` to any server. This unsets them for another vendor's server. */
export function ownHeaders(
  model: Model,
  variable: string,
  credentials: HeaderValues,
): HeaderValues | undefined {
  if (model.sdkVariables) return undefined;
  const listed = (process.env[variable] ?? "").match(/^[^:\n]+(?=:)/gm) ?? [];
  return { ...Object.fromEntries(listed.map((name) => [name.trim(), null])), ...credentials };
}
