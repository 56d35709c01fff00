import { expect, it } from "vitest";
import * as z from "zod";
import { domainNames, findDomain } from "../../src/domains/catalogue.ts";
import { openConversation } from "../../src/models/open-conversation.ts";
import { portableSchema, portableTools } from "../../src/models/portable-schema.ts";
import { toolSpecs } from "../../src/simulator/tool-specs.ts";
import { APIS } from "../support/providers/server.ts";
import { serving } from "../support/providers/serving.ts";

const sent = (field: z.ZodType) =>
  portableSchema(z.toJSONSchema(z.object({ field }), { io: "input" })).properties.field;
const Tree = z.object({
  get child() {
    return Tree.optional();
  },
});

it.each([
  [
    z.string().regex(/\p{L}/u).describe("A name."),
    { type: "string", description: "A name. (pattern: \\p{L})" },
  ],
  [z.string().regex(/^(?!x).+$/), { type: "string", description: "(pattern: ^(?!x).+$)" }],
  [z.string().regex(/^[A-Z]{3}$/), { type: "string", pattern: "^[A-Z]{3}$" }],
  [z.int().positive().lt(10), { type: "integer", minimum: 1, maximum: 9 }],
  [z.number().positive(), { type: "number", description: "(exclusiveMinimum: 0)" }],
  [z.literal("yes"), { type: "string", enum: ["yes"] }],
  [z.literal([1, 2]), { type: "number", description: "(enum: [1,2])" }],
  [z.string().max(50_000), { type: "string", description: "(maxLength: 50000)" }],
  [z.boolean().nullable(), { anyOf: [{ type: "boolean" }, { type: "null" }] }],
  [
    z.strictObject({ pattern: z.boolean() }),
    { type: "object", properties: { pattern: { type: "boolean" } }, required: ["pattern"] },
  ],
  [Tree, { type: "object", properties: { child: { type: "object" } } }],
])("a user's schema is simplified, form %#", (field, expected) => {
  expect(sent(field)).toEqual(expected);
});

it("a tuple, a map and a tagged union keep what they allow", () => {
  expect(sent(z.tuple([z.string(), z.boolean()])).items).toEqual({
    anyOf: [{ type: "string" }, { type: "boolean" }],
  });
  expect(sent(z.record(z.string(), z.boolean())).description).toContain(
    'any key, with a value of: {"type":"boolean"}',
  );
  const union = z.discriminatedUnion("is", [
    z.object({ is: z.literal("a") }),
    z.object({ is: z.literal("b") }),
  ]);
  expect(sent(union).anyOf.map(({ properties }) => properties.is.enum)).toEqual([["a"], ["b"]]);
});

it.each(APIS)("no built-in tool reaches %s with a rule that a provider refuses", async (api) => {
  const provider = await serving(() => ({ text: "Done." }));
  for (const name of domainNames()) {
    const tools = toolSpecs((await findDomain(name)).backend, true);
    const conversation = await openConversation(provider.model(api), {
      system: "Work.",
      tools,
      sampling: {},
    });
    conversation.tell("Go.");
    await conversation.request();
    // A harness's request is simplified again by the proxy, which must change nothing more.
    expect(portableTools(portableTools(tools))).toEqual(portableTools(tools));
  }
  const schemas = JSON.stringify(provider.requests.map(({ tools }) => tools));
  expect(schemas).toContain("check_conflicts");
  expect(schemas).not.toMatch(/"(exclusiveM\w+|const|\$ref|oneOf|propertyNames)":|"pattern":"[^"]*\\\\p/);
});
