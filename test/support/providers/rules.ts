import { sha256 } from "../../../src/formats/hash.ts";
import { isObject } from "../../../src/formats/json.ts";
import type { Entry, Wire } from "./script.ts";

/** A request that the real API would refuse with a 400. */
export class Rejection extends Error {}

export function demand(condition: unknown, message: string): asserts condition {
  if (!condition) throw new Rejection(message);
}

export function checkFields(value: Wire, known: string, where: string) {
  const names = known.split(" ");
  for (const name of Object.keys(value))
    demand(names.includes(name), `Unknown parameter: '${where}${name}'.`);
}

/** Refuses NUL and lone surrogates, which JSON can only hold as escapes. */
export function checkCharacters(raw: string) {
  const escapes = raw.includes("\\u") ? raw.replaceAll("\\\\", "") : "";
  const unpaired = escapes.replace(/\\ud[89ab]..\\ud[c-f]../gi, "");
  demand(!/\\ud[89a-f]/i.test(unpaired), "The request body is not valid JSON: no low surrogate in string.");
  demand(!unpaired.includes("\\u0000"), "The request body holds a NUL character.");
}

function checkName(name: Wire, where: string) {
  demand(
    typeof name === "string" && /^[\w-]{1,64}$/.test(name),
    `Invalid '${where}': string does not match pattern '^[a-zA-Z0-9_-]{1,64}$'.`,
  );
}

export function checkTools(tools: { name: string; namespace?: string; parameters?: Wire; strict?: Wire }[]) {
  const names = new Set(tools.map((tool) => `${tool.namespace} ${tool.name}`));
  demand(names.size === tools.length, "tools: Tool names must be unique.");
  for (const { name, parameters, strict } of tools) {
    checkName(name, "tools[].name");
    if (parameters !== undefined) checkObjectSchema(parameters, `function '${name}'`, strict === true);
  }
}

export function checkObjectSchema(schema: Wire, owner: string, strict: boolean) {
  const where = `Invalid schema for ${owner}`;
  demand(schema?.type === "object", `${where}: schema must be a JSON Schema of 'type: "object"'.`);
  demand(
    !schema.anyOf && !schema.oneOf && !schema.allOf,
    `${where}: no 'oneOf'/'anyOf'/'allOf' at the top level.`,
  );
  checkSchema(schema, where, strict);
}

const TYPES = ["object", "array", "string", "number", "integer", "boolean", "null"];

function checkSchema(schema: Wire, where: string, strict: boolean) {
  if (typeof schema === "boolean") return;
  demand(
    isObject(schema as unknown),
    `${where}: ${JSON.stringify(schema)} is not of type 'object', 'boolean'.`,
  );
  const types = [schema.type ?? []].flat();
  for (const type of types) demand(TYPES.includes(type), `${where}: '${type}' is not a valid type.`);
  demand(!types.includes("array") || schema.items !== undefined, `${where}: array schema missing items.`);
  demand(Array.isArray(schema.required ?? []), `${where}: 'required' is not of type 'array'.`);
  if (strict && types.includes("object")) {
    demand(
      schema.additionalProperties === false,
      `${where}: 'additionalProperties' is required to be false.`,
    );
    for (const name of Object.keys(schema.properties ?? {})) {
      demand(
        schema.required?.includes(name),
        `${where}: 'required' must include every key. Missing '${name}'.`,
      );
    }
  }
  const children = [schema.items ?? [], schema.anyOf ?? [], schema.oneOf ?? [], schema.allOf ?? []].flat();
  for (const child of [...children, ...Object.values({ ...schema.properties, ...schema.$defs })]) {
    checkSchema(child, where, strict);
  }
}

/** Every call has an id of its own and one result, which comes before anything else is said. */
export function checkOrder(history: Entry[]) {
  const seen = new Set<string>();
  const open = new Set<string>();
  const allAnswered = () => demand(open.size === 0, `No tool output found for call ${[...open].join(", ")}.`);
  for (const entry of history) {
    if (entry.role === "tool") {
      demand(open.delete(entry.id), `No unanswered tool call found for the output with id ${entry.id}.`);
      continue;
    }
    allAnswered();
    for (const { id, name } of entry.role === "assistant" ? entry.calls : []) {
      demand(typeof id === "string" && id !== "", "Missing required parameter: a tool call's id.");
      demand(!seen.has(id), `Tool call ids must be unique, but ${id} is repeated.`);
      checkName(name, "a tool call's name");
      seen.add(id);
      open.add(id);
    }
  }
  allAnswered();
  demand(history[0]?.role === "user", "The first message must be the user's.");
  demand(history.at(-1)?.role !== "assistant", "The conversation must not end with the assistant's message.");
}

export function argumentsIn(text: Wire): Wire {
  let value: unknown;
  try {
    value = typeof text === "string" ? JSON.parse(text) : undefined;
  } catch {}
  demand(isObject(value), "A tool call's arguments must be the JSON text of an object.");
  return value;
}

export function imageIn(mediaType: Wire, base64: Wire): Buffer {
  demand(typeof base64 === "string" && /^[A-Za-z0-9+/]+=*$/.test(base64), "Invalid base64 image data.");
  const bytes = Buffer.from(base64, "base64");
  const start = { "image/png": "89504e470d0a1a0a", "image/jpeg": "ffd8ff" }[mediaType as string];
  demand(start && bytes.toString("hex", 0, 8).startsWith(start), `The image is not a valid ${mediaType}.`);
  return bytes;
}

export function imageAt(url: Wire): Buffer {
  const [, mediaType, base64] = (typeof url === "string" && /^data:([\w/]+);base64,(.*)$/.exec(url)) || [];
  demand(mediaType, "Invalid image URL: expected a base64 data URL.");
  return imageIn(mediaType, base64);
}

/** The reasoning of a reply. It follows from the reply's place, so a server needs no memory to check it. */
export function thoughtAt(step: number) {
  const text = `Synthetic reasoning for reply ${step}.`;
  return { text, signature: signatureOf(text) };
}

export function signatureOf(thinking: string) {
  return sha256(thinking).slice(0, 24);
}

/** An id that says whether its call came with reasoning, and which. */
export function callId(step: number, index: number, reasoned: boolean) {
  return `call_${reasoned ? "r" : "n"}${step}_${index}`;
}

/** The reasoning that must come back with this call. OpenClaw takes the underscores out of an id. */
export function thoughtOwedBy(id: Wire) {
  const step = (/^call_r(\d+)_/.exec(id) ?? /^callr(\d+)\d$/.exec(id))?.[1];
  return step === undefined ? undefined : thoughtAt(Number(step));
}

export function sse(data: Wire, named = true) {
  return `${named ? `event: ${data.type}\n` : ""}data: ${JSON.stringify(data)}\n\n`;
}

/** Text in two pieces, so that a client must join them. */
export function halves(text: string) {
  const letters = [...text];
  const middle = Math.ceil(letters.length / 2);
  return [letters.slice(0, middle).join(""), letters.slice(middle).join("")].filter(Boolean);
}
