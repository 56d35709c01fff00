import { Agent, type Dispatcher, EnvHttpProxyAgent, request } from "undici";
import { InputError } from "../formats/errors.ts";

/** Shorter keys are placeholders for local servers, and may be ordinary words. */
const SHORTEST_SECRET = 16;
/** A reasoning or local model can take longer than undici's five minutes. The caller's signal keeps the time. */
const NO_TIMEOUTS = { headersTimeout: 0, bodyTimeout: 0 };

/**
 * A `fetch` for models' servers. It honours `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY` unless `direct`, and blanks
 * `key` wherever a server echoes it. It follows no redirect, which would carry Anthropic's key header elsewhere.
 */
export function httpFetch(key: string | undefined, { direct = false } = {}): typeof fetch {
  const dispatcher = direct
    ? dispatcherFor("", "")
    : dispatcherFor(proxyIn("HTTP_PROXY"), proxyIn("HTTPS_PROXY"));
  return async (url, { method = "GET", headers, body, signal } = {}) => {
    const answer = await request(String(url), {
      dispatcher,
      method,
      headers: { ...Object.fromEntries(new Headers(headers)), "accept-encoding": "identity" },
      body: body as string | undefined,
      signal,
    });
    const text = await answer.body.text();
    const shown = key !== undefined && key.length >= SHORTEST_SECRET ? text.replaceAll(key, "[key]") : text;
    return responseOf(shown, { status: answer.statusCode, headers: answer.headers as HeadersInit });
  };
}

/** A response whose text has been read. A web stream is costly, so one is made only for a caller that asks for `body`. */
function responseOf(text: string, init: ResponseInit): Response {
  let body: Response["body"] | undefined;
  return Object.defineProperties(new Response(null, init), {
    text: { value: async () => text },
    json: { value: async () => JSON.parse(text) },
    body: { get: () => (body ??= new Response(text || null).body) },
  });
}

const dispatchers = new Map<string, Dispatcher>();

/** One pool of connections for all requests that use the same proxies. */
function dispatcherFor(httpProxy: string, httpsProxy: string): Dispatcher {
  const name = `${httpProxy} ${httpsProxy}`;
  const dispatcher =
    dispatchers.get(name) ??
    (httpProxy || httpsProxy
      ? // Many proxies open tunnels only to port 443, so plain HTTP is passed on without one.
        new EnvHttpProxyAgent({ ...NO_TIMEOUTS, httpProxy, httpsProxy, proxyTunnel: false })
      : new Agent(NO_TIMEOUTS));
  dispatchers.set(name, dispatcher);
  return dispatcher;
}

/** The address in a proxy variable of either case, or "". As with curl, the scheme may be left out. */
function proxyIn(variable: string): string {
  const given = (process.env[variable.toLowerCase()] || process.env[variable] || "").trim();
  const address = given === "" || given.includes("://") ? given : `http://${given}`;
  if (address === "" || (/^(https?|socks5):/i.test(address) && URL.canParse(address))) return address;
  throw new InputError(`${variable} must be the address of a proxy, such as http://proxy.example.com:3128.`);
}
