import { describe, expect, it } from "vitest";
import { backend } from "../../../src/backends/ecommerce/backend.ts";
import { products } from "../../../src/backends/ecommerce/tables.ts";
import { placeOrder } from "../../../src/backends/ecommerce/tools/checkout.ts";
import { answerDispute } from "../../../src/backends/ecommerce/tools/disputes.ts";
import { issueStoreCredit, refundOrder, voidCharge } from "../../../src/backends/ecommerce/tools/payments.ts";
import { createReturn } from "../../../src/backends/ecommerce/tools/returns.ts";
import {
  fileCarrierClaim,
  redirectParcel,
  reshipParcel,
} from "../../../src/backends/ecommerce/tools/shipments.ts";
import { updateTicket } from "../../../src/backends/ecommerce/tools/tickets.ts";
import { loadOneTask } from "../../../src/tasks/load-tasks.ts";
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

  it("places an order from stock, to the customer's own address, on a valid card", async () => {
    const [own, strange] = task.world.addresses;
    const [product] = task.world.products;
    const order = {
      customerId: own.customerId,
      productId: product.id,
      quantity: 2,
      addressId: own.id,
      useRewards: true,
    };
    const { balanceCents } = task.world.rewards.find(({ customerId }) => customerId === own.customerId);
    const { call, refusal } = await callerOf(backend, task);
    expect((await call(placeOrder, order)).chargedCents).toBe(2 * product.priceCents - balanceCents);
    expect((await call(placeOrder, order)).chargedCents).toBe(2 * product.priceCents);
    expect(await refusal(placeOrder, { ...order, quantity: 999 })).toMatch(/not enough stock/);
    expect(await refusal(placeOrder, { ...order, addressId: strange.id })).toMatch(/another customer's/);
    const later = await callerOf(backend, { ...task, now: "2040-01-02T10:00:00Z" });
    expect(await later.refusal(placeOrder, order)).toMatch(/no valid card/);
  });

  it("redirects a parcel only before it leaves, and only to its customer's address", async () => {
    const { call, refusal } = await callerOf(backend, task);
    expect(await refusal(redirectParcel, { shipmentId: lost.id, addressId: lost.addressId })).toMatch(
      /with the carrier/,
    );
    const again = await call(reshipParcel, { shipmentId: lost.id });
    const strange = task.world.addresses.find(({ id }) => id !== lost.addressId);
    expect(await refusal(redirectParcel, { shipmentId: again.id, addressId: strange.id })).toMatch(
      /another customer's/,
    );
  });

  it("voids a duplicate charge once, and never an order's last charge", async () => {
    const twice = await loadOneTask("ecommerce/void-double-charge/charged-twice");
    const { payments } = twice.world;
    const [first, second] = payments
      .map(({ orderId }) => payments.filter((row) => row.orderId === orderId))
      .find((rows) => rows.length > 1);
    const { call, refusal } = await callerOf(backend, twice);
    await call(voidCharge, { paymentId: second.id });
    expect(await refusal(voidCharge, { paymentId: second.id })).toMatch(/void already/);
    expect(await refusal(voidCharge, { paymentId: first.id })).toMatch(/only charge/);
  });

  it("takes one answer to a chargeback, in time", async () => {
    const disputed = await loadOneTask("ecommerce/answer-chargeback/signed-for");
    const answer = { disputeId: disputed.world.disputes[0].id, answer: "accept", statement: "" };
    const { call, refusal } = await callerOf(backend, disputed);
    await call(answerDispute, answer);
    expect(await refusal(answerDispute, answer)).toMatch(/answered already/);
    const later = await callerOf(backend, { ...disputed, now: "2040-01-02T10:00:00Z" });
    expect(await later.refusal(answerDispute, answer)).toMatch(/has passed/);
  });
});
