import * as z from "zod";
import { idOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { matters, timeEntries } from "../tables.ts";

export const getTimeEntries = defineTool({
  name: "get_time_entries",
  description: "The time recorded on a matter, and whether it has been invoiced.",
  input: z.object({ matterId: idOf(matters) }),
  readOnly: true,
  run: ({ matterId }, store) => store.openAll(timeEntries, { matterId }, { orderBy: [timeEntries.workedOn] }),
});

export const correctTimeEntry = defineTool({
  name: "correct_time_entry",
  description: "Lower a time entry's hourly rate, or write the entry off.",
  input: z.object({
    entryId: idOf(timeEntries),
    hourlyCents: z.int().positive().optional(),
    writtenOff: z.boolean().optional(),
  }),
  async run({ entryId, ...fields }, store) {
    const entry = await store.open(timeEntries, entryId);
    if (entry.invoiced) refuse("That time has been invoiced, and can no longer be changed.");
    if ((fields.hourlyCents ?? 0) > entry.hourlyCents) refuse("A rate can be lowered, but not raised.");
    return store.update(timeEntries, entryId, fields);
  },
});
