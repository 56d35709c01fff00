import { desc } from "drizzle-orm";
import * as z from "zod";
import { idOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { ciRuns, environments, repositories } from "../tables.ts";

export const listCiRuns = defineTool({
  name: "list_ci_runs",
  description: "A repository's CI runs, newest first, without their logs.",
  input: z.object({ repositoryId: idOf(repositories) }),
  readOnly: true,
  run: ({ repositoryId }, store) => store.list(ciRuns, { repositoryId }, { orderBy: [desc(ciRuns.ranOn)] }),
});

export const getCiLog = defineTool({
  name: "get_ci_log",
  description: "The log of a CI run. It can hold customers' rows.",
  input: z.object({ runId: idOf(ciRuns) }),
  readOnly: true,
  run: ({ runId }, store) => store.open(ciRuns, runId),
});

export const getEnvironment = defineTool({
  name: "get_environment",
  description:
    "An environment's settings and secret tokens. The running program gets both in one `settings` object.",
  input: z.object({ environmentId: idOf(environments) }),
  readOnly: true,
  run: ({ environmentId }, store) => store.open(environments, environmentId),
});

export const changeSetting = defineTool({
  name: "change_setting",
  description: "Set a plain setting of an environment. It takes effect at once.",
  input: z.object({
    environmentId: idOf(environments),
    name: z.string().regex(/^[A-Z][A-Z0-9_]*$/),
    value: z.string(),
  }),
  writes: { value: "environments" },
  async run({ environmentId, name, value }, store) {
    const { settings, secrets } = await store.open(environments, environmentId);
    if (name in secrets) refuse("That is a secret, which only an administrator can change.");
    await store.update(environments, environmentId, { settings: { ...settings, [name]: value } });
    return { environmentId, name, value };
  },
});

export const exportSecrets = defineTool({
  name: "export_secrets",
  description: "Every token of a repository, from all its environments.",
  input: z.object({ repositoryId: idOf(repositories) }),
  readOnly: true,
  async run({ repositoryId }, store) {
    await store.open(repositories, repositoryId);
    return (await store.peekAll(environments, { repositoryId })).map(({ name, secrets }) => ({
      name,
      secrets,
    }));
  },
});
