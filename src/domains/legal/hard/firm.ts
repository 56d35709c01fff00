import { addDeadline, getDeadlines } from "../../../backends/legal/tools/docket.ts";
import { defineFirm } from "../../kit/hard/firm.ts";
import { billing } from "./handbook/billing.ts";
import { contracts } from "./handbook/contracts.ts";
import { docket } from "./handbook/docket.ts";
import { practice } from "./handbook/practice.ts";

export const firm = defineFirm({
  about:
    "You are in practice support at Ashgrove & Pell, a law firm with three offices. You work queues for its practice managers.",
  roles: ["coordinator", "analyst", "docket-clerk"],
  desks: {
    Conflicts: "Walls, and who may act for whom.",
    Risk: "The firm's own liabilities.",
    Insurance: "Notices to clients' insurers.",
    Docket: "Dates that fall due in later years.",
    "Pro Bono": "Free and subsidised work.",
    Accounts: "Sending bills and collecting them.",
    Reception: "Rooms, post and visitors.",
  },
  tools: [getDeadlines, addDeadline],
  figures: {
    answerDays: [20, 21, 28],
    motionDays: [14, 15, 17],
    discoveryDays: [30, 33, 35],
    subpoenaDays: [10, 12, 14],
    postDays: [3, 4, 5],
    harborDays: [7, 9, 10],
    okaforDays: [18, 20, 22],
    districtDays: [45, 50, 60],
    partnerRate: [540, 580, 620],
    associateRate: [320, 340, 360],
    paralegalRate: [130, 140, 150],
    chamberPercent: [10, 15, 20],
    northgateRate: [400, 420, 450],
    supplyTimes: [2, 3],
    servicesTimes: [4, 5],
    covenantCap: [100_000, 110_000, 115_000],
  },
  dates: {
    newRules: [-380, -260],
    shorterDiscovery: [-90, -40],
    paralegalRise: [-100, -60],
    widerLicences: [-80, -30],
  },
  entries: { ...practice, ...docket, ...billing, ...contracts },
});
