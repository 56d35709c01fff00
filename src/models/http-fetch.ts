import { request as http, type IncomingMessage } from "node:http";
import { request as https } from "node:https";
import { Readable } from "node:stream";

/** Shorter keys are placeholders for local servers, and may be ordinary words. */
const SHORTEST_SECRET = 16;

/**
 * The `fetch` that the SDKs are given. Node's own gives up on any reply that takes five minutes, as a reasoning
 * or local model's can, and follows redirects with Anthropic's key header. This one does neither, reads the
 * whole body within the SDK's timeout, and blanks `key` wherever a server echoes it.
 */
export function httpFetch(key: string | undefined): typeof fetch {
  return (input, init = {}) =>
    new Promise((resolve, reject) => {
      const url = String(input);
      const headers = Object.fromEntries(
        init.headers instanceof Headers ? init.headers : new Headers(init.headers),
      );
      headers["accept-encoding"] = "identity";
      const options = { method: init.method, headers, signal: init.signal ?? undefined };
      const request = (url.startsWith("https:") ? https : http)(url, options, (message) =>
        responseOf(message, key).then(resolve, reject),
      );
      request.on("error", reject).end(init.body);
    });
}

/** A server's words, with the key blanked wherever they echo it. */
export function withoutKey(text: string, key: string | undefined): string {
  return key !== undefined && key.length >= SHORTEST_SECRET ? text.replaceAll(key, "[key]") : text;
}

async function responseOf(message: IncomingMessage, key: string | undefined): Promise<Response> {
  const headers = Object.entries(message.headers).map(([name, value]): [string, string] => [
    name,
    `${value}`,
  ]);
  const init = { status: message.statusCode, headers };
  if (init.status === 200 && message.headers["content-type"]?.startsWith("text/event-stream")) {
    return new Response(Readable.toWeb(message) as ReadableStream, init);
  }
  const text = await new Promise<string>((resolve, reject) => {
    const chunks: Buffer[] = [];
    message.on("data", (chunk) => chunks.push(chunk));
    message.on("error", reject).on("end", () => resolve(Buffer.concat(chunks).toString()));
  });
  return readResponse(withoutKey(text, key), init);
}

/** A response whose body has been read. It goes through a web stream again only if it is asked for as one. */
function readResponse(text: string, init: ResponseInit): Response {
  const streamed = (): Response => new Response(text || null, init);
  const content = text.replace(/^\uFEFF/, "");
  let body: Response["body"] | undefined;
  return Object.defineProperties(new Response(null, init), {
    text: { value: async () => content },
    json: { value: async () => JSON.parse(content) },
    body: { get: () => (body ??= streamed().body) },
    clone: { value: streamed },
  });
}
