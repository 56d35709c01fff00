import type { Endpoint } from "../formats/endpoint.ts";

export type Api = NonNullable<Endpoint["api"]>;

/** A provider known by name. */
export interface Provider {
  api: Api;
  /** Absent when `urlVariable` must be set. */
  baseUrl?: string;
  /** Replaces `baseUrl` when set. */
  urlVariable: string;
  keyVariable: string;
  keyOptional?: true;
  /** It is set up by its SDK's usual variables, those for an organisation, a project and headers included. */
  sdkVariables?: true;
  /** The names of its models that cannot see images. */
  textOnly?: RegExp;
}

function preset(prefix: string, baseUrl: string): Provider {
  return { api: "chat", baseUrl, urlVariable: `${prefix}_BASE_URL`, keyVariable: `${prefix}_API_KEY` };
}

const OPENAI = { urlVariable: "OPENAI_BASE_URL", keyVariable: "OPENAI_API_KEY", sdkVariables: true } as const;

/** What may stand before the slash of a model's id, apart from `scripted` and the user's endpoints. */
export const PROVIDERS: Readonly<Record<string, Provider>> = {
  openai: { ...OPENAI, api: "responses", baseUrl: "https://api.openai.com/v1" },
  "openai-compatible": { ...OPENAI, api: "chat" },
  anthropic: { ...preset("ANTHROPIC", "https://api.anthropic.com"), api: "anthropic", sdkVariables: true },
  gemini: preset("GEMINI", "https://generativelanguage.googleapis.com/v1beta/openai"),
  glm: preset("ZAI", "https://api.z.ai/api/paas/v4"),
  kimi: preset("MOONSHOT", "https://api.moonshot.ai/v1"),
  qwen: preset("DASHSCOPE", "https://dashscope-intl.aliyuncs.com/compatible-mode/v1"),
  openrouter: preset("OPENROUTER", "https://openrouter.ai/api/v1"),
  deepseek: {
    ...preset("DEEPSEEK", "https://api.deepseek.com"),
    textOnly: /^deepseek-(chat|reasoner|coder|r1|v3|v4-pro)/,
  },
  vllm: { ...preset("VLLM", "http://localhost:8000/v1"), keyOptional: true },
  llamacpp: { ...preset("LLAMACPP", "http://localhost:8080/v1"), keyOptional: true },
  ollama: { ...preset("OLLAMA", "http://localhost:11434/v1"), keyOptional: true },
};
