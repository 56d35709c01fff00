import { defineBackend } from "../backend.ts";
import { toolsIn } from "../tool.ts";
import * as tables from "./tables.ts";
import * as banking from "./tools/banking.ts";
import * as clients from "./tools/clients.ts";
import * as insurance from "./tools/insurance.ts";
import * as investing from "./tools/investing.ts";
import * as lending from "./tools/lending.ts";
import * as requests from "./tools/requests.ts";

/** A bank, brokerage and insurer over one ledger. */
export const backend = defineBackend({
  name: "finance",
  tables: Object.values(tables),
  tools: toolsIn(banking, clients, insurance, investing, lending, requests),
});
