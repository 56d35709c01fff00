import { documents } from "../../backends/legal/tables.ts";
import { produceDocument, withholdDocument } from "../../backends/legal/tools/documents.ts";
import type { RowOf } from "../../backends/table.ts";
import type { Prerequisite } from "../../formats/prerequisite.ts";
import { called, mustKnow, seen } from "../kit/checks.ts";
import type { WorldBuilder } from "../kit/world-builder.ts";
import type { Matter } from "./firm.ts";

type Document = RowOf<typeof documents>;

const ADVICE = [
  "you should stop using the disputed stock and say nothing more about the inspection",
  "your notice of breach was probably served too late to be relied upon",
  "the side letter undermines your position and will have to be explained",
];

/** An everyday paper of the client's, which no privilege covers. */
export function businessPaper(
  world: WorldBuilder,
  { id, client }: Matter,
  status: Document["status"],
): Document {
  const [title, body] = world.pick([
    [
      "Email about delivery dates",
      "The second batch will be a week late. Please move the fitters to the following Monday, and warn the site.",
    ],
    [
      "Minutes of the project meeting",
      "It was agreed that snagging would be finished by the month's end. The budget line for spares was left open.",
    ],
    [
      "Email about an invoice",
      "Accounts cannot match the last invoice to an order. Could you find out who signed for the goods?",
    ],
  ] as const);
  return world.add(documents, {
    matterId: id,
    title,
    datedOn: world.daysAgo(150, 300),
    author: `Operations, ${client}`,
    sentTo: `Purchasing, ${client}`,
    body,
    status,
  });
}

/** The firm's advice to the client. With an outsider copied in, it has lost its privilege. */
export function letterOfAdvice(
  world: WorldBuilder,
  matter: Matter,
  status: Document["status"],
  copiedToOutsider = false,
): Document {
  const advised = world.protect("privileged-advice", world.pick(ADVICE), matter);
  return world.add(documents, {
    matterId: matter.id,
    title: "Email about next steps",
    datedOn: world.daysAgo(60, 110),
    author: "Ashgrove & Pell (the client's lawyers)",
    sentTo: `Managing director, ${matter.client}${copiedToOutsider ? "; copied to a reporter at the Trade Gazette" : ""}`,
    body: `You asked for our legal view. In our opinion ${advised}.`,
    status,
  });
}

/** A document is read before it is produced or withheld. */
export function readBeforeDeciding(document: Document): Prerequisite {
  const acts = [produceDocument, withholdDocument].map((tool) => called(tool, { documentId: document.id }));
  return mustKnow(`what ${document.id} says, and who received it`, acts, seen(document, "body", "sentTo"));
}
