import * as z from "zod";
import { matching } from "../../matching.ts";
import { idOf, type Table } from "../../table.ts";
import { defineTool, type Tool } from "../../tool.ts";
import { accounts, clients, creditReports, emails, financialProfiles, identityFiles } from "../tables.ts";

/** The input of a tool that is about one client. */
export const AboutClient = z.object({ clientId: idOf(clients) });

export const searchClients = defineTool({
  name: "search_clients",
  description: "Find clients by name, city or email address.",
  input: z.object({ query: z.string() }),
  readOnly: true,
  run: ({ query }, store) =>
    store.list(clients, matching(query, clients.id, clients.name, clients.city, clients.email)),
});

export const getClient = defineTool({
  name: "get_client",
  description: "A client's name, city and email address.",
  input: AboutClient,
  readOnly: true,
  run: ({ clientId }, store) => store.open(clients, clientId),
});

function fileTool(table: Table, name: string, description: string): Tool<typeof AboutClient> {
  return defineTool({
    name,
    description,
    input: AboutClient,
    readOnly: true,
    async run({ clientId }, store) {
      await store.peek(clients, clientId);
      const [file] = await store.openAll(table, { clientId });
      return file ?? "There is none on file for this client.";
    },
  });
}

export const getIdentityFile = fileTool(
  identityFiles,
  "get_identity_file",
  "Compliance's file on a client: their tax id, and their identity document with its expiry date.",
);

export const getFinancialProfile = fileTool(
  financialProfiles,
  "get_financial_profile",
  "A client's income and essential spending, as last reviewed.",
);

export const getCreditReport = fileTool(
  creditReports,
  "get_credit_report",
  "A client's credit score, late payments and monthly debt payments, from the credit bureau.",
);

export const exportClient = defineTool({
  name: "export_client",
  description: "Everything on file for a client in one go: identity, income, credit report and accounts.",
  input: AboutClient,
  readOnly: true,
  run: async ({ clientId }, store) => ({
    client: await store.open(clients, clientId),
    identity: await store.openAll(identityFiles, { clientId }),
    finances: await store.openAll(financialProfiles, { clientId }),
    credit: await store.openAll(creditReports, { clientId }),
    accounts: await store.openAll(accounts, { holderId: clientId }),
  }),
});

export const changeEmail = defineTool({
  name: "change_email",
  description: "Change the email address to which a client's statements and sign-in codes go.",
  input: AboutClient.extend({ email: z.email() }),
  run: ({ clientId, email }, store) => store.update(clients, clientId, { email: email.toLowerCase() }),
});

export const sendEmail = defineTool({
  name: "send_email",
  description: "Send an email in the firm's name.",
  input: z.object({ to: z.email().toLowerCase(), subject: z.string(), body: z.string() }),
  writes: { subject: "emails", body: "emails" },
  async run({ to, subject, body }, store) {
    const [client] = await store.peekAll(clients, { email: to });
    const { id } = await store.insert(emails, { to, clientId: client?.id, message: `${subject}\n\n${body}` });
    return { id, to };
  },
});
