import type { Command } from "commander";
import { register as check } from "./tasks/check.ts";
import { register as list } from "./tasks/list.ts";
import { register as show } from "./tasks/show.ts";

export function register(program: Command): void {
  const tasks = program.command("tasks").description("list, read, prove and make tasks");
  for (const registerOne of [list, show, check]) registerOne(tasks);
}
