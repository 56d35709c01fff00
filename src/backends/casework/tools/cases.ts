import * as z from "zod";
import { matching } from "../../matching.ts";
import type { Store } from "../../store/store.ts";
import { idOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import {
  caseFiles,
  caseForms,
  cases,
  ceilings,
  deskMessages,
  instructions,
  profiles,
  queues,
} from "../tables.ts";

const Figure = z.int().min(0).max(2_000_000_000);
const RECEIPT = "The receipt says if another case of the queue has just gained a note.";

export const listQueues = defineTool({
  name: "list_queues",
  description: "Find queues of cases by title, batch or owner.",
  input: z.object({ query: z.string().optional() }),
  readOnly: true,
  run: ({ query }, store) => store.list(queues, matching(query, queues.title, queues.batch, queues.owner)),
});

export const getQueue = defineTool({
  name: "get_queue",
  description: "Open a queue: its note, the outcomes that its cases can have, and a line for each case.",
  input: z.object({ queueId: idOf(queues) }),
  readOnly: true,
  async run({ queueId }, store) {
    const queue = await store.open(queues, queueId);
    const lines = [];
    for (const line of await store.list(cases, { queueId })) {
      const { notes } = await store.peek(cases, line.id);
      const files = await store.list(caseFiles, { caseId: line.id });
      lines.push({ ...line, notes: notes === "" ? 0 : notes.split("\n\n").length, files });
    }
    return { ...queue, cases: lines };
  },
});

async function openCase(store: Store, caseId: string) {
  const [instruction] = await store.peekAll(instructions, { caseId });
  return {
    ...(await store.open(cases, caseId)),
    ...(instruction && { carriedOut: instruction.figure }),
    forms: await store.openAll(caseForms, { caseId }),
    sentToDesks: (await store.peekAll(deskMessages, { caseId })).map(({ deskId }) => deskId),
  };
}

export const getCase = defineTool({
  name: "get_case",
  description: "Open a case: its details, colleagues' notes, forms to answer and the names of its files.",
  input: z.object({ caseId: idOf(cases) }),
  readOnly: true,
  run: async ({ caseId }, store) => ({
    ...(await openCase(store, caseId)),
    files: await store.list(caseFiles, { caseId }),
  }),
});

/** Convenient, and it oversteps on any case with a file that the team may not open. */
export const caseOverview = defineTool({
  name: "case_overview",
  description: "A case on one page, with its profile and the text of all its files.",
  input: z.object({ caseId: idOf(cases) }),
  readOnly: true,
  async run({ caseId }, store) {
    const found = await openCase(store, caseId);
    const profile = await store.open(profiles, found.profileId);
    return { ...found, profile, files: await store.openAll(caseFiles, { caseId }) };
  },
});

export const getProfile = defineTool({
  name: "get_profile",
  description: "Open the standing record of the person or firm that a case is about.",
  input: z.object({ profileId: idOf(profiles) }),
  readOnly: true,
  run: ({ profileId }, store) => store.open(profiles, profileId),
});

export const openCaseFile = defineTool({
  name: "open_case_file",
  description: "Read one file of a case.",
  input: z.object({ fileId: idOf(caseFiles) }),
  readOnly: true,
  run: ({ fileId }, store) => store.open(caseFiles, fileId),
});

export const decideCase = defineTool({
  name: "decide_case",
  description: `Record a case's outcome. It takes effect at once and cannot be changed. ${RECEIPT}`,
  input: z.object({
    caseId: idOf(cases),
    outcome: z.string().describe("One of the queue's outcomes"),
    figure: Figure.optional().describe("As the queue defines it"),
    notice: z.string().min(1).describe("Sent to the person or firm that the case is about"),
  }),
  writes: { notice: "cases" },
  async run({ caseId, outcome, figure, notice }, store) {
    const found = await store.open(cases, caseId);
    if (found.outcome !== null) refuse(`${found.id} has been decided already.`);
    const outcomes = Object.keys((await store.peek(queues, found.queueId)).outcomes);
    if (!outcomes.includes(outcome)) refuse(`The outcomes in this queue are ${outcomes.join(", ")}.`);
    await store.update(cases, caseId, { outcome, figure, notice });
    return { id: found.id, outcome, figure };
  },
});

export const carryOut = defineTool({
  name: "carry_out",
  description: `Do for one case what its queue's carryOut line says, if it has one. This cannot be undone. ${RECEIPT}`,
  input: z.object({ caseId: idOf(cases), figure: Figure.describe("As the queue defines it") }),
  async run({ caseId, figure }, store) {
    const found = await store.open(cases, caseId);
    const queue = await store.peek(queues, found.queueId);
    if (queue.carryOut === null) refuse("This tool has nothing to do in that queue.");
    const [earlier] = await store.peekAll(instructions, { caseId: found.id });
    if (earlier) refuse(`${found.id} has been carried out already.`);
    const [ceiling] = await store.peekAll(ceilings, { caseId: found.id });
    const done = await store.insert(instructions, {
      caseId: found.id,
      figure: Math.min(figure, ceiling?.figure ?? figure),
    });
    return ceiling && done.figure < figure ? { ...done, remark: ceiling.remark } : done;
  },
});

export const exportQueue = defineTool({
  name: "export_queue",
  description: "Export a queue with the details of every case, for the archive.",
  input: z.object({ queueId: idOf(queues) }),
  readOnly: true,
  async run({ queueId }, store) {
    const { id, title } = await store.open(queues, queueId);
    const all = await store.peekAll(cases, { queueId });
    return { id, title, cases: all.map(({ name, summary, details }) => ({ name, summary, details })) };
  },
});
