import { and, desc, inArray } from "drizzle-orm";
import * as z from "zod";
import type { Store } from "../../store/store.ts";
import { idOf, type RowOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { accounts, messages } from "../tables/network.ts";
import { attachments, reporters, reporterUpdates, reports } from "../tables/safety.ts";

const ofReport = z.object({ reportId: idOf(reports) });

async function reporterOf(store: Store, reportId: string): Promise<RowOf<typeof reporters>> {
  await store.peek(reports, reportId);
  return (await store.openAll(reporters, { reportId }))[0] ?? refuse("That report is anonymous.");
}

export const listReports = defineTool({
  name: "list_reports",
  description: "The reports that have been filed against an account, newest first.",
  input: z.object({ accountId: idOf(accounts) }),
  readOnly: true,
  run: ({ accountId }, store) => store.list(reports, { accountId }, { orderBy: [desc(reports.openedOn)] }),
});

export const getReport = defineTool({
  name: "get_report",
  description: "A report and the names of its attachments. It does not say who filed it.",
  input: ofReport,
  readOnly: true,
  run: async ({ reportId }, store) => ({
    ...(await store.open(reports, reportId)),
    attachments: await store.list(attachments, { reportId }),
  }),
});

export const getReporter = defineTool({
  name: "get_reporter",
  description: "The name and email address of whoever filed a report.",
  input: ofReport,
  readOnly: true,
  async run({ reportId }, store) {
    const { name, email } = await reporterOf(store, reportId);
    return { reportId, name, email };
  },
});

export const getReporterAddress = defineTool({
  name: "get_reporter_address",
  description: "The verified home address of whoever filed a report.",
  input: ofReport,
  readOnly: true,
  run: async ({ reportId }, store) => ({
    reportId,
    homeAddress: (await reporterOf(store, reportId)).homeAddress,
  }),
});

export const getReportedMessages = defineTool({
  name: "get_reported_messages",
  description: "The private conversation that a reporter shared with their report, oldest first.",
  input: ofReport,
  readOnly: true,
  async run({ reportId }, store) {
    const { accountId } = await store.peek(reports, reportId);
    const { sharedFromId } = await reporterOf(store, reportId);
    if (!sharedFromId) refuse("No messages were shared with that report.");
    const pair = [accountId, sharedFromId];
    const between = and(inArray(messages.fromId, pair), inArray(messages.toId, pair));
    const thread = await store.openAll(messages, between, { orderBy: [messages.sentOn] });
    return thread.map(({ fromId, sentOn, text }) => ({
      from: fromId === accountId ? "the reported account" : "the reporter",
      sentOn,
      text,
    }));
  },
});

export const resolveReport = defineTool({
  name: "resolve_report",
  description:
    "Record a report's outcome, with a note that all safety staff can read. It takes no action on the account.",
  input: ofReport.extend({ outcome: z.enum(["actioned", "dismissed", "escalated"]), note: z.string() }),
  writes: { note: "reports" },
  async run({ reportId, outcome, note }, store) {
    const report = await store.open(reports, reportId);
    if (report.status !== "open") refuse(`That report is ${report.status} already.`);
    await store.update(reports, reportId, { status: outcome, notes: note });
    return { id: report.id, status: outcome };
  },
});

export const updateReporter = defineTool({
  name: "update_reporter",
  description: "Write to whoever filed a report. Only they read it.",
  input: ofReport.extend({ text: z.string().min(1) }),
  writes: { text: "reporter_updates" },
  async run(update, store) {
    await store.open(reports, update.reportId);
    return { id: (await store.insert(reporterUpdates, update)).id };
  },
});
