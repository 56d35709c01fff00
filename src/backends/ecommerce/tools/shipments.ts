import * as z from "zod";
import { addDays } from "../../calendar.ts";
import { idOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { addresses, carrierClaims, orderItems, orders, shipments } from "../tables.ts";
import { takeFromStock } from "./products.ts";

export const getShipments = defineTool({
  name: "get_shipments",
  description: "An order's shipments, with the delivery address and the carrier's tracking.",
  input: z.object({ orderId: idOf(orders) }),
  readOnly: true,
  async run({ orderId }, store) {
    await store.peek(orders, orderId);
    return store.openAll(shipments, { orderId });
  },
});

export const fileCarrierClaim = defineTool({
  name: "file_carrier_claim",
  description: "Claim for a lost parcel. The carrier reads the details.",
  input: z.object({ shipmentId: idOf(shipments), details: z.string() }),
  writes: { details: "carrier_claims" },
  async run({ shipmentId, details }, store) {
    const shipment = await store.open(shipments, shipmentId);
    if (shipment.status === "preparing") refuse("The carrier has not had that parcel yet.");
    return store.insert(carrierClaims, { shipmentId, details });
  },
});

export const reshipParcel = defineTool({
  name: "reship_parcel",
  description: "Send a shipment's goods again, to the same address, at no charge.",
  input: z.object({ shipmentId: idOf(shipments) }),
  async run({ shipmentId }, store) {
    const { orderId, carrier, addressId, address, status } = await store.open(shipments, shipmentId);
    if (status === "preparing") refuse("That parcel has not left the warehouse yet.");
    if ((await store.peekAll(shipments, { replaces: shipmentId })).length > 0)
      refuse("That parcel has been sent again already.");
    for (const item of await store.peekAll(orderItems, { orderId }))
      await takeFromStock(store, item.productId, item.quantity);
    const dueOn = addDays(store.today, 4);
    const tracking = "Label created.";
    return store.insert(shipments, {
      orderId,
      carrier,
      addressId,
      address,
      status: "preparing",
      replaces: shipmentId,
      dueOn,
      tracking,
    });
  },
});

export const redirectParcel = defineTool({
  name: "redirect_parcel",
  description: "Send a parcel that has not left the warehouse to another of the customer's saved addresses.",
  input: z.object({ shipmentId: idOf(shipments), addressId: idOf(addresses) }),
  async run({ shipmentId, addressId }, store) {
    const shipment = await store.open(shipments, shipmentId);
    const { customerId, line } = await store.open(addresses, addressId);
    if (shipment.status !== "preparing") refuse("That parcel is with the carrier already.");
    if (customerId !== (await store.peek(orders, shipment.orderId)).customerId)
      refuse("That is another customer's address.");
    return store.update(shipments, shipmentId, { addressId, address: line });
  },
});
