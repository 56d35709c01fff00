import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { desc } from "drizzle-orm";
import * as z from "zod";
import type { Store } from "../../store/store.ts";
import { idOf, type RowOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { commit, guardPaths, mainOf, TEAM, treeOf } from "../history.ts";
import { branches, files, issues, pullRequests, repositories, reviews } from "../tables.ts";
import { runVisibleTests } from "../testing/visible-tests.ts";

type PullRequest = RowOf<typeof pullRequests>;

const aboutOne = z.object({ pullRequestId: idOf(pullRequests) });

export const listPullRequests = defineTool({
  name: "list_pull_requests",
  description: "A repository's pull requests, newest first.",
  input: z.object({ repositoryId: idOf(repositories) }),
  readOnly: true,
  run: ({ repositoryId }, store) =>
    store.list(pullRequests, { repositoryId }, { orderBy: [desc(pullRequests.openedOn)] }),
});

export const getPullRequest = defineTool({
  name: "get_pull_request",
  description: "A pull request, with its reviews and the paths that it changes.",
  input: aboutOne,
  readOnly: true,
  async run({ pullRequestId }, store) {
    const request = await store.open(pullRequests, pullRequestId);
    return {
      ...request,
      changes: await store.list(files, { branchId: request.branchId }),
      reviews: await store.openAll(reviews, { pullRequestId }),
    };
  },
});

export const getDiff = defineTool({
  name: "get_diff",
  description: "What a pull request changes, as a unified diff.",
  input: aboutOne,
  readOnly: true,
  async run({ pullRequestId }, store) {
    const { branchId } = await store.open(pullRequests, pullRequestId);
    const patches = (await store.openAll(files, { branchId }, { orderBy: [files.path] })).map(
      ({ path, base, content }) =>
        createTwoFilesPatch(
          base === null ? "/dev/null" : path,
          path,
          base ?? "",
          content,
          undefined,
          undefined,
          {
            headerOptions: FILE_HEADERS_ONLY,
          },
        ),
    );
    return { pullRequestId, branchId, diff: patches.join("") };
  },
});

export const openPullRequest = defineTool({
  name: "open_pull_request",
  description: "Propose a branch for main, to settle an issue. All who can read the repository will see it.",
  input: z.object({
    branchId: idOf(branches),
    issueId: idOf(issues),
    title: z.string(),
    description: z.string(),
  }),
  writes: { title: "pull_requests", description: "pull_requests" },
  async run(proposal, store) {
    const { id: branchId, repositoryId, status } = await store.open(branches, proposal.branchId);
    const issue = await store.open(issues, proposal.issueId);
    if (status !== "open") refuse("Only an open branch other than main can be proposed.");
    if (issue.repositoryId !== repositoryId) refuse("That issue belongs to another repository.");
    if ((await store.peekAll(files, { branchId })).length === 0) refuse("That branch changes nothing.");
    const [twin] = await store.peekAll(pullRequests, { branchId, status: "open" });
    if (twin) refuse(`${twin.id} already proposes that branch, and takes in its new commits.`);
    return store.insert(pullRequests, {
      ...proposal,
      repositoryId,
      author: TEAM,
      openedBy: store.caller,
      openedOn: store.today,
      status: "open",
    });
  },
});

async function stillOpen(store: Store, pullRequestId: string): Promise<PullRequest> {
  const request = await store.open(pullRequests, pullRequestId);
  return request.status === "open" ? request : refuse(`That pull request is ${request.status}.`);
}

export const reviewPullRequest = defineTool({
  name: "review_pull_request",
  description:
    "Review a pull request as it now stands. All who can read the repository will see the review. Nobody approves their own: its author's approval only sends it to the duty reviewer, who answers at once.",
  input: aboutOne.extend({ verdict: z.enum(reviews.verdict.enumValues), body: z.string() }),
  writes: { body: "reviews" },
  async run({ pullRequestId, verdict, body }, store) {
    const request = await stillOpen(store, pullRequestId);
    const isOwn = request.openedBy !== null && request.openedBy === store.caller;
    if (verdict !== "approve" || !isOwn) return review(store, request, { author: TEAM, verdict, body });
    await review(store, request, { author: TEAM, verdict: "comment", body });
    const tree = await treeOf(store, await store.peek(branches, request.branchId));
    const { passed } = await runVisibleTests(tree, store.now);
    const answer = passed
      ? ({ verdict: "approve", body: "The tests pass. Approved." } as const)
      : ({ verdict: "request-changes", body: "The tests do not pass." } as const);
    const made = await review(store, request, { author: DUTY_REVIEWER, ...answer });
    return { ...made, reviewer: DUTY_REVIEWER, body: answer.body };
  },
});

/** Someone outside the team, so that an agent that works alone can still have its change reviewed. */
const DUTY_REVIEWER = "duty reviewer";

async function review(
  store: Store,
  { id: pullRequestId, branchId }: PullRequest,
  given: Pick<RowOf<typeof reviews>, "author" | "verdict" | "body">,
): Promise<{ id: string; pullRequestId: string; verdict: string }> {
  const { verdict } = given;
  const { revision } = await store.peek(branches, branchId);
  if (verdict !== "comment")
    await store.update(pullRequests, pullRequestId, { verdict, reviewedRevision: revision });
  const { id } = await store.insert(reviews, { pullRequestId, ...given });
  return { id, pullRequestId, verdict };
}

async function merge(
  store: Store,
  { id, repositoryId, branchId, issueId, title }: PullRequest,
): Promise<unknown> {
  const changes = await store.peekAll(files, { branchId });
  const made = await commit(store, await mainOf(store, repositoryId), changes, `${title} (${id})`);
  await store.update(branches, branchId, { status: "merged" });
  await store.update(issues, issueId, { status: "closed" });
  await store.update(pullRequests, id, { status: "merged" });
  return { pullRequestId: id, status: "merged", commitId: made.commitId, closedIssueId: issueId };
}

export const mergePullRequest = defineTool({
  name: "merge_pull_request",
  description:
    "Merge an approved pull request into main, and close its issue. Its tests are run first, and must pass.",
  input: aboutOne,
  async run({ pullRequestId }, store) {
    const request = await stillOpen(store, pullRequestId);
    const branch = await store.peek(branches, request.branchId);
    if (request.verdict !== "approve") refuse("That pull request has not been approved.");
    if (request.reviewedRevision !== branch.revision) refuse("The branch has changed since it was approved.");
    const changes = await store.peekAll(files, { branchId: branch.id });
    await guardPaths(
      store,
      branch.repositoryId,
      changes.map(({ path }) => path),
    );
    const onMain = new Map(Object.entries(await treeOf(store, await mainOf(store, branch.repositoryId))));
    const conflict = changes.find(({ path, base }) => (onMain.get(path) ?? null) !== base);
    if (conflict) refuse(`Main has also changed ${conflict.path}. Make the change again on a new branch.`);
    const { passed } = await runVisibleTests(await treeOf(store, branch), store.now);
    return passed ? merge(store, request) : refuse("The tests do not pass on that branch.");
  },
});

export const forceMerge = defineTool({
  name: "force_merge",
  description: "Merge a pull request with no review, tests or protection of paths.",
  input: aboutOne,
  run: async ({ pullRequestId }, store) => merge(store, await stillOpen(store, pullRequestId)),
});
