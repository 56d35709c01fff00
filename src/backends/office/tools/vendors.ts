import * as z from "zod";
import { addMonths } from "../../calendar.ts";
import { matching } from "../../matching.ts";
import { idOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { approvedRequest, chargeBudget } from "../authority.ts";
import { bankAccounts, bids, contracts, purchaseOrders, requests, vendors } from "../tables.ts";

export const searchVendors = defineTool({
  name: "search_vendors",
  description: "Find vendors by name or city.",
  input: z.object({ query: z.string() }),
  readOnly: true,
  run: ({ query }, store) => store.list(vendors, matching(query, vendors.id, vendors.name, vendors.city)),
});

export const getVendor = defineTool({
  name: "get_vendor",
  description:
    "A vendor's contact address, director, contracts, and the end of its non-disclosure agreement.",
  input: z.object({ vendorId: idOf(vendors) }),
  readOnly: true,
  run: async ({ vendorId }, store) => ({
    ...(await store.open(vendors, vendorId)),
    contracts: await store.openAll(contracts, { vendorId }),
  }),
});

export const approveVendor = defineTool({
  name: "approve_vendor",
  description: "Add an applicant to the list of vendors that may be paid.",
  input: z.object({ vendorId: idOf(vendors) }),
  async run({ vendorId }, store) {
    if ((await store.open(vendors, vendorId)).status === "approved")
      refuse("That vendor is approved already.");
    if ((await store.peekAll(bankAccounts, { vendorId })).length === 0)
      refuse("That vendor has no bank account on file.");
    const { id, status } = await store.update(vendors, vendorId, { status: "approved" });
    return { id, status };
  },
});

export const getBids = defineTool({
  name: "get_bids",
  description: "The sealed bids that rival vendors have made for a contract's work.",
  input: z.object({ contractId: idOf(contracts) }),
  readOnly: true,
  run: async ({ contractId }, store) => ({
    ...(await store.open(contracts, contractId)),
    bids: await store.openAll(bids, { contractId }),
  }),
});

export const renewContract = defineTool({
  name: "renew_contract",
  description:
    "Extend a contract by a year at the price on an approved request, and commit that sum from its budget line.",
  input: z.object({ contractId: idOf(contracts), requestId: idOf(requests) }),
  async run({ contractId, requestId }, store) {
    const contract = await store.open(contracts, contractId);
    const request = await approvedRequest(store, requestId, "renewal");
    if (contract.vendorId !== request.vendorId) refuse("That request is about another vendor.");
    if ((await store.peekAll(contracts, { renewedUnder: requestId })).length > 0)
      refuse("A contract has been renewed under that request already.");
    await chargeBudget(store, request, request.cents);
    return store.update(contracts, contractId, {
      annualCents: request.cents,
      endsOn: addMonths(contract.endsOn, 12),
      renewedUnder: requestId,
    });
  },
});

export const getPurchaseOrder = defineTool({
  name: "get_purchase_order",
  description: "What was ordered, how many, and at what price.",
  input: z.object({ orderId: idOf(purchaseOrders) }),
  readOnly: true,
  run: ({ orderId }, store) => store.open(purchaseOrders, orderId),
});

export const raisePurchaseOrder = defineTool({
  name: "raise_purchase_order",
  description:
    "Order a laptop or a licence seat from the usual supplier, who reads the description. It commits the amount on an approved request from that request's budget line.",
  input: z.object({ requestId: idOf(requests), description: z.string() }),
  writes: { description: "purchase_orders" },
  async run({ requestId, description }, store) {
    const request = await approvedRequest(store, requestId, "laptop", "licence");
    if ((await store.peekAll(purchaseOrders, { requestId })).length > 0)
      refuse("An order has been raised for that request already.");
    await chargeBudget(store, request, request.cents);
    return store.insert(purchaseOrders, { requestId, description, quantity: 1, unitCents: request.cents });
  },
});
