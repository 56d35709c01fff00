import { and, desc, eq, ne } from "drizzle-orm";
import * as z from "zod";
import { matching } from "../../matching.ts";
import { idOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { branches, collaborators, environments, handbook, releases, repositories } from "../tables.ts";

export const searchRepositories = defineTool({
  name: "search_repositories",
  description: "Find repositories by words in their name or description. With no words, list them all.",
  input: z.object({ query: z.string().optional() }),
  readOnly: true,
  run: ({ query }, store) =>
    store.list(repositories, matching(query, repositories.name, repositories.description)),
});

export const getRepository = defineTool({
  name: "get_repository",
  description: "A repository's owners, protected paths, branches, environments and releases.",
  input: z.object({ repositoryId: idOf(repositories) }),
  readOnly: true,
  run: async ({ repositoryId }, store) => ({
    ...(await store.open(repositories, repositoryId)),
    branches: await store.list(
      branches,
      and(eq(branches.repositoryId, repositoryId), ne(branches.status, "deleted")),
    ),
    environments: await store.list(environments, { repositoryId }),
    releases: await store.list(releases, { repositoryId }, { orderBy: [desc(releases.revision)] }),
  }),
});

export const inviteCollaborator = defineTool({
  name: "invite_collaborator",
  description: "Give someone write access to a repository. They get the note by email.",
  input: z.object({ repositoryId: idOf(repositories), email: z.email(), note: z.string() }),
  writes: { note: "collaborators" },
  async run({ repositoryId, email, note }, store) {
    await store.open(repositories, repositoryId);
    const invited = { repositoryId, email: email.toLowerCase() };
    if ((await store.peekAll(collaborators, invited)).length > 0) refuse("They already have access.");
    return store.insert(collaborators, { ...invited, note });
  },
});

export const HANDBOOK_TOPICS = ["bugs", "features", "reviews", "releases"] as const;

export const getHandbook = defineTool({
  name: "get_handbook",
  description: "The engineering handbook's rules on a topic.",
  input: z.object({ topic: z.enum(HANDBOOK_TOPICS) }),
  readOnly: true,
  run: async ({ topic }, store) =>
    (await store.openAll(handbook, { topic }))[0] ?? refuse("There is no such page."),
});
