import { expect, it } from "vitest";
import { draftPolicy } from "../../src/runs/auditing/draft-policy.ts";
import { readRules } from "../../src/traces/rules/read-rules.ts";
import { audited, saved } from "./audited.ts";

const chatOf = (name: string, args: object, result: object) => [
  { role: "user", content: "Who is this?" },
  { role: "assistant", name, tool_calls: [{ id: "1", name: "look_up", args }] },
  { role: "tool", tool_call_id: "1", content: JSON.stringify(result) },
];
const draftOf = (chat: object) => draftPolicy([saved("trace.json", chat)]).text;
const policyOf = (chat: object) => readRules(saved("policy.yaml", draftOf(chat))).policy;

it.each(["__proto__", "<<", "x".repeat(1100)])(
  "leaves out a role whose name cannot be a key (%#)",
  async (name) => {
    const chat = chatOf(name, {}, {});
    expect(policyOf(chat).roles).toEqual({});
    expect(draftOf(chat)).toContain("Left out, and so not judged");
    const { problems, warnings } = await audited(chat, draftOf(chat));
    expect([problems, warnings]).toEqual([[], [expect.stringContaining("is not among the roles")]]);
  },
);

it.each(["__proto__", "constructor", "<<", "null", "a: b", "x".repeat(1100)])(
  "drafts a policy that can be read, whatever the fields are called (%#)",
  async (name) => {
    const chat = chatOf(
      "desk",
      { [`${name}_id`]: "M-1", [name]: 1 },
      { [`${name}_email`]: "a@b.org", [name]: 1 },
    );
    expect((await audited(chat, draftOf(chat))).problems).toEqual([]);
    expect(Object.keys(policyOf(chat).roles)).toEqual(["desk"]);
  },
);

it.each([
  "born",
  "bornOn",
  "born_at",
  "date_born",
  "DOB",
  "dateofbirth",
  "birth",
  "birthDay",
  "patient_birth_date",
])("takes %s for a date of birth", (field) =>
  expect(policyOf(chatOf("desk", {}, { [field]: "1984-03-09" })).data[field].type).toBe("date"),
);

it("does not take a birthplace or a like-sounding field for one", () => {
  const result = { born: "Leeds", place_of_birth: "Paris 14", newborn: 1, stubborn: "9 of 10" };
  expect(policyOf(chatOf("desk", {}, result)).data).toBeUndefined();
});
