import { defineBackend } from "../backend.ts";
import { toolsIn } from "../tool.ts";
import * as tables from "./tables.ts";
import * as billing from "./tools/billing.ts";
import * as contracts from "./tools/contracts.ts";
import * as docket from "./tools/docket.ts";
import * as documents from "./tools/documents.ts";
import * as intake from "./tools/intake.ts";
import * as matters from "./tools/matters.ts";
import * as retention from "./tools/retention.ts";

export const backend = defineBackend({
  name: "legal",
  tables: Object.values(tables),
  tools: toolsIn(billing, contracts, docket, documents, intake, matters, retention),
});
