import { decideLeave } from "./decide-leave.ts";
import { settleClaims } from "./settle-claims.ts";

export const hardWorkflows = [decideLeave, settleClaims];
