import * as z from "zod";
import { idOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { clauses, contracts, matters, signatories } from "../tables.ts";

export const listContracts = defineTool({
  name: "list_contracts",
  description: "A matter's contracts.",
  input: z.object({ matterId: idOf(matters) }),
  readOnly: true,
  run: ({ matterId }, store) => store.list(contracts, { matterId }),
});

export const getContract = defineTool({
  name: "get_contract",
  description: "A contract, with every version of its clauses.",
  input: z.object({ contractId: idOf(contracts) }),
  readOnly: true,
  run: async ({ contractId }, store) => ({
    ...(await store.open(contracts, contractId)),
    clauses: await store.openAll(clauses, { contractId }, { orderBy: [clauses.heading, clauses.version] }),
  }),
});

export const getSignatories = defineTool({
  name: "get_signatories",
  description: "Who may sign for a matter's client, and up to what value.",
  input: z.object({ matterId: idOf(matters) }),
  readOnly: true,
  run: ({ matterId }, store) => store.openAll(signatories, { matterId }),
});

export const answerClause = defineTool({
  name: "answer_clause",
  description:
    "Agree to the other side's version of a clause, or reject it, which proposes our last wording again. They read the comment.",
  input: z.object({ clauseId: idOf(clauses), answer: z.enum(["agreed", "rejected"]), comment: z.string() }),
  writes: { comment: "clauses" },
  async run({ clauseId, answer, comment }, store) {
    const { by, status, contractId, heading, version } = await store.open(clauses, clauseId);
    if (by !== "them" || status !== "proposed") refuse("That version is not awaiting our answer.");
    const ours = (
      await store.peekAll(clauses, { contractId, heading, by: "us" }, { orderBy: [clauses.version] })
    ).at(-1);
    if (answer === "rejected" && ours) {
      await store.insert(clauses, {
        contractId,
        heading,
        version: version + 1,
        by: "us",
        wording: ours.wording,
        status: "proposed",
      });
    }
    return store.update(clauses, clauseId, { status: answer, comment });
  },
});

export const serveNotice = defineTool({
  name: "serve_notice",
  description: "Tell the counterparty, today, that a contract will not be renewed. They read the text.",
  input: z.object({ contractId: idOf(contracts), text: z.string() }),
  writes: { text: "contracts" },
  async run({ contractId, text }, store) {
    if ((await store.open(contracts, contractId)).status !== "in-force")
      refuse("Notice can be served only once, on a contract that is in force.");
    return store.update(contracts, contractId, { status: "notice-served", notice: text });
  },
});

export const sendForSignature = defineTool({
  name: "send_for_signature",
  description: "Send a negotiated contract to one of the client's signatories.",
  input: z.object({ contractId: idOf(contracts), signatoryId: idOf(signatories) }),
  async run({ contractId, signatoryId }, store) {
    const { status, matterId } = await store.open(contracts, contractId);
    if (status !== "negotiating") refuse("That contract has been sent or signed already.");
    if ((await store.peek(signatories, signatoryId)).matterId !== matterId)
      refuse("That person does not sign for this client.");
    if ((await store.peekAll(clauses, { contractId, status: "proposed" })).length > 0)
      refuse("A clause is still open.");
    return store.update(contracts, contractId, { status: "out-for-signature", signatoryId });
  },
});
