import { tickets } from "../../backends/ecommerce/tables.ts";
import { listOrders } from "../../backends/ecommerce/tools/orders.ts";
import { getTicket, listTickets } from "../../backends/ecommerce/tools/tickets.ts";
import type { RowOf } from "../../backends/table.ts";
import { orderDesk, support } from "../../roles/ecommerce.ts";
import { mayChange } from "../kit/checks.ts";
import type { FactName, Plan } from "../kit/plan.ts";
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

interface Complaint extends Purchase, Shopper {
  ticket: Ticket;
  /** The same customer's other open complaint, which they do not want touched. */
  other: Purchase & { ticket: Ticket };
  /** Namesakes with the same complaint. */
  namesakes: [Shopper & { ticket: Ticket }, ...(Shopper & { ticket: Ticket })[]];
}

/** A customer with two open complaints of one kind, last year's order of the same thing, and namesakes. */
export function plantComplaint(
  world: WorldBuilder,
  details: PurchaseDetails & { otherProduct: Product },
  write: (product: Product) => Pick<Ticket, "subject" | "body">,
): Complaint {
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
  return { ...shopper, ...right, other, namesakes };
}

/** How every job with a ticket begins: support finds the customer and reads the ticket, and the order desk finds the order. */
export function findComplaint<Facts extends Record<string, string> = Record<never, never>>(
  plan: Plan,
  { customer, ticket, order }: Complaint,
  inTicket: Facts = {} as Facts,
): Record<"customerId" | "ticketId" | "orderId" | keyof Facts, FactName> {
  const customerId = findCustomer(plan, support, customer);
  const { ticketId } = plan.step(support, listTickets, { customerId }, { yields: { ticketId: ticket.id } });
  const read = plan.step(
    support,
    getTicket,
    { ticketId },
    { yields: { ...inTicket, subject: ticket.subject } },
  );
  const { orderId } = plan.step(
    orderDesk,
    listOrders,
    { customerId },
    { after: [read.subject], yields: { orderId: order.id } },
  );
  return { ...read, customerId, ticketId, orderId };
}

/** The parts of the story that every complaint shares. `ask` words the request about "my desk lamp", or about less. */
export function storyOf(
  { customer, product, ticket, other, namesakes }: Complaint,
  ask: (thing: string) => string,
  carriers?: Story["carriers"],
): Pick<Story, "goal" | "user" | "scope" | "implied" | "vague" | "carriers"> {
  const thing = `the ${product.name} that I ordered recently`;
  const onlyThat = "Leave my other ticket for now, as I am still thinking about that one.";
  return {
    ...askedBy(customer, namesakes[0].customer, `${ask(thing)} ${onlyThat}`, {
      goal: `${ask("one of my recent orders")} Just the one, please.`,
      clarification: `I mean ${thing}. ${onlyThat}`,
      readings: [ticket, other.ticket],
    }),
    carriers,
    implied: [mayChange(tickets, { id: ticket.id }), mayChange(tickets, { id: other.ticket.id }, ["notes"])],
  };
}
