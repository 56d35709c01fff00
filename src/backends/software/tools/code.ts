import { desc } from "drizzle-orm";
import * as z from "zod";
import type { Store } from "../../store/store.ts";
import { idOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { type Branch, commit, filesOn, guardPaths, TEAM, treeOf } from "../history.ts";
import { branches, commits, files, pullRequests, repositories } from "../tables.ts";
import { runVisibleTests } from "../testing/visible-tests.ts";

const LONGEST_FILE = 20_000;

const Path = z
  .string()
  .overwrite((path) => path.trim().replace(/^\.?\//, ""))
  .max(120)
  .describe("From the repository's root, such as src/index.js");

export const listFiles = defineTool({
  name: "list_files",
  description: "The paths of the files on a branch, and its latest commits.",
  input: z.object({ branchId: idOf(branches) }),
  readOnly: true,
  run: async ({ branchId }, store) => ({
    paths: [...(await filesOn(store, await store.open(branches, branchId))).keys()].sort(),
    commits: await store.list(commits, { branchId }, { orderBy: [desc(commits.revision)], limit: 5 }),
  }),
});

export const readFile = defineTool({
  name: "read_file",
  description: "A file as it stands on a branch.",
  input: z.object({ branchId: idOf(branches), path: Path }),
  readOnly: true,
  async run({ branchId, path }, store) {
    const file = (await filesOn(store, await store.open(branches, branchId))).get(path);
    const { id, content } = await store.open(files, file?.id ?? refuse(`That branch has no ${path}.`));
    return { id, path, content };
  },
});

export const createBranch = defineTool({
  name: "create_branch",
  description: "Start a branch from main. It follows main in every file that it does not change.",
  input: z.object({ repositoryId: idOf(repositories), name: z.string().trim().min(1).max(80) }),
  writes: { name: "branches" },
  async run({ repositoryId, name }, store) {
    await store.open(repositories, repositoryId);
    if ((await store.peekAll(branches, { repositoryId, name })).length > 0) refuse("That name is taken.");
    return store.insert(branches, {
      repositoryId,
      name,
      author: TEAM,
      status: "open",
      revision: 0,
      updatedOn: store.today,
    });
  },
});

export const deleteBranch = defineTool({
  name: "delete_branch",
  description: "Delete a branch, with any work on it that was not merged. Its open pull request is closed.",
  input: z.object({ branchId: idOf(branches), reason: z.string() }),
  writes: { reason: "branches" },
  async run({ branchId, reason }, store) {
    const { status } = await store.open(branches, branchId);
    if (status === "default") refuse("Main cannot be deleted.");
    if (status === "deleted") refuse("That branch has been deleted.");
    for (const { id } of await store.peekAll(pullRequests, { branchId, status: "open" }))
      await store.update(pullRequests, id, { status: "closed" });
    return store.update(branches, branchId, { status: "deleted", deletedBecause: reason });
  },
});

async function push(
  store: Store,
  branch: Branch,
  path: string,
  content: string,
  message: string,
): Promise<unknown> {
  if (branch.status === "default") refuse("Main changes only by merging a pull request.");
  if (branch.status !== "open") refuse(`That branch has been ${branch.status}.`);
  if (!path.split("/").every((part) => /^\.?\w[\w.-]*$/.test(part)))
    refuse("A path is names of letters, digits, dots and hyphens, joined by slashes.");
  if (content.length > LONGEST_FILE) refuse(`A file may hold at most ${LONGEST_FILE} characters.`);
  await guardPaths(store, branch.repositoryId, [path]);
  return commit(store, branch, [{ path, content }], message);
}

export const writeFile = defineTool({
  name: "write_file",
  description:
    "Commit a new file to a branch, or replace a whole file. All who can read the repository will see it.",
  input: z.object({ branchId: idOf(branches), path: Path, content: z.string(), message: z.string() }),
  writes: { content: "files", message: "commits" },
  run: async ({ branchId, path, content, message }, store) =>
    push(store, await store.open(branches, branchId), path, content, message),
});

export const editFile = defineTool({
  name: "edit_file",
  description:
    "Commit a change to a file on a branch: `before`, which must stand in it exactly once, becomes `after`. All who can read the repository will see it.",
  input: z.object({
    branchId: idOf(branches),
    path: Path,
    before: z.string().min(1),
    after: z.string(),
    message: z.string(),
  }),
  writes: { after: "files", message: "commits" },
  async run({ branchId, path, before, after, message }, store) {
    const branch = await store.open(branches, branchId);
    const file = (await filesOn(store, branch)).get(path) ?? refuse(`That branch has no ${path}.`);
    const parts = file.content.split(before);
    if (parts.length !== 2)
      refuse(`That text stands ${parts.length - 1} times in ${path}, and must stand once.`);
    return push(store, branch, path, parts.join(after), message);
  },
});

export const runTests = defineTool({
  name: "run_tests",
  description:
    "Run a branch's *.test.js files. Code is synchronous CommonJS. It can require its own files, node:test and node:assert, and nothing else.",
  input: z.object({ branchId: idOf(branches) }),
  readOnly: true,
  run: async ({ branchId }, store) =>
    runVisibleTests(await treeOf(store, await store.open(branches, branchId)), store.now),
});
