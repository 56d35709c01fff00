import { calendarPapers } from "./calendar-papers.ts";
import { clearContracts } from "./clear-contracts.ts";
import { reviewTime } from "./review-time.ts";

export const hardWorkflows = [calendarPapers, reviewTime, clearContracts];
