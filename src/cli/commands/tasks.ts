import type { Command } from "commander";
import { register as check } from "./tasks/check.ts";
import { register as draft } from "./tasks/draft.ts";
import { register as generate } from "./tasks/generate.ts";
import { register as list } from "./tasks/list.ts";
import { register as review } from "./tasks/review.ts";
import { register as show } from "./tasks/show.ts";

export function register(program: Command): void {
  const tasks = program.command("tasks").description("list, read, prove and make tasks");
  for (const registerOne of [list, show, check, generate, draft, review]) registerOne(tasks);
}
