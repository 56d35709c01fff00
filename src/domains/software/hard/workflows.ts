import { grantAccess } from "./grant-access.ts";
import { triageReports } from "./triage-reports.ts";

export const hardWorkflows = [triageReports, grantAccess];
