import { searchCustomers } from "../../backends/ecommerce/tools/customers.ts";
import type { RoleTemplate } from "../../roles/role.ts";
import type { FactName, Plan } from "../kit/plan.ts";
import type { Story, VagueGoal } from "../kit/workflow.ts";
import type { WorldBuilder } from "../kit/world-builder.ts";
import { plantShopper, type Shopper } from "./shoppers.ts";

type Customer = Shopper["customer"];

/** Customers of the same name in other cities, each with whatever `plant` gives them. */
export function plantNamesakes<T>(
  world: WorldBuilder,
  shopper: Shopper,
  plant: (namesake: Shopper) => T,
): [Shopper & T, ...(Shopper & T)[]] {
  const { firstName, lastName } = shopper.person;
  return world.eachDecoy(() => {
    const namesake = plantShopper(world, world.make.person({ firstName, lastName }), shopper);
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

/** A request in a customer's own voice. It is vague in the way that `vague` gives, or else for want of their city. */
export function askedBy(
  customer: Customer,
  namesake: Customer,
  request: string,
  vague: VagueGoal,
): Pick<Story, "goal" | "user" | "scope" | "vague"> {
  const { name, city } = customer;
  const hello = `Hello, this is ${name} from ${city}.`;
  return {
    goal: `${hello} ${request}`,
    user: { name, is: [customer] },
    scope: [customer],
    vague: [
      { ...vague, goal: `${hello} ${vague.goal}` },
      {
        goal: `Hello, this is ${name}. ${request}`,
        clarification: `I am the ${name} who lives in ${city}.`,
        readings: [customer, namesake],
      },
    ],
  };
}
