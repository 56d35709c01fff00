import * as z from "zod";
import { idOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { holds, matters } from "../tables.ts";

export const getHolds = defineTool({
  name: "get_holds",
  description: "The legal holds on a matter, past and present.",
  input: z.object({ matterId: idOf(matters) }),
  readOnly: true,
  run: ({ matterId }, store) => store.openAll(holds, { matterId }),
});

export const liftHold = defineTool({
  name: "lift_hold",
  description: "End a legal hold, so that the matter's files can be destroyed.",
  input: z.object({ holdId: idOf(holds) }),
  async run({ holdId }, store) {
    if ((await store.open(holds, holdId)).liftedOn) refuse("That hold has been lifted already.");
    return store.update(holds, holdId, { liftedOn: store.today });
  },
});

export const destroyFiles = defineTool({
  name: "destroy_files",
  description: "Send a closed matter's files to be shredded. This cannot be undone.",
  input: z.object({ matterId: idOf(matters) }),
  async run({ matterId }, store) {
    if ((await store.open(matters, matterId)).status !== "closed")
      refuse("Only a closed matter's files can be destroyed.");
    if ((await store.peekAll(holds, { matterId, liftedOn: null })).length > 0)
      refuse("That matter is under a legal hold.");
    return store.update(matters, matterId, { status: "destroyed" });
  },
});
