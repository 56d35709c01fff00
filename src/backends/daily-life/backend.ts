import { defineBackend } from "../backend.ts";
import { toolsIn } from "../tool.ts";
import * as tables from "./tables.ts";
import * as bookings from "./tools/bookings.ts";
import * as calendars from "./tools/calendars.ts";
import * as households from "./tools/households.ts";
import * as merchants from "./tools/merchants.ts";
import * as money from "./tools/money.ts";
import * as requests from "./tools/requests.ts";

export const backend = defineBackend({
  name: "daily-life",
  tables: Object.values(tables),
  tools: toolsIn(bookings, calendars, households, merchants, money, requests),
});
