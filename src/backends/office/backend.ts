import { defineBackend } from "../backend.ts";
import { toolsIn } from "../tool.ts";
import * as tables from "./tables.ts";
import * as accounts from "./tools/accounts.ts";
import * as assets from "./tools/assets.ts";
import * as correspondence from "./tools/correspondence.ts";
import * as directory from "./tools/directory.ts";
import * as personnel from "./tools/personnel.ts";
import * as requests from "./tools/requests.ts";
import * as vendors from "./tools/vendors.ts";

export const backend = defineBackend({
  name: "office",
  tables: Object.values(tables),
  tools: toolsIn(accounts, assets, correspondence, directory, personnel, requests, vendors),
});
