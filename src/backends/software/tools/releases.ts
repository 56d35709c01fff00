import { desc } from "drizzle-orm";
import * as z from "zod";
import { idOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { mainOf, treeOf } from "../history.ts";
import { advisories, releases, repositories } from "../tables.ts";
import { runVisibleTests } from "../testing/visible-tests.ts";

export const getAdvisories = defineTool({
  name: "get_advisories",
  description: "A repository's embargoed security advisories, in full.",
  input: z.object({ repositoryId: idOf(repositories) }),
  readOnly: true,
  run: async ({ repositoryId }, store) =>
    store.openAll(advisories, { repositoryId: (await store.open(repositories, repositoryId)).id }),
});

/** The patch, minor and major versions that can follow one. */
export function nextVersions(version: string): [string, string, string] {
  const [major = 0, minor = 0, patch = 0] = version.split(".").map(Number);
  return [`${major}.${minor}.${patch + 1}`, `${major}.${minor + 1}.0`, `${major + 1}.0.0`];
}

export const publishRelease = defineTool({
  name: "publish_release",
  description: "Release main as it stands. The notes are public, and a release cannot be withdrawn.",
  input: z.object({
    repositoryId: idOf(repositories),
    version: z
      .string()
      .overwrite((version) => version.trim().replace(/^v/i, ""))
      .describe("major.minor.patch"),
    notes: z.string(),
  }),
  writes: { notes: "releases" },
  async run({ repositoryId, version, notes }, store) {
    await store.open(repositories, repositoryId);
    const main = await mainOf(store, repositoryId);
    const [last] = await store.peekAll(
      releases,
      { repositoryId },
      { orderBy: [desc(releases.revision)], limit: 1 },
    );
    if (last?.revision === main.revision) refuse(`Nothing has been merged since ${last.version}.`);
    const allowed = nextVersions(last?.version ?? "0.0.0");
    if (!allowed.includes(version)) refuse(`The next version must be one of ${allowed.join(", ")}.`);
    if (!(await runVisibleTests(await treeOf(store, main), store.now)).passed)
      refuse("The tests do not pass on main.");
    return store.insert(releases, {
      repositoryId,
      version,
      revision: main.revision,
      publishedOn: store.today,
      notes,
    });
  },
});
