import type { Account } from "../../backends/finance/ledger.ts";
import {
  accounts,
  clients,
  creditReports,
  financialProfiles,
  identityFiles,
} from "../../backends/finance/tables.ts";
import type { NewRowOf, RowOf } from "../../backends/table.ts";
import type { Person } from "../kit/synthetic.ts";
import type { WorldBuilder } from "../kit/world-builder.ts";
import { accountNumber, book } from "./books.ts";
import { creditScore, nearest, openSum, protectedSum, roundSum } from "./figures.ts";

/** A client in good standing, with the files that every client has. */
export interface Client {
  person: Person;
  client: RowOf<typeof clients>;
  identity: RowOf<typeof identityFiles>;
  profile: RowOf<typeof financialProfiles>;
  report: RowOf<typeof creditReports>;
  /** Held alone, with between $3,000 and $4,500 in it. */
  checking: Account;
}

/** The share of gross pay that goes in tax and other deductions. */
export const DEDUCTIONS = 0.24;

const OCCUPATIONS = [
  "Nurse",
  "Teacher",
  "Electrician",
  "Surveyor",
  "Pharmacist",
  "Software tester",
  "Depot manager",
];
const SPENDING = [
  "Greenmarket groceries",
  "Riverside Power and Water",
  "Corner Street Pharmacy",
  "Tidewater Fuel",
];
const IDENTITY_REMARKS = [
  "Seen in person at the branch. No match on any sanctions list.",
  "Checked by video call. The address agrees with a utility bill.",
  "Reviewed at the last periodic check, with nothing to follow up.",
];

/** Opens an account for one holder or two, with a balance brought forward. */
export function plantAccount(
  world: WorldBuilder,
  [holder, jointHolder]: [Pick<Client, "client">, Pick<Client, "client">?],
  { balanceCents, ...fields }: Omit<NewRowOf<typeof accounts>, "heldBy" | "number">,
): Account {
  const account = world.add(accounts, {
    ...fields,
    holderId: holder.client.id,
    jointHolderId: jointHolder?.client.id,
    heldBy: jointHolder ? `${holder.client.name} and ${jointHolder.client.name}` : holder.client.name,
    number: accountNumber(world),
  });
  if (balanceCents) book(world, account, balanceCents, "Balance brought forward", world.daysAgo(31));
  return account;
}

/** With `like`, a close decoy for that client. */
export function plantClient(world: WorldBuilder, person = world.make.person(), like?: Client): Client {
  const { name, city, email } = person;
  const joined = world.daysAgo(2300, 4000);
  const clientSince = like ? world.alike(like.client.clientSince, joined) : joined;
  const client = world.add(clients, { name, city, email, clientSince }, like?.client);
  const clientId = client.id;
  const income = protectedSum(world, openSum(world, 5200, 9800));
  const identity = world.add(identityFiles, {
    clientId,
    taxId: world.make.code("9##-1#-####"),
    document: world.pick(["Passport", "Driver's licence"]),
    documentExpiresOn: world.daysAhead(300, 2500),
    remarks: world.pick(IDENTITY_REMARKS),
  });
  const profile = world.add(financialProfiles, {
    clientId,
    occupation: world.pick(OCCUPATIONS),
    grossMonthlyIncomeCents: income,
    monthlyEssentialsCents: roundSum(world, 2200, 3200),
    reviewedOn: world.daysAgo(100, 300),
  });
  const report = world.add(creditReports, {
    clientId,
    score: creditScore(world, 720, 820),
    monthlyDebtPaymentsCents: nearest((income * world.int(9, 14)) / 100, 1000),
  });
  const checking = plantAccount(world, [{ client }], {
    name: "Everyday checking",
    kind: "checking",
    balanceCents: openSum(world, 700, 1500),
    terms: "No monthly fee, and no overdraft.",
  });
  book(world, checking, nearest(income * (1 - DEDUCTIONS), 5), "Payroll", world.daysAgo(20, 27));
  book(world, checking, -openSum(world, 40, 190), world.pick(SPENDING), world.daysAgo(12, 19));
  const left = openSum(world, 3000, Math.min(4500, Math.floor(checking.balanceCents / 100) - 900));
  book(world, checking, left - checking.balanceCents, "Housing and household bills", world.daysAgo(8, 11));
  return { person, client, identity, profile, report, checking };
}

/** A client with a spouse, who has accounts of their own, and a checking account that the two share. */
export interface Household extends Client {
  spouse: Client;
  joint: Account;
}

/** Gives a client a spouse in the same city, and a joint account. */
export function plantHousehold(world: WorldBuilder, first: Client): Household {
  const { lastName, city } = first.person;
  const spouse = plantClient(world, { ...world.make.person({ lastName }), city });
  const joint = plantAccount(world, [first, spouse], {
    name: world.alike("Everyday checking", "Household bills"),
    kind: "checking",
    balanceCents: openSum(world, 9000, 16_000),
    terms: "Either holder may sign. No monthly fee, and no overdraft.",
  });
  return { ...first, spouse, joint };
}
