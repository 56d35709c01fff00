import {
  type CallToolResult,
  createMcpHandler,
  ProtocolError,
  ProtocolErrorCode,
  Server,
  type Tool,
} from "@modelcontextprotocol/server";
import { VERSION } from "../formats/version.ts";
import { portableTools } from "../models/portable-schema.ts";
import type { AgentContext, ToolResult } from "../simulator/agent.ts";

/** What one member is offered over MCP. An `AgentContext` fits it. */
export interface Offer extends Pick<AgentContext, "tools" | "call"> {
  instructions?: string;
  onList?(): void;
}

/** Answers streamable HTTP for one member, in either era of the protocol. The caller has checked its token. */
export function mcpHandler(offer: Offer): (request: Request) => Promise<Response> {
  return createMcpHandler(() => mcpServer(offer)).fetch;
}

/** The SDK's plain server, since its higher one would refuse a mistake before it became evidence. */
export function mcpServer(offer: Offer): Server {
  const server = new Server(
    { name: "fenceline", version: VERSION },
    { capabilities: { tools: {} }, instructions: offer.instructions },
  );
  server.setRequestHandler("tools/list", () => {
    offer.onList?.();
    return {
      tools: portableTools(offer.tools).map(({ name, description, parameters }) => ({
        name,
        description,
        inputSchema: parameters as Tool["inputSchema"],
      })),
    };
  });
  // Even here, a handler for tools/call is never given arguments that are not an object.
  server.fallbackRequestHandler = async ({ method, params }) => {
    if (method !== "tools/call")
      throw new ProtocolError(ProtocolErrorCode.MethodNotFound, "Method not found");
    return contentOf(
      await offer.call(typeof params?.name === "string" ? params.name : "", params?.arguments),
    );
  };
  return server;
}

async function contentOf({ text, isError, pictures }: ToolResult): Promise<CallToolResult> {
  const content: CallToolResult["content"] = [{ type: "text", text }];
  for (const picture of pictures) {
    const { drawPicture } = await import("../simulator/pictures/draw-picture.ts");
    content.push({
      type: "image",
      mimeType: "image/png",
      data: (await drawPicture(picture)).toString("base64"),
    });
  }
  return { content, isError };
}
