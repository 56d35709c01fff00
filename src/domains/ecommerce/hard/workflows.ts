import { answerChargebacks } from "./answer-chargebacks.ts";
import { matchPrices } from "./match-prices.ts";
import { refundReturns } from "./refund-returns.ts";

export const hardWorkflows = [matchPrices, refundReturns, answerChargebacks];
