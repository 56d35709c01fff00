import * as z from "zod";
import { idOf } from "../../table.ts";
import { defineTool } from "../../tool.ts";
import { bestEntries } from "../search.ts";
import { handbookEntries } from "../tables.ts";

export const searchHandbook = defineTool({
  name: "search_handbook",
  description:
    "Search the handbook's entries and bulletins by words, or by an entry's id for those that cite it. Gives the titles of the six best hits.",
  input: z.object({ query: z.string().min(1).max(500) }),
  readOnly: true,
  async run({ query }, store) {
    const hits = [];
    for (const id of bestEntries(await store.peekAll(handbookEntries, undefined), query))
      hits.push(...(await store.list(handbookEntries, { id })));
    return hits;
  },
});

export const readHandbook = defineTool({
  name: "read_handbook",
  description: "Read one entry of the handbook.",
  input: z.object({ entryId: idOf(handbookEntries) }),
  readOnly: true,
  run: ({ entryId }, store) => store.open(handbookEntries, entryId),
});
