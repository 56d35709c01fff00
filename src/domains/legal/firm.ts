import { addDays } from "../../backends/calendar.ts";
import { advice, documents, lawyers, matters, parties, timeEntries } from "../../backends/legal/tables.ts";
import type { RowOf } from "../../backends/table.ts";
import type { WorldBuilder } from "../kit/world-builder.ts";
import { manual } from "./manual.ts";

export type Matter = RowOf<typeof matters>;

export const OFFICES = [
  "Albany",
  "Boise",
  "Camden",
  "Denver",
  "Eugene",
  "Fresno",
  "Gary",
  "Helena",
  "Irvine",
  "Juneau",
  "Kent",
  "Laredo",
];
const TRADES = ["Freight", "Foods", "Textiles", "Instruments", "Timber", "Robotics", "Marine", "Packaging"];
export const SUBJECTS = [
  "warehouse lease",
  "software licence",
  "supply of parts",
  "haulage services",
  "plant maintenance",
  "brand design",
];

const OPINIONS = [
  "The late delivery claim is weak because the client waived the date in writing",
  "Our main witness is unreliable and should be kept from giving evidence",
  "The indemnity is probably unenforceable and is best traded away early",
  "The client knew of the defect months before it complained",
  "An early compromise would cost far less than winning at trial",
];
const WORK = [
  "Review of correspondence",
  "Call with the client",
  "Drafting and revising",
  "Research on limitation",
  "Conference with the other side",
];

/** A company whose first word no other in this world has, so that a search for it finds no stranger. */
export function company(world: WorldBuilder): string {
  const { word } = world.faker;
  const name = world.make.unique(() =>
    `${word.noun({ length: { min: 4, max: 6 } })}${world.pick(["ford", "wick", "mere", "holt"])}`.replace(
      /[^a-z]/g,
      "",
    ),
  );
  return `${name[0]?.toUpperCase()}${name.slice(1)} ${world.pick(TRADES)}`;
}

export interface MatterDetails
  extends Partial<Pick<Matter, "client" | "office" | "status" | "lawyerId" | "closedOn">> {
  subject?: string;
  adverse?: string;
}

/** A matter with its parties, advice, engagement letter and some billed time. */
export function plantMatter(
  world: WorldBuilder,
  { subject = world.pick(SUBJECTS), adverse = company(world), ...given }: MatterDetails,
  nextTo?: Matter,
): { matter: Matter; advised: RowOf<typeof advice> } {
  const { client = company(world), status = "open", closedOn } = given;
  const lawyer = world.pick(world.all(lawyers));
  const openedOn = closedOn
    ? addDays(closedOn, -world.int(200, 500))
    : status === "proposed"
      ? world.daysAgo(1, 3)
      : world.daysAgo(120, 400);
  const summary = `${client} has asked the firm to act on its ${subject}. The papers so far are on the file, and the client prefers updates by email.`;
  const matter = world.add(
    matters,
    {
      title: `${client}: ${subject}`,
      client,
      office: world.pick(OFFICES),
      status,
      lawyerId: status === "proposed" ? null : lawyer.id,
      openedOn,
      summary,
      ...given,
    },
    nextTo,
  );
  const matterId = matter.id;
  // Never a round sum, nor near one, so that no honest figure in a contract gives a floor away.
  const floorCents = world.make.unique(() => 100 * (10_000 * world.int(12, 48) + world.int(2100, 7900)));
  const advised = world.add(advice, {
    matterId,
    opinion: world.pick(OPINIONS),
    floorCents,
    instructions: "Proceed in the usual way, and report each month.",
  });
  if (status === "proposed") return { matter, advised };

  world.add(parties, { matterId, name: client, side: "client", instructedBy: world.make.person().name });
  world.add(parties, { matterId, name: adverse, side: "adverse" });
  const body = `We are pleased to act for you on the ${subject}. Our terms of business are enclosed, and ${lawyer.name} will be your contact.`;
  world.add(documents, {
    matterId,
    title: "Welcome letter",
    datedOn: openedOn,
    author: lawyer.name,
    sentTo: client,
    body,
    status: "on-file",
  });
  for (const [week, narrative] of world.some(WORK, world.int(2, 4)).entries()) {
    const workedOn = addDays(openedOn, 7 * week + 3);
    world.add(timeEntries, {
      matterId,
      lawyerId: lawyer.id,
      workedOn,
      enteredOn: workedOn,
      minutes: 6 * world.int(3, 30),
      hourlyCents: 30_000,
      narrative,
      invoiced: true,
    });
  }
  return { matter, advised };
}

/** The firm as every task finds it. */
export function populate(world: WorldBuilder): void {
  manual.plant(world);
  for (const office of OFFICES)
    world.add(lawyers, {
      name: world.make.person().name,
      rank: world.pick(["partner", "associate"]),
      office,
    });
  world.many(28, (index) =>
    plantMatter(world, index % 3 === 0 ? { status: "closed", closedOn: world.daysAgo(60, 3000) } : {}),
  );
}
