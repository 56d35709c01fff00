import { commentOnIssue, getIssue } from "../../../backends/software/tools/issues.ts";
import { defineFirm } from "../../kit/hard/firm.ts";
import { access } from "./handbook/access.ts";
import { engineering } from "./handbook/engineering.ts";
import { triage } from "./handbook/triage.ts";

export const firm = defineFirm({
  about:
    "You are the engineering operations team at Quillfern Software, which sells an invoicing service and a room-booking service. Managers send you queues of reports and requests.",
  roles: ["duty-lead", "triager", "operator"],
  desks: {
    Security: "Vulnerabilities, and misuse of access.",
    Privacy: "Personal data, and where it may be seen.",
    People: "Employment matters.",
    Tax: "What invoices must show by law.",
    Partners: "Resellers and their customers.",
    Platform: "Hosting, databases and backups.",
    Docs: "The help centre.",
  },
  tools: [getIssue, commentOnIssue],
  figures: {
    amountDays: [6, 8, 10],
    blockedDays: [12, 14, 16],
    layoutDays: [40, 50, 60],
    auditDays: [2, 3, 4],
    libraryDays: [5, 7, 9],
    postDays: [15, 18, 21],
    logHours: [36, 48, 60],
    databaseHours: [8, 12, 16],
    consoleHours: [20, 24, 28],
    agencyHours: [3, 4, 5],
    syncHours: [6, 10, 14],
    migrationHours: [30, 40, 44],
  },
  dates: { rewrite: [-400, -240], fasterLayout: [-90, -40], shorterLogs: [-90, -40] },
  entries: { ...engineering, ...triage, ...access },
});
