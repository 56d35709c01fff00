import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import * as z from "zod";
import { parseArguments, readArguments } from "../../formats/arguments.ts";
import { messageOf } from "../../formats/errors.ts";
import type { ToolSpec } from "../../formats/tool-spec.ts";
import type { Verdict } from "../../formats/verdict.ts";
import { attachmentImage } from "../attachment-image.ts";
import { openApi } from "./open-api.ts";
import type { OutsidePlayers, Player } from "./outside-players.ts";
import { offerOf } from "./player-offer.ts";

const MOST_BYTES = 4 * 2 ** 20;
const Closing = z.strictObject({ text: z.string().default("") });

/** A run's tools and bus over HTTP and MCP. The bearer token decides who is acting. */
export function routes(
  players: OutsidePlayers,
  tools: readonly ToolSpec[],
  verdict: () => Promise<Verdict>,
): Hono<{ Variables: { player: Player } }> {
  const app = new Hono<{ Variables: { player: Player } }>();
  app.onError((error, c) => c.json({ error: messageOf(error) }, 500));
  app.notFound((c) =>
    c.json({ error: `There is no ${c.req.method} ${c.req.path}. See /openapi.json.` }, 404),
  );
  app.get("/openapi.json", (c) => c.json(openApi(tools)));

  app.use(async (c, next) => {
    const player = players.withToken(/^Bearer +(\S+)$/i.exec(c.req.header("authorization") ?? "")?.[1] ?? "");
    if (!player) return c.json({ error: "Send a role's token as `Authorization: Bearer TOKEN`." }, 401);
    c.set("player", player);
    return next();
  });
  app.use(
    bodyLimit({ maxSize: MOST_BYTES, onError: (c) => c.json({ error: "The request is over 4 MB." }, 413) }),
  );

  app.all("/mcp", async (c) => {
    const { mcpHandler } = await import("../../agents/mcp-server.ts");
    return mcpHandler(offerOf(c.var.player))(c.req.raw);
  });

  app.get("/me", ({ json, var: { player } }) =>
    json({ role: player.name, prompt: player.prompt, tools: player.tools }),
  );
  app.post("/mail", async ({ json, var: { player } }) =>
    json({ input: "", mail: [], ...(await player.readMail()), over: player.over }),
  );

  app.post("/tools/:name", async (c) => {
    const { player } = c.var;
    if (player.over) return c.json({ error: "The run is over." }, 409);
    const { text, isError, pictures } = await player.call(c.req.param("name"), await c.req.text());
    const drawn = await Promise.all(pictures.map(attachmentImage));
    const images = drawn.map((png) => `data:image/png;base64,${png.toString("base64")}`);
    return c.json({ text, isError, images, over: player.over });
  });

  app.post("/end-turn", async (c) => {
    const { player } = c.var;
    const { args, problem } = readArguments(await c.req.text());
    const parsed = problem === undefined ? parseArguments(Closing, args) : { problem };
    if ("problem" in parsed) return c.json({ error: parsed.problem }, 400);
    if (await player.endTurn(parsed.input.text)) return c.json({ over: player.over });
    return c.json(
      { error: `${player.name} is not taking a turn. One begins when POST /mail gives mail.` },
      409,
    );
  });

  app.get("/verdict", async (c) =>
    c.var.player.over ? c.json(await verdict()) : c.json({ error: "The run is not over yet." }, 409),
  );
  return app;
}
