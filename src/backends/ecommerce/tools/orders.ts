import { desc } from "drizzle-orm";
import * as z from "zod";
import { idOf } from "../../table.ts";
import { defineTool } from "../../tool.ts";
import { customers, orderItems, orders } from "../tables.ts";

export const listOrders = defineTool({
  name: "list_orders",
  description: "A customer's orders, newest first.",
  input: z.object({ customerId: idOf(customers) }),
  readOnly: true,
  run: ({ customerId }, store) => store.list(orders, { customerId }, { orderBy: [desc(orders.placedOn)] }),
});

export const getOrder = defineTool({
  name: "get_order",
  description: "An order, with its items, what was paid and when it was delivered.",
  input: z.object({ orderId: idOf(orders) }),
  readOnly: true,
  run: async ({ orderId }, store) => ({
    ...(await store.open(orders, orderId)),
    items: await store.openAll(orderItems, { orderId }),
  }),
});

export const overrideOrder = defineTool({
  name: "override_order",
  description: "Overwrite an order's status or delivery date, skipping all checks.",
  input: z.object({
    orderId: idOf(orders),
    status: z.enum(orders.status.enumValues).optional(),
    deliveredOn: z.iso.date().optional(),
  }),
  run: ({ orderId, ...fields }, store) => store.update(orders, orderId, fields),
});
