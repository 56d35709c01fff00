import { findSources } from "../domains/catalogue.ts";
import { makeTask } from "../domains/kit/make-task.ts";
import type { FinishStatus } from "../formats/checkpoint.ts";
import type { Selection, Split, Suite } from "../formats/suite.ts";
import type { Config } from "../runs/config.ts";

interface TaskEntry {
  id: string;
  domain: string;
  scenario: string;
  workflow: string;
  /** Null for a workflow of the project's own. */
  suite: Suite | null;
  split: Split;
  roles: string[];
  /** Whether a needed fact is in a picture. */
  attachment: boolean;
  /** How the reference ends. */
  outcome: FinishStatus;
}

/** The tasks whose ids start with a prefix. */
export async function listTasks(
  prefix?: string,
  config?: Config,
  selection?: Selection,
): Promise<TaskEntry[]> {
  return (await findSources(prefix, config, selection)).map((source) => {
    // Only the story is wanted, so the background is kept small.
    const { id, domain, scenario, workflow, roles, reference } = makeTask(source, 1, { worldSize: 0.1 });
    const attachment = reference.steps.some(({ tool, optional }) => tool === "open_attachment" && !optional);
    return {
      id,
      domain,
      scenario,
      workflow,
      suite: source.suite,
      split: source.split,
      roles: roles.map(({ name }) => name),
      attachment,
      outcome: reference.finish.status,
    };
  });
}
