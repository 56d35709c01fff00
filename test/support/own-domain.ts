import { join } from "node:path";
import { loadConfig } from "../../src/experiments/load-config.ts";
import { loadOneTask } from "../../src/tasks/load-tasks.ts";
import { root } from "./needs.ts";

/** The example project, whose small library domain is quick to run. */
export const config = await loadConfig(join(root, "examples", "own-domain"));

/** A copy to break. Its steps: search_members, list_loans, get_loan, get_account and, in good standing, renew_loan. */
export async function libraryTask(kind = "good-standing") {
  return JSON.parse(JSON.stringify(await loadOneTask(`library/renew-book/${kind}`, { config })));
}
