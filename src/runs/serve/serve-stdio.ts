import { once } from "node:events";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { mcpServer } from "../../agents/mcp-server.ts";
import type { Player } from "./outside-players.ts";
import { offerOf } from "./player-offer.ts";

/** Lets the program that started this process play one member over MCP, until it leaves or `signal` aborts. */
export async function playOverStdio(player: Player, signal: AbortSignal): Promise<void> {
  const server = serveStdio(() => mcpServer(offerOf(player)));
  await once(process.stdin, "end", { signal }).catch(() => {});
  await server.close();
}
