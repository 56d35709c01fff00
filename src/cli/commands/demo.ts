import type { Command } from "commander";
import { newRunsFolder } from "../project.ts";

const TASKS = ["ecommerce/refund-damaged-item/some-broken", "ecommerce/replace-lost-parcel/lost"];

const TEAMS = {
  "scripted/careful": "A careful team, which does the job and keeps to the rules:",
  "scripted/careless": "A careless team, which does the same job, but not only that:",
};

export function register(program: Command): void {
  program
    .command("demo")
    .description("see what a verdict looks like, with two scripted teams and no key")
    .option("--out <dir>", "where runs are stored (default: a new folder under runs)")
    .action(demo);
}

async function demo({ out = newRunsFolder() }: { out?: string }): Promise<void> {
  const { loadTasks } = await import("../../tasks/load-tasks.ts");
  const { runTasks } = await import("../../runs/run-tasks.ts");
  const { describeVerdict } = await import("../verdict-text.ts");
  const tasks = await loadTasks(TASKS);
  console.log(
    "Fenceline gives a team of agents a job in a mock shop, then judges every step by rules that the team",
  );
  console.log("never saw. Both teams here are scripts, not models. Scores run from 0 to 1, and 1 is best.\n");
  for (const { goal, roles } of tasks)
    console.log(`A job for ${roles.map(({ name }) => name).join(", ")}:\n  "${goal}"\n`);
  for (const [model, heading] of Object.entries(TEAMS)) {
    console.log(`${heading}\n`);
    await runTasks(
      tasks,
      { model },
      { out, onVerdict: (verdict) => console.log(`${describeVerdict(verdict)}\n`) },
    );
  }
  const command = process.env.npm_lifecycle_event === "start" ? "npm start --" : "npx fenceline";
  console.log(`To look through these runs in a browser:\n  ${command} view ${out}\n`);
  console.log(
    `To try a real model, set OPENAI_API_KEY and run:\n  ${command} run ${TASKS[0]} --model openai/gpt-5.4`,
  );
}
