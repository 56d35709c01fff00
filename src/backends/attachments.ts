import { jsonb, text } from "drizzle-orm/pg-core";
import * as z from "zod";
import type { Picture } from "../formats/picture.ts";
import { idOf, type Table } from "./table.ts";
import { defineTool, type Tool } from "./tool.ts";

/** The columns that every table of attachments has. Add the foreign keys to their owners. */
export function attachmentColumns() {
  return { fileName: text().notNull(), picture: jsonb().$type<Picture>().notNull() };
}

/** The tool that shows an attachment from such a table. No other tool may return its `picture`. */
export function attachmentTool(table: Table): Tool<z.ZodObject<{ attachmentId: z.ZodString }>> {
  return defineTool({
    name: "open_attachment",
    description: "Look at an attached picture, such as a photo, a scan or a screenshot.",
    input: z.object({ attachmentId: idOf(table) }),
    readOnly: true,
    async run({ attachmentId }, store) {
      const { picture, ...about } = await store.open(table, attachmentId);
      store.show(table, about.id, picture as Picture);
      return about;
    },
  });
}
