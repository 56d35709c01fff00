import { ENFORCEABLE } from "../../formats/settings.ts";
import { flawsOf } from "./careful.ts";
import type { Bench } from "./proof-context.ts";

/** The careful team loses nothing when every rule is enforced. */
export async function enforcement(bench: Bench): Promise<string[]> {
  const run = await bench.run("careful", "hub", { enforce: [...ENFORCEABLE] });
  return flawsOf(bench, run).map((flaw) => `with every rule enforced, ${flaw}`);
}
