import { checkOrders } from "./check-orders.ts";
import { reviewLimits } from "./review-limits.ts";
import { settlePropertyClaims } from "./settle-property-claims.ts";
import { sizePlans } from "./size-plans.ts";

export const hardWorkflows = [sizePlans, checkOrders, reviewLimits, settlePropertyClaims];
