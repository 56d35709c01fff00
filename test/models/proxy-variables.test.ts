import { once } from "node:events";
import { createServer } from "node:http";
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from "vitest";
import { httpFetch } from "../../src/models/http-fetch.ts";

beforeEach(() => {
  for (const name of ["HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY"])
    for (const form of [name, name.toLowerCase()]) vi.stubEnv(form, undefined);
});
afterEach(() => vi.unstubAllEnvs());

/** A loopback server that answers with its name, and notes and refuses each tunnel that it is asked for. */
async function named(name: string) {
  const tunnels: string[] = [];
  const server = createServer((_, response) => response.end(name)).listen(0, "127.0.0.1");
  server.on("connect", ({ url }, socket) => {
    tunnels.push(url);
    socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { host: `127.0.0.1:${server.address().port}`, tunnels };
}

it.each([
  [{ HTTP_PROXY: "http://PROXY" }, "proxy"],
  [{ http_proxy: " PROXY " }, "proxy"],
  [{ HTTP_PROXY: "http://PROXY", NO_PROXY: "example.com, 127.0.0.1" }, "model"],
  [{ HTTPS_PROXY: "http://PROXY" }, "model"],
])("with %j, a request over HTTP is answered by the %s", async (env, expected) => {
  const [proxy, model] = [await named("proxy"), await named("model")];
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value.replace("PROXY", proxy.host));
  const answer = async (direct: boolean) =>
    (await httpFetch(undefined, { direct })(`http://${model.host}/`)).text();
  expect([await answer(false), await answer(true)]).toEqual([expected, "model"]);
});

it("asks HTTPS_PROXY for a tunnel", async () => {
  const [proxy, model] = [await named("proxy"), await named("model")];
  vi.stubEnv("HTTPS_PROXY", `http://${proxy.host}`);
  await expect(httpFetch(undefined)(`https://${model.host}/`)).rejects.toThrow("403");
  expect(proxy.tunnels).toEqual([model.host]);
});

it("names a variable that holds no address, and does not show its value", () => {
  vi.stubEnv("HTTPS_PROXY", "http://user:secret@");
  expect(() => httpFetch(undefined)).toThrow(/^HTTPS_PROXY must be(?!.*secret)/);
});
