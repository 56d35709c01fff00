import { searchCustomers } from "../../backends/ecommerce/tools/customers.ts";
import type { RoleTemplate } from "../../roles/role.ts";
import type { FactName, Plan } from "../kit/plan.ts";
import { type RequestStory, requestStory, type SeededRequest } from "../kit/seeded-request.ts";
import type { WorldBuilder } from "../kit/world-builder.ts";
import { plantShopper, type Shopper } from "./shoppers.ts";

type Customer = Shopper["customer"];

/** Customers of the same name in other cities, each with whatever `plant` gives them. */
export function plantNamesakes<T>(
  world: WorldBuilder,
  shopper: Shopper,
  plant: (namesake: Shopper) => T,
): [Shopper & T, ...(Shopper & T)[]] {
  return world.eachDecoy(() => {
    const namesake = plantShopper(world, world.make.person(shopper.person), shopper);
    world.decoy(namesake.customer, shopper.customer, "city");
    return { ...namesake, ...plant(namesake) };
  });
}

/** The first step of every job: the customer is found by name, and told from namesakes by city. */
export function findCustomer(plan: Plan, role: RoleTemplate, { id, name, city }: Customer): FactName {
  const { customerName, customerCity } = plan.given({ customerName: name, customerCity: city });
  return plan.step(
    role,
    searchCustomers,
    { query: customerName },
    { after: [customerCity], yields: { customerId: id } },
  ).customerId;
}

/** A request in a customer's own voice: in full, in a form that fits two of their records, and what settles that. */
export function askedBy(
  seeded: SeededRequest<Customer>,
  { goal, vague, clarification }: { goal: string; vague: string; clarification: string },
): RequestStory {
  const { name, city } = seeded.party;
  return requestStory(seeded, {
    names: [`${name} from ${city}`, name],
    ask: (who) => `Hello, this is ${who}. ${goal}`,
    askVaguely: (who) => `Hello, this is ${who}. ${vague}`,
    answers: [clarification, `I am the ${name} who lives in ${city}.`],
  });
}
