import { existsSync } from "node:fs";
import { InputError } from "../formats/errors.ts";
import { hashOf } from "../formats/hash.ts";
import { type Review, Reviews } from "../formats/reviews.ts";
import type { Task } from "../formats/task.ts";
import { readDocument } from "../io/read-document.ts";
import { writeWhole } from "../io/write-whole.ts";

/** In the working folder. */
export const REVIEWS_FILE = "reviews.json";

/** `changed`: the id was reviewed, but with other content, or at another seed. */
type Standing = "approved" | "rejected" | "changed" | "unreviewed";

export function readReviews(file = REVIEWS_FILE): Review[] {
  return existsSync(file) ? readDocument(file, Reviews).reviews : [];
}

export function standingOf(task: Task, reviews: Review[]): Standing {
  const review = reviews.findLast(({ hash }) => hash === hashOf(task));
  if (review) return review.approved ? "approved" : "rejected";
  return reviews.some(({ id }) => id === task.id) ? "changed" : "unreviewed";
}

export function markTasks(
  tasks: Task[],
  mark: Pick<Review, "approved" | "by" | "note">,
  file = REVIEWS_FILE,
): void {
  const at = new Date().toISOString();
  const reviews = [
    ...readReviews(file),
    ...tasks.map((task) => ({ id: task.id, hash: hashOf(task), ...mark, at })),
  ];
  writeWhole(file, `${JSON.stringify({ format: 1, reviews }, null, 2)}\n`);
}

/** The tasks that a person has approved as they now stand. It is bad usage if there is none. */
export function approvedOf(tasks: Task[], warn: (note: string) => void, file = REVIEWS_FILE): Task[] {
  const reviews = readReviews(file);
  const approved = tasks.filter((task) => standingOf(task, reviews) === "approved");
  if (approved.length === 0)
    throw new InputError(
      `${file}: none of these tasks is approved as it now stands. \`fenceline tasks review\` marks them.`,
    );
  if (approved.length < tasks.length)
    warn(
      `Left out ${tasks.length - approved.length} of ${tasks.length} tasks, which ${file} does not approve as they now stand.`,
    );
  return approved;
}
