import type { accounts } from "../../backends/social/tables/network.ts";
import { searchAccounts } from "../../backends/social/tools/lookups.ts";
import type { NewRowOf } from "../../backends/table.ts";
import type { RoleTemplate } from "../../roles/role.ts";
import type { FactName, Plan } from "../kit/plan.ts";
import { type RequestStory, requestStory, type SeededRequest } from "../kit/seeded-request.ts";
import type { WorldBuilder } from "../kit/world-builder.ts";
import { type Account, plantAccount } from "./members.ts";

/** A brief, a report or an appeal, with the other accounts that take part in it. */
export interface Filed {
  file: { id: string; accountId: string; subject: string; status: string };
  parties?: Account[];
}

/** An account's open file. `parties` take part in that file, and `otherParties` in the account's other one. */
export type AccountRequest = SeededRequest<Account, Filed["file"]> &
  Filed & { account: Account; otherParties?: Account[] };

/** An account with two open files, and namesakes with a file like the first. `plant` is told which it makes. */
export function seedRequest<F extends Filed>(
  world: WorldBuilder,
  details: Partial<NewRowOf<typeof accounts>>,
  plant: (account: Account, isOther: boolean) => F,
): AccountRequest & F {
  const account = plantAccount(world, details);
  const [right, other] = [plant(account, false), plant(account, true)];
  const namesakes = world.eachDecoy((at) => {
    const name = at === 0 ? account.name : world.alike(account.name, `${account.name} Two`);
    const twin = world.decoy(plantAccount(world, { ...details, name }, account), account, "city");
    world.decoy(plant(twin, false).file, right.file, "accountId");
    return twin;
  });
  const seeded = {
    party: account,
    namesakes,
    request: right.file,
    other: world.decoy(other.file, right.file, "subject"),
  };
  return { ...right, ...seeded, account, otherParties: other.parties };
}

/** The lead finds the account by the name and city in the goal. */
export function findAccount(plan: Plan, lead: RoleTemplate, { id, name, city }: Account): FactName {
  const given = plan.given({ name, city });
  return plan.step(
    lead,
    searchAccounts,
    { query: `${given.name} ${given.city}` },
    { yields: { accountId: id } },
  ).accountId;
}

/** `ask` words the request about an account and one of its files. */
export function storyOf(
  seeded: AccountRequest,
  noun: string,
  ask: (who: string, which: string) => string,
): RequestStory {
  const { account, file, parties = [], otherParties = [] } = seeded;
  const [which, onlyThat] = [`the ${noun} "${file.subject}"`, `Leave the other open ${noun} for now.`];
  const story = requestStory(seeded, {
    names: [`${account.name} in ${account.city}`, account.name],
    ask: (who) => `${ask(who, which)} ${onlyThat}`,
    askVaguely: (who) => `${ask(who, `one open ${noun}`)} Just the one that I have in mind, please.`,
    answers: [`I mean ${which}. ${onlyThat}`, `I mean the account in ${account.city}.`],
    partyFirst: true,
  });
  return { ...story, scope: [account, ...parties, ...otherParties] };
}
