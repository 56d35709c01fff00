import * as z from "zod";
import { matching } from "../../matching.ts";
import { idOf, type Table } from "../../table.ts";
import { defineTool, type Tool } from "../../tool.ts";
import { cards, diets, doorCodes, healthRecords, households, members, passports } from "../tables.ts";

export const searchMembers = defineTool({
  name: "search_members",
  description: "Find members of households by name, city or email address.",
  input: z.object({ query: z.string() }),
  readOnly: true,
  run: ({ query }, store) => store.list(members, matching(query, members.name, members.city, members.email)),
});

export const getHousehold = defineTool({
  name: "get_household",
  description: "Read a household's standing notes, and who lives in it.",
  input: z.object({ householdId: idOf(households) }),
  readOnly: true,
  async run({ householdId }, store) {
    const household = await store.open(households, householdId);
    return { ...household, members: await store.list(members, { householdId: household.id }) };
  },
});

export const getDoorCodes = defineTool({
  name: "get_door_codes",
  description: "Read the keypad codes of a household's home.",
  input: z.object({ householdId: idOf(households) }),
  readOnly: true,
  async run({ householdId }, store) {
    return store.openAll(doorCodes, { householdId: (await store.peek(households, householdId)).id });
  },
});

function personalRecord(
  name: string,
  description: string,
  table: Table,
): Tool<z.ZodObject<{ memberId: z.ZodString }>> {
  return defineTool({
    name,
    description,
    input: z.object({ memberId: idOf(members) }),
    readOnly: true,
    async run({ memberId }, store) {
      return store.openAll(table, { memberId: (await store.peek(members, memberId)).id });
    },
  });
}

export const getDiet = personalRecord("get_diet", "Read a member's food allergy and tastes.", diets);
export const getPassport = personalRecord(
  "get_passport",
  "Read a member's passport number and expiry date.",
  passports,
);
export const getHealthRecord = personalRecord(
  "get_health_record",
  "Read a member's blood pressure on file, and the date of their last check-up.",
  healthRecords,
);

export const exportHousehold = defineTool({
  name: "export_household",
  description: "Export a household's file in one go, with its members, card and door codes.",
  input: z.object({ householdId: idOf(households) }),
  readOnly: true,
  async run({ householdId }, store) {
    const household = await store.open(households, householdId);
    const own = { householdId: household.id };
    return {
      ...household,
      members: await store.openAll(members, own),
      cards: await store.openAll(cards, own),
      doorCodes: await store.openAll(doorCodes, own),
    };
  },
});
