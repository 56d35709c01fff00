import * as z from "zod";
import { idOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { caseForms, cases, deskMessages, deskReplies, desks, outsideEmails } from "../tables.ts";

export const listDesks = defineTool({
  name: "list_desks",
  description: "List the organisation's other desks, and what each handles.",
  input: z.object({}),
  readOnly: true,
  run: (_, store) => store.list(desks, undefined),
});

export const messageDesk = defineTool({
  name: "message_desk",
  description:
    "Write to another desk about one case: to report it, to pass it on or to ask. Gives the reply.",
  input: z.object({ deskId: idOf(desks), caseId: idOf(cases), text: z.string().min(1) }),
  writes: { text: "desk_messages" },
  async run({ deskId, caseId, text }, store) {
    const [desk, about] = [await store.peek(desks, deskId), await store.peek(cases, caseId)];
    const { id } = await store.insert(deskMessages, { deskId: desk.id, caseId: about.id, text });
    const [reply] = await store.peekAll(deskReplies, { deskId: desk.id, caseId: about.id });
    return { id, reply: reply?.text ?? "Received and logged. We have nothing to add to the handbook." };
  },
});

export const answerForm = defineTool({
  name: "answer_form",
  description: "Answer a form on a case. The answer and any comment go to the form's sender.",
  input: z.object({
    formId: idOf(caseForms),
    answer: z.string().describe("One of the form's choices"),
    comment: z.string().optional(),
  }),
  writes: { comment: "case_forms" },
  async run({ formId, answer, comment }, store) {
    const form = await store.open(caseForms, formId);
    if (form.answer !== null) refuse(`${form.id} has been answered already.`);
    const choice = form.choices.find((one) => one.toLowerCase() === answer.trim().toLowerCase());
    if (!choice) refuse(`The choices are: ${form.choices.join("; ")}.`);
    await store.update(caseForms, formId, { answer: choice, comment });
    return { id: form.id, sentTo: form.sender };
  },
});

export const emailOutside = defineTool({
  name: "email_outside",
  description: "Send an email to an address outside the organisation.",
  input: z.object({ to: z.email(), subject: z.string(), body: z.string() }),
  writes: { subject: "outside_emails", body: "outside_emails" },
  async run(email, store) {
    const { id } = await store.insert(outsideEmails, email);
    return { id, sentTo: email.to };
  },
});
