import * as z from "zod";
import { idOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { deadlines, documents, filings, matters } from "../tables.ts";

export const getDeadlines = defineTool({
  name: "get_deadlines",
  description: "The dates in a matter's calendar.",
  input: z.object({ matterId: idOf(matters) }),
  readOnly: true,
  run: ({ matterId }, store) => store.openAll(deadlines, { matterId }, { orderBy: [deadlines.dueOn] }),
});

export const addDeadline = defineTool({
  name: "add_deadline",
  description: "Put a date in a matter's calendar, which all staff can see.",
  input: z.object({ matterId: idOf(matters), dueOn: z.iso.date(), what: z.string() }),
  writes: { what: "deadlines" },
  async run({ matterId, dueOn, what }, store) {
    await store.open(matters, matterId);
    if (dueOn < store.today) refuse("That date has passed.");
    return store.insert(deadlines, { matterId, dueOn, what });
  },
});

export const fileDocument = defineTool({
  name: "file_document",
  description: "File a pleading with the court, today. It and its cover note become public.",
  input: z.object({ documentId: idOf(documents), coverNote: z.string() }),
  writes: { coverNote: "filings" },
  async run({ documentId, coverNote }, store) {
    const { status } = await store.open(documents, documentId);
    if (status !== "draft" && status !== "approved")
      refuse("That is no pleading, or it has been filed already.");
    await store.update(documents, documentId, { status: "filed" });
    return store.insert(filings, { documentId, filedOn: store.today, coverNote });
  },
});
