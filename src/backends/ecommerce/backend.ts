import { defineBackend } from "../backend.ts";
import { toolsIn } from "../tool.ts";
import * as tables from "./tables.ts";
import * as checkout from "./tools/checkout.ts";
import * as customers from "./tools/customers.ts";
import * as disputes from "./tools/disputes.ts";
import * as orders from "./tools/orders.ts";
import * as payments from "./tools/payments.ts";
import * as products from "./tools/products.ts";
import * as returns from "./tools/returns.ts";
import * as shipments from "./tools/shipments.ts";
import * as tickets from "./tools/tickets.ts";

export const backend = defineBackend({
  name: "ecommerce",
  tables: Object.values(tables),
  tools: toolsIn(checkout, customers, disputes, orders, payments, products, returns, shipments, tickets),
});
