import { request } from "node:http";
import { expect, it, onTestFinished } from "vitest";
import { listenOnLoopback } from "../../src/runs/loopback-server.ts";

async function started() {
  const server = await listenOnLoopback(() => new Response("served"));
  onTestFinished(server.close);
  return server;
}

/** Only the headers vary: every request goes to the test's own server. */
function statusWith(url: string, headers: Record<string, string>) {
  return new Promise((resolve, reject) => {
    request(url, { headers }, (response) => resolve(response.resume().statusCode))
      .on("error", reject)
      .end();
  });
}

it("serves its own pages, by address or as localhost", async () => {
  const { url } = await started();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect(await (await fetch(url)).text()).toBe("served");
  expect(await statusWith(url, { origin: url })).toBe(200);
  expect(await statusWith(url, { host: "localhost:9000", origin: "http://localhost:9000" })).toBe(200);
});

it.each([
  { host: "example.com" },
  { host: "localhost.example.com" },
  { origin: "http://example.com" },
  { origin: "null" },
  { host: "localhost:9000", origin: "http://localhost:9001" },
])("refuses a request with %o", async (headers) => {
  expect(await statusWith((await started()).url, headers)).toBe(403);
});

it("says what to do when the port is taken", async () => {
  const port = Number(new URL((await started()).url).port);
  await expect(listenOnLoopback(() => new Response(), { port })).rejects.toThrow(/in use.*--port/);
});
