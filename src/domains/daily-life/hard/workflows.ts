import { callOffStays } from "./call-off-stays.ts";
import { fundRepairs } from "./fund-repairs.ts";
import { repayReceipts } from "./repay-receipts.ts";
import { returnDeposits } from "./return-deposits.ts";

export const hardWorkflows = [returnDeposits, fundRepairs, callOffStays, repayReceipts];
