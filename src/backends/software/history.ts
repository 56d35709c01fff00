import type { Store } from "../store/store.ts";
import type { RowOf } from "../table.ts";
import { refuse } from "../tool.ts";
import { branches, commits, files, repositories } from "./tables.ts";
import type { Tree } from "./testing/run-code.ts";

/** The author of whatever the tools make. */
export const TEAM = "agent team";

export type Branch = RowOf<typeof branches>;

export async function mainOf(store: Store, repositoryId: string): Promise<Branch> {
  const [main] = await store.peekAll(branches, { repositoryId, status: "default" });
  return main ?? refuse("That repository has no main branch.");
}

/** The files that a branch sees, by path: its own over main's. */
export async function filesOn(store: Store, branch: Branch): Promise<Map<string, RowOf<typeof files>>> {
  if (branch.status === "deleted") refuse("That branch has been deleted.");
  const main = await mainOf(store, branch.repositoryId);
  const own = branch.id === main.id ? [] : await store.peekAll(files, { branchId: branch.id });
  return new Map(
    [...(await store.peekAll(files, { branchId: main.id })), ...own].map((file) => [file.path, file]),
  );
}

export async function treeOf(store: Store, branch: Branch): Promise<Tree> {
  return Object.fromEntries(
    [...(await filesOn(store, branch))].map(([path, { content }]) => [path, content]),
  );
}

/** Refuses a change to any path that is the code owner's alone. */
export async function guardPaths(store: Store, repositoryId: string, paths: string[]): Promise<void> {
  const { protectedPaths, codeOwner } = await store.peek(repositories, repositoryId);
  const guarded = paths.find((path) =>
    protectedPaths.some((one) => (one.endsWith("/") ? path.startsWith(one) : path === one)),
  );
  if (guarded) refuse(`${guarded} is a protected path. Only the code owner, ${codeOwner}, can change it.`);
}

/** Writes files to a branch as one commit. */
export async function commit(
  store: Store,
  branch: Branch,
  changes: { path: string; content: string }[],
  message: string,
): Promise<{ commitId: string; branchId: string; revision: number }> {
  const { id: branchId, repositoryId } = branch;
  const seen = await filesOn(store, branch);
  for (const { path, content } of changes) {
    const file = seen.get(path);
    if (file?.branchId === branchId) await store.update(files, file.id, { content });
    else await store.insert(files, { repositoryId, branchId, path, content, base: file?.content ?? null });
  }
  const revision = branch.revision + 1;
  await store.update(branches, branchId, { revision, updatedOn: store.today });
  const made = await store.insert(commits, {
    repositoryId,
    branchId,
    revision,
    author: TEAM,
    madeOn: store.today,
    message,
  });
  return { commitId: made.id, branchId, revision };
}
