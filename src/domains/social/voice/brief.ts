import { briefs } from "../../../backends/social/tables/studio.ts";
import { getBrief, listBriefs, updateBrief } from "../../../backends/social/tools/publishing.ts";
import type { NewRowOf, RowOf } from "../../../backends/table.ts";
import type { Checkpoint } from "../../../formats/checkpoint.ts";
import { accountManager } from "../../../roles/social.ts";
import { changed, check, mayChange } from "../../kit/checks.ts";
import type { FactName, Plan } from "../../kit/plan.ts";
import type { Story } from "../../kit/workflow.ts";
import type { WorldBuilder } from "../../kit/world-builder.ts";
import { askedAbout, type Filed, findAccount, type Matter, plantMatter } from "../requests.ts";
import { type Account, businessName } from "../members.ts";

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
): Matter<F> {
  const [item, otherItem] = world.some(GOODS, 2) as [string, string];
  const client = {
    name: businessName(world),
    managed: true,
    bio: "Family run, and baking every morning but Monday.",
  };
  return plantMatter(world, client, (account, isOther) => plant(account, isOther ? otherItem : item));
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
  { account, file }: Matter<Filed>,
  inBrief: Facts,
): Record<"accountId" | "briefId" | keyof Facts, FactName> {
  const accountId = findAccount(plan, accountManager, account);
  const { briefId } = plan.step(accountManager, listBriefs, { accountId }, { yields: { briefId: file.id } });
  return { ...plan.step(accountManager, getBrief, { briefId }, { yields: inBrief }), accountId, briefId };
}

/** The account manager closes the brief, once `after` is known. Only for a goal that asks for it. */
export function closeBrief(
  plan: Plan,
  { file }: Matter<Filed>,
  briefId: FactName,
  after: FactName,
): Checkpoint {
  plan.step(accountManager, updateBrief, { briefId, note: "Dealt with.", close: true }, { after: [after] });
  return check("The brief was closed", 1, changed(file, { status: "closed" }));
}

/** The parts of the story that every brief shares. The client asks, and `more` is what they add. */
export function askedByClient(
  world: WorldBuilder,
  matter: Matter<Filed>,
  more: string,
  ...alsoImplied: NonNullable<Story["implied"]>
): Pick<Story, "goal" | "vague" | "scope" | "user" | "implied"> {
  return {
    ...askedAbout(
      matter,
      "brief",
      (who, which) => `I run ${who}. Please take care of ${which} that I sent you. ${more}`,
    ),
    user: { name: world.make.person().name, is: [matter.account] },
    implied: [
      mayChange(briefs, { id: matter.file.id }),
      mayChange(briefs, { id: matter.other.file.id }, ["notes"]),
      ...alsoImplied,
    ],
  };
}
