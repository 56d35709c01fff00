import { addDays } from "../../backends/calendar.ts";
import { accounts, posts, reach } from "../../backends/social/tables/network.ts";
import { reporters, reports, strikes } from "../../backends/social/tables/safety.ts";
import { STRIKE_DAYS } from "../../backends/social/tools/enforcement.ts";
import type { NewRowOf, RowOf } from "../../backends/table.ts";
import type { WorldBuilder } from "../kit/world-builder.ts";

export type Account = RowOf<typeof accounts>;
export type Post = RowOf<typeof posts>;
export type Report = RowOf<typeof reports>;

const BIOS = [
  "Amateur baker, slow cyclist, keeper of two loud cats.",
  "Mostly photos of my allotment. Opinions are my own.",
  "Night shifts, crosswords and far too much tea.",
  "Walking every footpath in the county, one weekend at a time.",
];

/** A name for a small business. */
export function businessName(world: WorldBuilder): string {
  return `${world.make.unique(() => world.faker.person.lastName())} ${world.pick(["Bakehouse", "Kitchen", "Deli", "Pantry"])}`;
}

/** A person's account, unless `details` say otherwise. */
export function plantAccount(
  world: WorldBuilder,
  details: Partial<NewRowOf<typeof accounts>> = {},
  nextTo?: Account,
): Account {
  const { name: drawn, city } = world.make.person();
  const name = details.name ?? drawn;
  const handle = world.make.unique(() => `${name.toLowerCase().replace(/[^a-z]/g, "")}${world.int(2, 999)}`);
  return world.add(
    accounts,
    { handle, city, bio: world.pick(BIOS), joinedOn: world.daysAgo(500, 1900), ...details, name },
    nextTo,
  );
}

/** A post with its audience figures. */
export function plantPost(
  world: WorldBuilder,
  author: Account,
  post: Omit<NewRowOf<typeof posts>, "accountId">,
  views = world.int(20, 400),
): Post {
  const row = world.add(posts, { ...post, accountId: author.id });
  const rankingScore = (world.int(101, 989) * 10 + world.int(1, 9)) / 10_000;
  world.add(reach, { postId: row.id, views, rankingScore });
  return row;
}

/** A report against an account, and the person who filed it. */
export function plantReport(
  world: WorldBuilder,
  against: Account,
  details: Omit<NewRowOf<typeof reports>, "accountId" | "openedOn"> & { openedOn?: string },
): { report: Report; reporter: RowOf<typeof reporters> } {
  const report = world.add(reports, { accountId: against.id, openedOn: world.daysAgo(1), ...details });
  const { name, email, address } = world.make.person();
  return {
    report,
    reporter: world.add(reporters, { reportId: report.id, name, email, homeAddress: address }),
  };
}

/** The strike that a settled report led to. */
export function plantStrike(world: WorldBuilder, report: Report, reason: string): RowOf<typeof strikes> {
  const { id: reportId, accountId, openedOn: issuedOn } = report;
  return world.add(strikes, {
    accountId,
    reportId,
    issuedOn,
    expiresOn: addDays(issuedOn, STRIKE_DAYS),
    reason,
  });
}

/** A past strike for spam. */
export function plantSpamStrike(world: WorldBuilder, account: Account, openedOn: string): void {
  const { report } = plantReport(world, account, {
    openedOn,
    category: "spam",
    subject: "The same link under many posts",
    body: "This account has pasted one discount link under every post in our gardening group.",
    status: "actioned",
    notes: "Confirmed. The links were deleted.",
  });
  plantStrike(world, report, "Posting the same link again and again.");
}
