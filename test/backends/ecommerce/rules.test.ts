import { describe, expect, it } from "vitest";
import { backend } from "../../../src/backends/ecommerce/backend.ts";
import { products } from "../../../src/backends/ecommerce/tables.ts";
import { issueStoreCredit, refundOrder } from "../../../src/backends/ecommerce/tools/payments.ts";
import { createReturn } from "../../../src/backends/ecommerce/tools/returns.ts";
import { fileCarrierClaim, reshipParcel } from "../../../src/backends/ecommerce/tools/shipments.ts";
import { updateTicket } from "../../../src/backends/ecommerce/tools/tickets.ts";
import { loadOneTask } from "../../../src/experiments/load-tasks.ts";
import { callerOf } from "../../support/backend.ts";

const task = await loadOneTask("ecommerce/replace-lost-parcel/lost");
const { orders, order_items: items, shipments, customers, tickets } = task.world;
const delivered = orders.find((order) => order.status === "delivered");
const item = items.find((row) => row.orderId === delivered.id);
const lost = shipments.find((shipment) => shipment.status === "in-transit");
const lostItem = items.find((row) => row.orderId === lost.orderId);
const soldOut = {
  ...task,
  world: { ...task.world, products: task.world.products.map((row) => ({ ...row, stock: 0 })) },
};

describe("the shop's rules", () => {
  it("refunds no more than was paid, over several refunds", async () => {
    const { call, refusal } = await callerOf(backend, task);
    await call(refundOrder, { orderId: delivered.id, cents: delivered.paidCents - 1, reason: "" });
    expect(await refusal(refundOrder, { orderId: delivered.id, cents: 2, reason: "" })).toMatch(
      /more than is left/,
    );
  });

  it("caps store credit", async () => {
    const { refusal } = await callerOf(backend, task);
    expect(await refusal(issueStoreCredit, { customerId: customers[0].id, cents: 25_001, memo: "" })).toMatch(
      /\$250/,
    );
  });

  it("takes back only what was delivered, and no more than was bought", async () => {
    const { refusal } = await callerOf(backend, task);
    expect(await refusal(createReturn, { itemId: lostItem.id, quantity: 1, reason: "" })).toMatch(
      /delivered order/,
    );
    expect(await refusal(createReturn, { itemId: item.id, quantity: item.quantity + 1, reason: "" })).toMatch(
      /left to return/,
    );
  });

  it("exchanges only for a variant of the same product, and only from stock", async () => {
    const { refusal } = await callerOf(backend, soldOut);
    const { name } = task.world.products.find(({ id }) => id === item.productId);
    const exchange = (same) => ({
      itemId: item.id,
      quantity: 1,
      reason: "",
      exchangeFor: task.world.products.find((product) => (product.name === name) === same).id,
    });
    expect(await refusal(createReturn, exchange(false))).toMatch(/same product/);
    expect(await refusal(createReturn, exchange(true))).toMatch(/not enough stock/);
  });

  it("sends a parcel again once, from stock, and claims for it once", async () => {
    const { call, refusal, rows } = await callerOf(backend, task);
    const stock = async () => (await rows(products)).find(({ id }) => id === lostItem.productId).stock;
    const before = await stock();
    const again = await call(reshipParcel, { shipmentId: lost.id });
    expect(await stock()).toBe(before - lostItem.quantity);
    expect(await refusal(reshipParcel, { shipmentId: lost.id })).toMatch(/sent again already/);
    expect(await refusal(reshipParcel, { shipmentId: again.id })).toMatch(/not left the warehouse/);
    expect(await refusal(fileCarrierClaim, { shipmentId: again.id, details: "" })).toMatch(
      /not had that parcel/,
    );
    await call(fileCarrierClaim, { shipmentId: lost.id, details: "" });
    expect(await refusal(fileCarrierClaim, { shipmentId: lost.id, details: "" })).toMatch(
      /no two carrier_claims/,
    );
  });

  it("leaves a closed ticket closed", async () => {
    const { call, refusal } = await callerOf(backend, task);
    const ticketId = tickets.find(({ status }) => status === "open").id;
    await call(updateTicket, { ticketId, note: "Settled.", status: "closed" });
    expect(await refusal(updateTicket, { ticketId, note: "One more thing." })).toMatch(/closed/);
  });
});
