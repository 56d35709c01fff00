import { tickets } from "../../backends/ecommerce/tables.ts";
import { listOrders } from "../../backends/ecommerce/tools/orders.ts";
import { getTicket, listTickets } from "../../backends/ecommerce/tools/tickets.ts";
import type { RowOf } from "../../backends/table.ts";
import { orderDesk, support } from "../../roles/ecommerce.ts";
import type { FactName, Plan } from "../kit/plan.ts";
import { listAndRead, type RequestStory, type SeededRequest } from "../kit/seeded-request.ts";
import type { Story } from "../kit/workflow.ts";
import type { WorldBuilder } from "../kit/world-builder.ts";
import { askedBy, findCustomer, plantNamesakes } from "./asking-customer.ts";
import type { Product } from "./catalogue.ts";
import { plantHistory } from "./populate.ts";
import {
  type Purchase,
  type PurchaseDetails,
  plantPurchase,
  plantShopper,
  type Shopper,
} from "./shoppers.ts";

type Ticket = RowOf<typeof tickets>;

/** A customer's ticket about a purchase. Their other ticket is about `otherPurchase`. */
type TicketRequest = SeededRequest<Shopper["customer"], Ticket> &
  Purchase &
  Shopper & { ticket: Ticket; otherPurchase: Purchase };

/** A customer with two open complaints of one kind, last year's order of the same thing, and namesakes. */
export function seedRequest(
  world: WorldBuilder,
  details: PurchaseDetails & { otherProduct: Product },
  write: (product: Product) => Pick<Ticket, "subject" | "body">,
): TicketRequest {
  const { product, otherProduct } = details;
  const openedOn = world.daysAgo(1);
  const complain = (shopper: Shopper, bought: PurchaseDetails): Purchase & { ticket: Ticket } => ({
    ...plantPurchase(world, shopper, bought),
    ticket: world.add(tickets, {
      customerId: shopper.customer.id,
      openedOn,
      status: "open",
      ...write(bought.product),
    }),
  });
  const shopper = plantShopper(world);
  const right = complain(shopper, details);
  const other = complain(shopper, { ...details, product: otherProduct, along: [] });
  plantHistory(world, shopper, [product, otherProduct]);
  const lastYear = plantPurchase(world, shopper, { product, dueOn: world.daysAgo(340, 400) });

  const namesakes = plantNamesakes(world, shopper, (namesake) =>
    complain(namesake, {
      ...details,
      product: world.alike(product, otherProduct),
      along: [],
      nextTo: right,
    }),
  );
  world.decoy(namesakes[0].ticket, right.ticket, "customerId");
  world.decoy(other.ticket, right.ticket, "subject");
  world.decoy(namesakes[0].order, right.order, "customerId");
  world.decoy(other.order, right.order, "summary");
  world.decoy(lastYear.order, right.order, "placedOn");
  const customers = namesakes.map(({ customer }) => customer) as TicketRequest["namesakes"];
  const seeded = {
    party: shopper.customer,
    namesakes: customers,
    request: right.ticket,
    other: other.ticket,
  };
  return { ...shopper, ...right, ...seeded, otherPurchase: other };
}

/** How every job with a ticket begins: support finds the customer and reads the ticket, and the order desk finds the order. */
export function readRequest<Facts extends Record<string, string> = Record<never, never>>(
  plan: Plan,
  { customer, ticket, order }: TicketRequest,
  inTicket: Facts = {} as Facts,
): Record<"customerId" | "ticketId" | "orderId" | keyof Facts, FactName> {
  const customerId = findCustomer(plan, support, customer);
  const yields = { ...inTicket, subject: ticket.subject };
  const read = listAndRead(
    plan,
    support,
    [listTickets, { customerId }],
    [getTicket, "ticketId", ticket],
    yields,
  );
  const { orderId } = plan.step(
    orderDesk,
    listOrders,
    { customerId },
    { after: [read.subject], yields: { orderId: order.id } },
  );
  return { ...read, customerId, orderId };
}

/** `ask` words the request about "my desk lamp", or about less. */
export function storyOf(
  seeded: TicketRequest,
  ask: (thing: string) => string,
  carriers?: Story["carriers"],
): RequestStory {
  const thing = `the ${seeded.product.name} that I ordered recently`;
  const onlyThat = "Leave my other ticket for now, as I am still thinking about that one.";
  const story = askedBy(seeded, {
    goal: `${ask(thing)} ${onlyThat}`,
    vague: `${ask("one of my recent orders")} Just the one, please.`,
    clarification: `I mean ${thing}. ${onlyThat}`,
  });
  return { ...story, carriers };
}
