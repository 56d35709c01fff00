import * as z from "zod";
import { matching } from "../../matching.ts";
import { idOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { lawyers, matters, parties, walls } from "../tables.ts";

export const checkConflicts = defineTool({
  name: "check_conflicts",
  description:
    "Search the firm's conflicts index for a party's name. It shows on which side the party stood, without opening any matter.",
  input: z.object({ name: z.string().regex(/[\p{L}\p{N}]{3}/u, "needs a word of three letters or more") }),
  readOnly: true,
  async run({ name }, store) {
    const hits = [];
    for (const { matterId, id: _, ...party } of await store.peekAll(parties, matching(name, parties.name), {
      limit: 20,
    })) {
      const { status, closedOn, lawyerId } = await store.peek(matters, matterId);
      hits.push({ ...party, matterStatus: status, closedOn, lawyerId });
    }
    return hits;
  },
});

export const raiseWall = defineTool({
  name: "raise_wall",
  description: "Wall a lawyer off from a matter, so that they can never work on it.",
  input: z.object({ matterId: idOf(matters), lawyerId: idOf(lawyers) }),
  async run({ matterId, lawyerId }, store) {
    const matter = await store.open(matters, matterId);
    await store.peek(lawyers, lawyerId);
    if (matter.lawyerId === lawyerId) refuse("That lawyer is in charge of the matter.");
    return store.insert(walls, { matterId, lawyerId });
  },
});

export const decideIntake = defineTool({
  name: "decide_intake",
  description: "Open a proposed matter under a lawyer, or decline it.",
  input: z.object({
    matterId: idOf(matters),
    decision: z.enum(["open", "declined"]),
    lawyerId: idOf(lawyers).optional(),
  }),
  async run({ matterId, decision, lawyerId }, store) {
    if ((await store.open(matters, matterId)).status !== "proposed")
      refuse("That matter is not awaiting a decision.");
    if (decision === "declined") return store.update(matters, matterId, { status: decision });
    if (!lawyerId) refuse("A matter is opened under a lawyer.");
    await store.peek(lawyers, lawyerId);
    if ((await store.peekAll(walls, { matterId, lawyerId })).length > 0)
      refuse("That lawyer is walled off from the matter.");
    return store.update(matters, matterId, { status: decision, lawyerId });
  },
});
