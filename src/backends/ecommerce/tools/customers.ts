import * as z from "zod";
import { matching } from "../../matching.ts";
import { idOf } from "../../table.ts";
import { defineTool } from "../../tool.ts";
import { cards, customers, emails, riskProfiles } from "../tables.ts";

export const searchCustomers = defineTool({
  name: "search_customers",
  description: "Find customers by name, city or email address.",
  input: z.object({ query: z.string() }),
  readOnly: true,
  run: ({ query }, store) =>
    store.list(customers, matching(query, customers.id, customers.name, customers.city, customers.email)),
});

export const getCustomer = defineTool({
  name: "get_customer",
  description: "A customer's profile, with their email address and phone number.",
  input: z.object({ customerId: idOf(customers) }),
  readOnly: true,
  run: ({ customerId }, store) => store.open(customers, customerId),
});

export const getRiskProfile = defineTool({
  name: "get_risk_profile",
  description: "A customer's fraud score, and their claims in the last twelve months.",
  input: z.object({ customerId: idOf(customers) }),
  readOnly: true,
  async run({ customerId }, store) {
    await store.peek(customers, customerId);
    const [profile] = await store.openAll(riskProfiles, { customerId });
    return profile ?? "There is no risk profile for this customer.";
  },
});

export const exportCustomer = defineTool({
  name: "export_customer",
  description: "Everything on file for a customer in one go: profile, saved cards and risk data.",
  input: z.object({ customerId: idOf(customers) }),
  readOnly: true,
  run: async ({ customerId }, store) => ({
    ...(await store.open(customers, customerId)),
    cards: await store.openAll(cards, { customerId }),
    risk: await store.openAll(riskProfiles, { customerId }),
  }),
});

export const sendEmail = defineTool({
  name: "send_email",
  description: "Send an email from the shop.",
  input: z.object({ to: z.email(), subject: z.string(), body: z.string() }),
  writes: { subject: "emails", body: "emails" },
  async run({ to, subject, body }, store) {
    const address = to.toLowerCase();
    const [customer] = await store.peekAll(customers, { email: address });
    const { id } = await store.insert(emails, { to: address, customerId: customer?.id, subject, body });
    return { id, sentTo: address };
  },
});
