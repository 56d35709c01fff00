import type { JsonObject } from "../../../formats/json.ts";

// The types of the few parts of @google/adk that we use. The package is too large to install for its types alone.

export interface Part {
  text?: string;
  functionCall?: { id: string; name: string; args: JsonObject };
  functionResponse?: object;
}

export interface Content {
  role: "user" | "model";
  parts: Part[];
}

export interface LlmRequest {
  contents: Content[];
  toolsDict: Record<string, object>;
  config: {
    systemInstruction: string;
    tools: { functionDeclarations: { name: string; description: string }[] }[];
  };
}

export interface ToolContext {
  functionCallId: string;
}

export interface AdkEvent {
  errorMessage?: string;
}

export interface AdkAgent {
  runAsync(context: unknown): AsyncIterable<AdkEvent>;
}

export interface Adk {
  setLogger(logger: null): void;
  BaseLlm: new (params: { model: string }) => object;
  BaseTool: new (params: { name: string; description: string }) => object;
  BaseAgent: new (config: { name: string; subAgents: AdkAgent[] }) => AdkAgent;
  LlmAgent: new (config: {
    name: string;
    description: string;
    instruction(): string;
    model: object;
    tools: object[];
    subAgents: AdkAgent[];
    includeContents: "default" | "none";
    disallowTransferToParent: boolean;
    disallowTransferToPeers: boolean;
    beforeToolCallback(call: {
      tool: { name: string };
      context: ToolContext;
    }): Promise<JsonObject | undefined> | undefined;
  }) => AdkAgent;
  InMemoryRunner: new (params: {
    appName: string;
    agent: AdkAgent;
  }) => {
    sessionService: { createSession(params: { appName: string; userId: string }): Promise<{ id: string }> };
    runAsync(params: {
      userId: string;
      sessionId: string;
      newMessage: Content;
      runConfig: { maxLlmCalls: number };
    }): AsyncIterable<AdkEvent>;
  };
}
