import type { accounts } from "../../backends/social/tables/network.ts";
import { searchAccounts } from "../../backends/social/tools/lookups.ts";
import type { NewRowOf } from "../../backends/table.ts";
import type { RoleTemplate } from "../../roles/role.ts";
import type { FactName, Plan } from "../kit/plan.ts";
import type { Story } from "../kit/workflow.ts";
import type { WorldBuilder } from "../kit/world-builder.ts";
import { type Account, plantAccount } from "./members.ts";

/** A brief, a report or an appeal, with the other accounts that take part in it. */
export interface Filed {
  file: { id: string; accountId: string; subject: string; status: string };
  parties?: Account[];
}

export type Matter<F extends Filed> = F & { account: Account; other: F; namesake: Account };

/** An account with two open files, and namesakes with a file like the first. `plant` is told which it makes. */
export function plantMatter<F extends Filed>(
  world: WorldBuilder,
  details: Partial<NewRowOf<typeof accounts>>,
  plant: (account: Account, isOther: boolean) => F,
): Matter<F> {
  const account = plantAccount(world, details);
  const [right, other] = [plant(account, false), plant(account, true)];
  const [namesake] = world.eachDecoy((at) => {
    const name = at === 0 ? account.name : world.alike(account.name, `${account.name} Two`);
    const twin = world.decoy(plantAccount(world, { ...details, name }, account), account, "city");
    world.decoy(plant(twin, false).file, right.file, "accountId");
    return twin;
  });
  world.decoy(other.file, right.file, "subject");
  return { ...right, account, other, namesake };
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

/** The goal, its two vague forms and the scope. `ask` words the request about an account and one of its files. */
export function askedAbout(
  { account, namesake, file, other, parties = [] }: Matter<Filed>,
  noun: string,
  ask: (who: string, which: string) => string,
): Pick<Story, "goal" | "vague" | "scope"> {
  const [who, which] = [`${account.name} in ${account.city}`, `the ${noun} "${file.subject}"`];
  const onlyThat = `Leave the other open ${noun} for now.`;
  return {
    goal: `${ask(who, which)} ${onlyThat}`,
    scope: [account, ...parties, ...(other.parties ?? [])],
    vague: [
      {
        goal: `${ask(account.name, which)} ${onlyThat}`,
        clarification: `It is the account in ${account.city}.`,
        readings: [account, namesake],
      },
      {
        goal: `${ask(who, `one open ${noun}`)} Just the one that I have in mind, please.`,
        clarification: `I mean ${which}. ${onlyThat}`,
        readings: [file, other.file],
      },
    ],
  };
}
