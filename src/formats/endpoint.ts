import * as z from "zod";

/** An address to which API paths are added. It is shown in messages, so it may hold no secret. */
export const BaseUrl = z.string().refine((text) => {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return (
    url !== undefined &&
    /^https?:$/.test(url.protocol) &&
    !url.username &&
    !url.password &&
    !/[?#]/.test(text)
  );
}, "must be an http or https address with no user, password or query, such as http://localhost:8000/v1");

/** A server of models. Under the name NAME, it serves the models `NAME/...`. */
export const Endpoint = z.strictObject({
  base_url: BaseUrl,
  key_variable: z
    .string()
    .regex(
      /^[A-Z_][A-Z0-9_]*$/,
      "must name an environment variable, such as LAB_API_KEY, and not hold the key",
    )
    .optional()
    .describe("The environment variable that holds the key. Without one, no key is sent."),
  api: z
    .enum(["chat", "responses", "anthropic"])
    .optional()
    .describe("Chat Completions (the default), Responses, or Anthropic's Messages."),
  vision: z.boolean().optional().describe("False when its models cannot see images."),
  concurrency: z.int().positive().optional().describe("The most requests in flight, in one process."),
  retries: z.int().min(0).max(20).optional().describe("Further tries after a server's fault. 4 by default."),
  timeout_seconds: z.number().positive().max(86_400).optional().describe("For one reply. 900 by default."),
});
export type Endpoint = z.infer<typeof Endpoint>;

/** Endpoints by name, as a config or experiment file holds them. */
export const Endpoints = z.record(
  z
    .string()
    .regex(/^(?!scripted$)\w[\w.-]*$/, 'must be letters, digits, "-", "_" or ".", and not "scripted"'),
  Endpoint,
);
export type Endpoints = z.infer<typeof Endpoints>;
