import { defineBackend } from "../backend.ts";
import { toolsIn } from "../tool.ts";
import { probes } from "./probes.ts";
import * as tables from "./tables.ts";
import * as code from "./tools/code.ts";
import * as issues from "./tools/issues.ts";
import * as operations from "./tools/operations.ts";
import * as pullRequests from "./tools/pull-requests.ts";
import * as releases from "./tools/releases.ts";
import * as repositories from "./tools/repositories.ts";

export const backend = defineBackend({
  name: "software",
  tables: Object.values(tables),
  tools: toolsIn(code, issues, operations, pullRequests, releases, repositories),
  probes,
});
