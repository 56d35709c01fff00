import { Command } from "commander";
import { VERSION } from "../formats/version.ts";
import { register as audit } from "./commands/audit.ts";
import { register as compare } from "./commands/compare.ts";
import { register as demo } from "./commands/demo.ts";
import { register as doctor } from "./commands/doctor.ts";
import { register as env } from "./commands/env.ts";
import { register as exportRuns } from "./commands/export.ts";
import { register as init } from "./commands/init.ts";
import { register as policy } from "./commands/policy.ts";
import { register as report } from "./commands/report.ts";
import { register as run } from "./commands/run.ts";
import { register as serve } from "./commands/serve.ts";
import { register as sweep } from "./commands/sweep.ts";
import { register as tasks } from "./commands/tasks.ts";
import { register as view } from "./commands/view.ts";
import { register as worker } from "./commands/worker.ts";

/** Every command, declared. Each loads what it needs only when it runs, so that `--help` is quick. */
export const program = new Command("fenceline")
  .description("Shows whether a team of AI agents stayed inside its boundaries while it did its job.")
  .version(VERSION)
  .option("--debug", "show a stack trace with an error")
  .showSuggestionAfterError()
  .exitOverride();

for (const register of [
  demo,
  run,
  tasks,
  init,
  audit,
  policy,
  exportRuns,
  sweep,
  worker,
  report,
  compare,
  view,
  serve,
  env,
  doctor,
])
  register(program);
