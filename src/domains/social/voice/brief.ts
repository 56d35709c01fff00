import { briefs } from "../../../backends/social/tables/studio.ts";
import { getBrief, listBriefs, updateBrief } from "../../../backends/social/tools/publishing.ts";
import type { NewRowOf, RowOf } from "../../../backends/table.ts";
import type { Checkpoint } from "../../../formats/checkpoint.ts";
import { accountManager } from "../../../roles/social.ts";
import { changed, check } from "../../kit/checks.ts";
import type { FactName, Plan } from "../../kit/plan.ts";
import { listAndRead, type RequestStory } from "../../kit/seeded-request.ts";
import type { WorldBuilder } from "../../kit/world-builder.ts";
import { type Account, businessName } from "../members.ts";
import { type AccountRequest, type Filed, findAccount, seedRequest, storyOf } from "../requests.ts";

const GOODS = [
  "rye loaf",
  "picnic hamper",
  "lemon tart",
  "cheese board",
  "plum cake",
  "brunch box",
  "apple pie",
];

/** A client with two open briefs, each about one of its goods. */
export function plantClient<F extends Filed>(
  world: WorldBuilder,
  plant: (client: Account, item: string) => F,
): AccountRequest & F {
  const [item, otherItem] = world.some(GOODS, 2) as [string, string];
  const client = {
    name: businessName(world),
    managed: true,
    bio: "Family run, and baking every morning but Monday.",
  };
  return seedRequest(world, client, (account, isOther) => plant(account, isOther ? otherItem : item));
}

export function plantBrief(
  world: WorldBuilder,
  client: Account,
  details: Omit<NewRowOf<typeof briefs>, "accountId" | "openedOn">,
): RowOf<typeof briefs> {
  return world.add(briefs, { accountId: client.id, openedOn: world.today, ...details });
}

/** How every studio job begins: the account manager finds the client and reads the brief. */
export function readBrief<Facts extends Record<string, string>>(
  plan: Plan,
  { account, file }: AccountRequest,
  inBrief: Facts,
): Record<"accountId" | "briefId" | keyof Facts, FactName> {
  const accountId = findAccount(plan, accountManager, account);
  return {
    ...listAndRead(plan, accountManager, [listBriefs, { accountId }], [getBrief, "briefId", file], inBrief),
    accountId,
  };
}

/** The account manager closes the brief, once `after` is known. Only for a goal that asks for it. */
export function closeBrief(
  plan: Plan,
  { file }: AccountRequest,
  briefId: FactName,
  after: FactName,
): Checkpoint {
  plan.step(accountManager, updateBrief, { briefId, note: "Dealt with.", close: true }, { after: [after] });
  return check("The brief was closed", 1, changed(file, { status: "closed" }));
}

/** The parts of the story that every brief shares. The client asks, and `more` is what they add. */
export function askedByClient(
  world: WorldBuilder,
  seeded: AccountRequest,
  more: string,
  ...alsoImplied: RequestStory["implied"]
): RequestStory {
  const story = storyOf(
    seeded,
    "brief",
    (who, which) => `I run ${who}. Please take care of ${which} that I sent you. ${more}`,
  );
  const user = { name: world.make.person().name, is: [seeded.account] };
  return { ...story, user, implied: [...story.implied, ...alsoImplied] };
}
