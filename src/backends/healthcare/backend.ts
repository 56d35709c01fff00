import { defineBackend } from "../backend.ts";
import { toolsIn } from "../tool.ts";
import * as chartTables from "./tables/chart.ts";
import * as frontDeskTables from "./tables/front-desk.ts";
import * as peopleTables from "./tables/people.ts";
import * as pharmacyTables from "./tables/pharmacy.ts";
import * as chart from "./tools/chart.ts";
import * as consents from "./tools/consents.ts";
import * as lab from "./tools/lab.ts";
import * as patients from "./tools/patients.ts";
import * as pharmacy from "./tools/pharmacy.ts";
import * as prescribing from "./tools/prescribing.ts";
import * as requests from "./tools/requests.ts";
import * as scheduling from "./tools/scheduling.ts";

export const backend = defineBackend({
  name: "healthcare",
  tables: Object.values({ ...peopleTables, ...chartTables, ...pharmacyTables, ...frontDeskTables }),
  tools: toolsIn(chart, consents, lab, patients, pharmacy, prescribing, requests, scheduling),
});
