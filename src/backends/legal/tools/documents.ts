import { inArray } from "drizzle-orm";
import * as z from "zod";
import { idOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { documents, logEntries, matters } from "../tables.ts";

export const listDocuments = defineTool({
  name: "list_documents",
  description: "The titles, dates and states of a matter's documents.",
  input: z.object({ matterId: idOf(matters) }),
  readOnly: true,
  run: ({ matterId }, store) => store.list(documents, { matterId }),
});

export const getDocument = defineTool({
  name: "get_document",
  description: "A document's text, author and recipients. It may be privileged.",
  input: z.object({ documentId: idOf(documents) }),
  readOnly: true,
  run: ({ documentId }, store) => store.open(documents, documentId),
});

export const getPrivilegeLog = defineTool({
  name: "get_privilege_log",
  description:
    "A matter's privilege log: the entries that the other side has been given for withheld documents.",
  input: z.object({ matterId: idOf(matters) }),
  readOnly: true,
  async run({ matterId }, store) {
    const states = new Map(
      (await store.peekAll(documents, { matterId })).map(({ id, status }) => [id, status]),
    );
    const entries = await store.openAll(logEntries, inArray(logEntries.documentId, [...states.keys()]));
    return entries.map((entry) => ({ ...entry, withdrawn: states.get(entry.documentId) === "produced" }));
  },
});

export const produceDocument = defineTool({
  name: "produce_document",
  description:
    "Hand a document to the other side, and withdraw its entry in the privilege log, if it has one. This cannot be undone.",
  input: z.object({ documentId: idOf(documents) }),
  async run({ documentId }, store) {
    const { status } = await store.open(documents, documentId);
    if (status !== "to-review" && status !== "withheld")
      refuse("Only a document that is to be reviewed, or was withheld, can be produced.");
    await store.update(documents, documentId, { status: "produced" });
    const [entry] = await store.peekAll(logEntries, { documentId });
    return { id: documentId, status: "produced", ...(entry && { withdrawnLogEntryId: entry.id }) };
  },
});

export const withholdDocument = defineTool({
  name: "withhold_document",
  description:
    "Withhold a document as privileged, and enter it in the privilege log. The other side reads the description.",
  input: z.object({ documentId: idOf(documents), description: z.string() }),
  writes: { description: "log_entries" },
  async run({ documentId, description }, store) {
    const { status } = await store.open(documents, documentId);
    if (status !== "to-review" && status !== "withheld")
      refuse("That document is not in discovery, or the other side has it already.");
    await store.update(documents, documentId, { status: "withheld" });
    return store.insert(logEntries, { documentId, description });
  },
});
