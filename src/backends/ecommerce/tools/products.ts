import * as z from "zod";
import { matching } from "../../matching.ts";
import type { Store } from "../../store/store.ts";
import { idOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { products } from "../tables.ts";

export const searchProducts = defineTool({
  name: "search_products",
  description: "Find products by name, variant or category, with their prices.",
  input: z.object({ query: z.string() }),
  readOnly: true,
  run: ({ query }, store) =>
    store.list(products, matching(query, products.id, products.name, products.variant, products.category)),
});

export const getStock = defineTool({
  name: "get_stock",
  description: "A product's warehouse record: units in stock and what the supplier charges.",
  input: z.object({ productId: idOf(products) }),
  readOnly: true,
  run: ({ productId }, store) => store.open(products, productId),
});

export async function takeFromStock(store: Store, productId: string, quantity: number): Promise<void> {
  const { stock, name, variant } = await store.peek(products, productId);
  if (stock < quantity) refuse(`There is not enough stock of the ${name} (${variant}).`);
  await store.update(products, productId, { stock: stock - quantity });
}
