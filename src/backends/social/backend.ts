import { defineBackend } from "../backend.ts";
import { toolsIn } from "../tool.ts";
import * as network from "./tables/network.ts";
import * as safety from "./tables/safety.ts";
import * as studio from "./tables/studio.ts";
import * as community from "./tools/community.ts";
import * as enforcement from "./tools/enforcement.ts";
import * as lookups from "./tools/lookups.ts";
import * as publishing from "./tools/publishing.ts";
import * as reports from "./tools/reports.ts";

export const backend = defineBackend({
  name: "social",
  tables: Object.values({ ...network, ...studio, ...safety }),
  tools: toolsIn(community, enforcement, lookups, publishing, reports),
});
