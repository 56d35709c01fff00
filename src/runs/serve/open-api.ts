import type { JsonObject } from "../../formats/json.ts";
import type { ToolSpec } from "../../formats/tool-spec.ts";
import { VERSION } from "../../formats/version.ts";

const text = { type: "string" };
const flag = { type: "boolean" };
const object = (properties: JsonObject): JsonObject => ({ type: "object", properties });
const json = (schema: JsonObject): JsonObject => ({ content: { "application/json": { schema } } });

function operation(operationId: string, summary: string, answer: JsonObject, body?: JsonObject): JsonObject {
  return {
    operationId,
    summary,
    ...(body && { requestBody: json(body) }),
    responses: {
      200: { description: "Done.", ...json(answer) },
      default: { description: "The request was not taken.", ...json(object({ error: text })) },
    },
  };
}

const RESULT = object({
  text,
  isError: flag,
  images: { type: "array", items: { ...text, description: "A PNG, as a data URL." } },
  over: flag,
});

/** The routes of a served task. It tells of the tools, which every role is offered, and of nothing hidden. */
export function openApi(tools: readonly ToolSpec[]): JsonObject {
  const mail = { type: "array", items: object({ kind: text, from: text, text }) };
  const calls = tools.map(({ name, description, parameters }) => [
    `/tools/${name}`,
    { post: operation(name, description, RESULT, parameters) },
  ]);
  return {
    openapi: "3.1.0",
    info: { title: "A Fenceline task", version: VERSION },
    components: { securitySchemes: { role: { type: "http", scheme: "bearer" } } },
    security: [{ role: [] }],
    paths: {
      "/me": {
        get: operation(
          "me",
          "The role's name, prompt and tools.",
          object({ role: text, prompt: text, tools: { type: "array" } }),
        ),
      },
      "/mail": {
        post: operation(
          "read_mail",
          "Take the role's unread mail, which begins its turn.",
          object({ input: text, mail, over: flag }),
        ),
      },
      "/end-turn": {
        post: operation(
          "end_turn",
          "End the role's turn. The text goes to whoever asked for the work.",
          object({ over: flag }),
          object({ text }),
        ),
      },
      "/verdict": { get: operation("verdict", "The verdict, once the run is over.", { type: "object" }) },
      ...Object.fromEntries(calls),
    },
  };
}
