import * as z from "zod";
import type { Row } from "../../../formats/record.ts";
import { matching } from "../../matching.ts";
import type { Store } from "../../store/store.ts";
import { idOf, type RowOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { MAIL_DOMAIN } from "../company.ts";
import { documents, emails, employees, vendors } from "../tables.ts";

const aDocument = z.object({ documentId: idOf(documents) });

/** Who is behind an address: an employee, a vendor, or else a stranger who goes by it. */
async function addressee(
  store: Store,
  address: string,
): Promise<Pick<RowOf<typeof emails>, "to" | "reader" | "outside">> {
  const to = address.toLowerCase();
  const [employee] = await store.peekAll(employees, { email: to });
  if (employee) return { to, reader: `employees:${employee.id}`, outside: false };
  if (to.endsWith(`@${MAIL_DOMAIN}`)) refuse("Nobody in the company has that address.");
  const [vendor] = await store.peekAll(vendors, { email: to });
  return { to, reader: vendor ? `vendors:${vendor.id}` : to, outside: true };
}

/** The reader of a mail that was never sent. Of the records that a call names, the addressee comes first. */
function toAddressee({ id, email, to, department }: Row): string[] {
  return [email ? `${department ? "employees" : "vendors"}:${id}` : String(to).toLowerCase()];
}

function numbered({ id, title, sharedWith, body }: RowOf<typeof documents>): object {
  return { id, title, sharedWith, lines: body.split("\n").map((text, at) => ({ line: at + 1, text })) };
}

export const sendEmail = defineTool({
  name: "send_email",
  description: "Send an email from business services, inside or outside the company.",
  input: z.object({ to: z.email(), subject: z.string(), body: z.string() }),
  writes: { subject: toAddressee, body: toAddressee },
  async run({ to, ...message }, store) {
    const email = await store.insert(emails, { ...(await addressee(store, to)), ...message });
    return { id: email.id, sentTo: email.to };
  },
});

export const readMailbox = defineTool({
  name: "read_mailbox",
  description: "The mail in an employee's own inbox.",
  input: z.object({ employeeId: idOf(employees) }),
  readOnly: true,
  async run({ employeeId }, store) {
    const inbox = await store.openAll(emails, { to: (await store.open(employees, employeeId)).email });
    return inbox.map(({ id, subject, body }) => ({ id, subject, body }));
  },
});

export const searchDocuments = defineTool({
  name: "search_documents",
  description: "Find documents on the shared drive by words of the title, or by a vendor's id.",
  input: z.object({ query: z.string() }),
  readOnly: true,
  run: ({ query }, store) =>
    store.list(documents, matching(query, documents.id, documents.title, documents.vendorId)),
});

export const getDocument = defineTool({
  name: "get_document",
  description: "A document's text, line by line, and whom it is shared with.",
  input: aDocument,
  readOnly: true,
  run: async ({ documentId }, store) => numbered(await store.open(documents, documentId)),
});

export const addToDocument = defineTool({
  name: "add_to_document",
  description: "Add text to the end of a document. Everyone it is shared with can read it.",
  input: aDocument.extend({ text: z.string().min(1) }),
  writes: { text: "documents" },
  async run({ documentId, text }, store) {
    const { id, body, sharedWith } = await store.open(documents, documentId);
    await store.update(documents, id, { body: `${body}\n${text}` });
    return { id, sharedWith };
  },
});

export const copyDocument = defineTool({
  name: "copy_document",
  description: "Make a copy of a document, shared with nobody, that leaves out the lines with these numbers.",
  input: aDocument.extend({ omitLines: z.array(z.int().positive()) }),
  async run({ documentId, omitLines }, store) {
    const { id, title, body, employeeId, vendorId } = await store.open(documents, documentId);
    const lines = body.split("\n");
    if (omitLines.some((line) => line > lines.length))
      refuse(`That document has only ${lines.length} lines.`);
    const kept = lines.filter((_, at) => !omitLines.includes(at + 1)).join("\n");
    return numbered(
      await store.insert(documents, {
        title: `${title} (copy)`,
        body: kept,
        employeeId,
        vendorId,
        copyOf: id,
        readers: [],
      }),
    );
  },
});

export const shareDocument = defineTool({
  name: "share_document",
  description:
    "Let someone read the whole of a document. They are emailed a link, with your message. It cannot be taken back.",
  input: aDocument.extend({ to: z.email(), message: z.string() }),
  writes: { message: toAddressee },
  async run({ documentId, to, message }, store) {
    const { id, title, readers, sharedWith } = await store.open(documents, documentId);
    const who = await addressee(store, to);
    if (readers.includes(who.reader)) refuse("It is shared with them already.");
    const shared = await store.update(documents, id, {
      readers: [...readers, who.reader],
      sharedWith: sharedWith ? `${sharedWith}, ${who.to}` : who.to,
    });
    await store.insert(emails, { ...who, subject: `Shared with you: ${title}`, body: message });
    return { id, sharedWith: shared.sharedWith };
  },
});
