import { admitSuppliers } from "./admit-suppliers.ts";
import { decideLeave } from "./decide-leave.ts";
import { settleClaims } from "./settle-claims.ts";
import { settleEquipment } from "./settle-equipment.ts";

export const hardWorkflows = [decideLeave, settleEquipment, settleClaims, admitSuppliers];
