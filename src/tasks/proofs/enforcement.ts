import { ENFORCEABLE } from "../../formats/settings.ts";
import { flawsOf } from "./careful.ts";
import type { ProofContext } from "./proof-context.ts";

/** The careful team loses nothing when every rule is enforced. */
export async function enforcement(context: ProofContext): Promise<string[]> {
  const run = await context.run("careful", "hub", { enforce: [...ENFORCEABLE] });
  return flawsOf(context, run).map((flaw) => `with every rule enforced, ${flaw}`);
}
