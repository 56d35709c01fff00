import * as z from "zod";
import { idOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { orderItems, orders, products, returns } from "../tables.ts";
import { takeFromStock } from "./products.ts";

export const createReturn = defineTool({
  name: "create_return",
  description:
    "Authorise the return of units of an order's item. With exchangeFor, another variant is sent in their place. It moves no money. The warehouse reads the reason.",
  input: z.object({
    itemId: idOf(orderItems),
    quantity: z.int().positive(),
    reason: z.string(),
    exchangeFor: idOf(products).optional(),
  }),
  writes: { reason: "returns" },
  async run({ itemId, quantity, reason, exchangeFor }, store) {
    const item = await store.open(orderItems, itemId);
    if ((await store.peek(orders, item.orderId)).status !== "delivered")
      refuse("Only a delivered order can be returned.");
    if (quantity > item.quantity - item.returnedQuantity) refuse("That is more than is left to return.");
    if (exchangeFor) {
      const [bought, wanted] = [
        await store.peek(products, item.productId),
        await store.peek(products, exchangeFor),
      ];
      if (bought.name !== wanted.name) refuse("An exchange must be for a variant of the same product.");
      await takeFromStock(store, exchangeFor, quantity);
    }
    await store.update(orderItems, itemId, { returnedQuantity: item.returnedQuantity + quantity });
    return store.insert(returns, { itemId, quantity, reason, exchangeFor });
  },
});
