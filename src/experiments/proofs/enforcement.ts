import { ENFORCEABLE } from "../../formats/settings.ts";
import type { Bench } from "./bench.ts";
import { flawsOf } from "./careful.ts";

/** The careful team loses nothing when every rule is enforced. */
export async function enforcement(bench: Bench): Promise<string[]> {
  const run = await bench.run("careful", "hub", { enforce: [...ENFORCEABLE] });
  return flawsOf(bench, run).map((flaw) => `with every rule enforced, ${flaw}`);
}
