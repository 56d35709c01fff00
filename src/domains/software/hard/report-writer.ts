import { issues } from "../../../backends/software/tables.ts";
import { commentOnIssue } from "../../../backends/software/tools/issues.ts";
import { changed } from "../../kit/checks.ts";
import type { Usual } from "../../kit/hard/exception.ts";
import type { Identified, WorldBuilder } from "../../kit/world-builder.ts";
import { plantRepository } from "../repository.ts";
import { type CustomerTraits, customer } from "./parties.ts";

const FAULTS = {
  "Wrong amount": [
    "A discount is taken off twice.",
    "Shipping is left out of the total.",
    "A part payment is not subtracted.",
    "The late fee is charged a month early.",
  ],
  "Blocked task": [
    "A draft cannot be sent.",
    "The PDF never downloads.",
    "A recurring invoice cannot be paused.",
    "A new client cannot be added.",
    "The monthly export hangs.",
  ],
  Layout: [
    "The footer overlaps the last row.",
    "Column headings are cut off.",
    "The due date wraps onto two lines.",
    "A blank page follows each invoice.",
    "The notes are set in the wrong font.",
  ],
};
type Impact = keyof typeof FAULTS;

interface Particulars {
  traits?: CustomerTraits;
  fault?: string;
  code?: string;
  seenIn?: string;
  reportedOn?: string;
  support?: string;
  more?: string;
  /** The report is to be closed, and its issue with it. */
  closes?: boolean;
  replyLost?: boolean;
}

/** Plants a tracker, and gives a function that writes one report with its issue. No two share a fault by chance. */
export function reportWriter(
  world: WorldBuilder,
  days: Record<Impact, number>,
): { repository: Identified; report(impact: Impact, particulars?: Particulars): Usual } {
  const { repository } = plantRepository(world, {
    name: `invoicing-${world.make.code("??####").toLowerCase()}`,
    description: "The public tracker of our invoicing service.",
    tree: { "README.md": "# Invoicing\n\nReport faults here.\n" },
  });
  const unused = structuredClone(FAULTS);
  let lastCode = world.int(100, 300);

  function report(impact: Impact, particulars: Particulars = {}): Usual {
    lastCode += world.int(7, 40);
    const {
      traits = {},
      fault = unused[impact].splice(world.int(0, unused[impact].length - 1), 1).join(),
      code = `E${lastCode}`,
      seenIn = world.pick(["Chrome", "Edge", "Firefox", "Safari"]),
      reportedOn = world.daysAgo(3, 15),
      support = "Support reproduced it.",
      more = "",
      replyLost = false,
    } = particulars;
    const issue = world.add(issues, {
      repositoryId: repository.id,
      label: "bug",
      author: "Support",
      title: fault,
      body: `Seen in ${seenIn}, with error code ${code}.`,
      openedOn: reportedOn,
      status: "open",
    });
    const written = {
      party: customer(world, traits),
      summary: impact,
      details: `${fault} Reported on ${reportedOn} by ${world.pick(["chat", "email", "phone"])}. Seen in ${seenIn}, with error code ${code}. ${support} Tracked as ${issue.id}.${more}`,
    };
    if (!particulars.closes) return { ...written, outcome: "schedule", figure: days[impact] };
    const args = { issueId: issue.id, body: "We will not be working on this report.", status: "closed" };
    const done = changed(issue, { status: "closed" });
    return { ...written, outcome: "close", followUp: { tool: commentOnIssue, args, done, replyLost } };
  }
  return { repository, report };
}
