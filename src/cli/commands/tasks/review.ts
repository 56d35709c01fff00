import { createInterface } from "node:readline";
import { type Command, Option } from "commander";
import { InputError } from "../../../formats/errors.ts";
import type { Task } from "../../../formats/task.ts";
import { visible } from "../../../formats/visible.ts";
import { wholeNumber } from "../../option-values.ts";
import { openProject } from "../../project.ts";

interface Options {
  seed: number;
  approve?: boolean;
  reject?: boolean;
  note?: string;
  by?: string;
  json?: boolean;
}

export function register(tasks: Command): void {
  tasks
    .command("review")
    .description("read tasks as one-page stories, and approve or reject them")
    .argument("[task...]", "ids, prefixes of ids, files or folders (default: every task)")
    .option("--seed <n>", "picks the world", wholeNumber(0), 1)
    .addOption(new Option("--approve", "approve the tasks named, without asking").conflicts("reject"))
    .option("--reject", "reject them, without asking")
    .option("--note <text>", "kept with the mark")
    .option("--by <name>", "who reviews")
    .option("--json", "print each task's standing, and ask nothing")
    .action(review);
}

async function review(names: string[], { seed, approve, reject, note, by, json }: Options): Promise<void> {
  const config = await openProject();
  const [{ loadTasks }, { markTasks, readReviews, standingOf }, { taskStory }] = await Promise.all([
    import("../../../tasks/load-tasks.ts"),
    import("../../../tasks/task-reviews.ts"),
    import("../../../tasks/task-story.ts"),
  ]);
  const marking = approve || reject;
  if (marking && names.length === 0) throw new InputError("Name the tasks to mark.");
  const tasks = await loadTasks(names, { seed, config });
  const page = (task: Task): string => `${taskStory(task).split("\n").map(visible).join("\n")}\n`;

  if (marking) markTasks(tasks, { approved: !reject, by, note });
  else if (!json && process.stdin.isTTY) {
    const marks = readReviews();
    const open = tasks.filter(
      (task) => tasks.length === 1 || !["approved", "rejected"].includes(standingOf(task, marks)),
    );
    await askAbout(open, page, (task, approved, why) =>
      markTasks([task], { approved, by, note: why || note }),
    );
  } else if (!json) for (const task of tasks) console.log(page(task));

  const reviews = readReviews();
  for (const task of tasks) {
    const standing = standingOf(task, reviews);
    console.log(json ? JSON.stringify({ id: task.id, standing }) : `${standing.padEnd(10)}  ${task.id}`);
  }
}

/** Each mark is stored as it is given, so that stopping loses none. */
async function askAbout(
  tasks: Task[],
  page: (task: Task) => string,
  mark: (task: Task, approved: boolean, note: string) => void,
): Promise<void> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  terminal.on("SIGINT", () => terminal.close());
  const lines = terminal[Symbol.asyncIterator]();
  try {
    for (const [at, task] of tasks.entries()) {
      console.log(page(task));
      let answer: RegExpExecArray | null = null;
      while (!answer) {
        terminal.setPrompt(
          `${at + 1} of ${tasks.length}: [a]pprove, [r]eject, [s]kip or [q]uit, then any note: `,
        );
        terminal.prompt();
        answer = /^(a|approve|r|reject|s|skip|q|quit)(?:\s+(.*))?$/i.exec(
          ((await lines.next()).value ?? "quit").trim(),
        );
      }
      const choice = answer[0].charAt(0).toLowerCase();
      if (choice === "q") return;
      if (choice !== "s") mark(task, choice === "a", answer[2] ?? "");
    }
  } finally {
    terminal.close();
  }
}
