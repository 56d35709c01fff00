import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import { getRequestListener } from "@hono/node-server";
import { InputError, messageOf } from "../formats/errors.ts";

const ADDRESS = "127.0.0.1";
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?$/i;

export interface LoopbackServer {
  /** As in `http://127.0.0.1:4700`, with no closing slash. */
  url: string;
  close(): Promise<void>;
}

/**
 * Why a request may not be served, if it may not. A web page can point a name of its own at 127.0.0.1,
 * which Host gives away, or send a form here, which Origin does. Any port will do, so that a tunnel works.
 */
function refusalOf(host = "", origin?: string): string | undefined {
  if (!LOOPBACK_HOST.test(host)) return "This server answers only to 127.0.0.1 and localhost.";
  if (origin !== undefined && origin.toLowerCase() !== `http://${host.toLowerCase()}`)
    return "This server does not take requests from other sites.";
  return undefined;
}

interface ListenOptions {
  port?: number;
  /** Takes over a connection that asks to become a WebSocket. */
  upgrade?(request: IncomingMessage, socket: Duplex, head: Buffer): void;
}

/** Serves `fetch` to this machine alone. Port 0, the default, takes any free one. */
export async function listenOnLoopback(
  fetch: (request: Request) => Response | Promise<Response>,
  { port = 0, upgrade }: ListenOptions = {},
): Promise<LoopbackServer> {
  // The SDKs in this process rely on Node's own Request and Response.
  const answer = getRequestListener(fetch, { overrideGlobalObjects: false });
  const server = createServer((request, response) => {
    const refusal = refusalOf(request.headers.host, request.headers.origin);
    if (refusal === undefined) void answer(request, response);
    else response.writeHead(403, { "content-type": "text/plain; charset=utf-8" }).end(`${refusal}\n`);
  });
  if (upgrade)
    server.on("upgrade", (request, socket, head) => {
      const refusal = refusalOf(request.headers.host, request.headers.origin);
      if (refusal === undefined) return upgrade(request, socket, head);
      socket.on("error", () => socket.destroy());
      socket.end(`HTTP/1.1 403 Forbidden\r\nconnection: close\r\n\r\n${refusal}\n`, () => socket.destroy());
    });
  try {
    await new Promise<void>((resolve, reject) => server.once("error", reject).listen(port, ADDRESS, resolve));
  } catch (error) {
    const cause = (error as NodeJS.ErrnoException).code === "EADDRINUSE" ? "it is in use" : messageOf(error);
    throw new InputError(`Cannot listen on port ${port}: ${cause}. Choose another with --port.`);
  }
  return {
    url: `http://${ADDRESS}:${(server.address() as AddressInfo).port}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
