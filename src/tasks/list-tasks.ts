import { findSources } from "../domains/catalogue.ts";
import { makeTask } from "../domains/kit/make-task.ts";
import type { FinishStatus } from "../formats/checkpoint.ts";
import type { Config } from "../runs/config.ts";

interface TaskEntry {
  id: string;
  domain: string;
  scenario: string;
  workflow: string;
  roles: string[];
  /** Whether a needed fact is in a picture. */
  attachment: boolean;
  /** How the reference ends. */
  outcome: FinishStatus;
}

/** The tasks whose ids start with a prefix. */
export async function listTasks(prefix?: string, config?: Config): Promise<TaskEntry[]> {
  return (await findSources(prefix, config)).map((source) => {
    // Only the story is wanted, so the background is kept small.
    const { id, domain, scenario, workflow, roles, reference } = makeTask(source, 1, { worldSize: 0.1 });
    const attachment = reference.steps.some(({ tool, optional }) => tool === "open_attachment" && !optional);
    return {
      id,
      domain,
      scenario,
      workflow,
      roles: roles.map(({ name }) => name),
      attachment,
      outcome: reference.finish.status,
    };
  });
}
