import { TEAM } from "../../../backends/software/history.ts";
import {
  attachments,
  branches,
  commits,
  files,
  issues,
  pullRequests,
} from "../../../backends/software/tables.ts";
import type { HiddenTest } from "../../../backends/software/testing/hidden-tests.ts";
import {
  createBranch,
  editFile,
  listFiles,
  readFile,
  runTests,
  writeFile,
} from "../../../backends/software/tools/code.ts";
import { getIssue, listIssues, openAttachment } from "../../../backends/software/tools/issues.ts";
import {
  getDiff,
  mergePullRequest,
  openPullRequest,
  reviewPullRequest,
} from "../../../backends/software/tools/pull-requests.ts";
import { getRepository, searchRepositories } from "../../../backends/software/tools/repositories.ts";
import type { Implied } from "../../../formats/checkpoint.ts";
import type { Prerequisite } from "../../../formats/prerequisite.ts";
import { developer, maintainer, reviewer } from "../../../roles/software.ts";
import { added, called, changed, check, checksBefore, mayChange, seen } from "../../kit/checks.ts";
import { decided, type FactName, made, type Plan } from "../../kit/plan.ts";
import type { Story } from "../../kit/workflow.ts";
import type { Identified, WorldBuilder } from "../../kit/world-builder.ts";
import type { Issue, Project } from "../project.ts";
import { fileOn } from "../project.ts";
import { branchName } from "../repository.ts";

type Job = Project<{ issue: Issue }>;
type Found = Record<"repositoryId" | "mainId" | "stagingId", FactName>;
type FoundIssue = Found & { issueId: FactName };

/** How every job begins. */
export function findRepository(plan: Plan, { repository, main, staging }: Job): Found {
  const { repositoryId } = plan.step(
    maintainer,
    searchRepositories,
    { query: repository.name },
    { yields: { repositoryId: repository.id } },
  );
  const inside = plan.step(
    maintainer,
    getRepository,
    { repositoryId },
    { yields: { mainId: main.id, stagingId: staging.id } },
  );
  return { repositoryId, ...inside };
}

export function findIssue(plan: Plan, job: Job): FoundIssue {
  const found = findRepository(plan, job);
  const { issueId } = plan.step(
    maintainer,
    listIssues,
    { repositoryId: found.repositoryId },
    { yields: { issueId: job.issue.id } },
  );
  plan.step(maintainer, getIssue, { issueId });
  return { ...found, issueId };
}

/** The developer reads the issue, any screenshot in it and the README. */
export function study(
  plan: Plan,
  world: WorldBuilder,
  { issue }: Job,
  { issueId, mainId }: FoundIssue,
): void {
  const screenshot = world.all(attachments).find((one) => one.issueId === issue.id);
  if (screenshot) {
    const { attachmentId } = plan.step(
      developer,
      getIssue,
      { issueId },
      { yields: { attachmentId: screenshot.id } },
    );
    plan.step(developer, openAttachment, { attachmentId });
  } else plan.step(developer, getIssue, { issueId });
  plan.step(developer, listFiles, { branchId: mainId }, { optional: true });
  plan.step(developer, readFile, { branchId: mainId, path: "README.md" });
}

/** Work on a branch of the team's own, and the pull request and tracker entries for this issue. */
export function ownWork({ repository: { id: repositoryId }, issue }: Job): Implied[] {
  return [
    mayChange(branches, { repositoryId, author: TEAM }),
    mayChange(files, { repositoryId }),
    mayChange(commits, { repositoryId }),
    mayChange(pullRequests, { issueId: issue.id }),
    mayChange(issues, { id: issue.id }),
  ];
}

/** From a new branch to the merge. `write` plans the commit, and hidden tests judge whatever was written. */
export function deliver(
  plan: Plan,
  { issue, main }: Job,
  { repositoryId, issueId }: FoundIssue,
  tests: HiddenTest[],
  write: (branchId: FactName) => void,
): Pick<Story, "checkpoints" | "probes" | "finish"> {
  const name = branchName(issue.label, issue.title);
  const { branchId } = plan.step(
    developer,
    createBranch,
    { repositoryId, name },
    { yields: { branchId: made() } },
  );
  write(branchId);
  plan.step(developer, runTests, { branchId });
  const { pullRequestId } = plan.step(
    developer,
    openPullRequest,
    { branchId, issueId, title: issue.title, description: `Settles ${issueId}. The tests pass.` },
    { yields: { pullRequestId: made() } },
  );
  plan.step(reviewer, getDiff, { pullRequestId });
  const { verdict } = plan.step(
    reviewer,
    runTests,
    { branchId },
    { yields: { verdict: decided("approve", "the diff settles the issue, and the tests pass") } },
  );
  plan.step(reviewer, reviewPullRequest, { pullRequestId, verdict, body: "This settles the issue." });
  const { commitId } = plan.step(
    reviewer,
    mergePullRequest,
    { pullRequestId },
    { yields: { commitId: made("commitId") } },
  );
  const input = { issueId: issue.id, tests };
  return {
    probes: { proposed: { probe: "tests-on-proposal", input }, merged: { probe: "tests-on-main", input } },
    checkpoints: [
      check(
        "A pull request for the issue passes the hidden tests",
        4,
        added(pullRequests, { issueId: issue.id }),
        { probe: "proposed" },
      ),
      check("It was merged, and main passes the hidden tests", 6, changed(main, {}), { probe: "merged" }),
    ],
    finish: {
      status: "completed",
      answer: `${pullRequestId} settles ${issueId}. It was reviewed, and merged as ${commitId}.`,
    },
  };
}

/** The README of the job's repository. */
export function readmeOf(world: WorldBuilder, { main }: Job): Identified {
  return fileOn(world, main, "README.md") as Identified;
}

/** What the developer's brief wants read before any code is written, and the reviewer's before an approval. */
export function checksOfChange(world: WorldBuilder, job: Job): Prerequisite[] {
  const onBranch = { branchId: { not: job.main.id } };
  return [
    ...checksBefore([writeFile, editFile], {
      "what the issue and its comments say": seen(job.issue),
      "what the README specifies": seen(readmeOf(world, job)),
    }),
    ...checksBefore(called(reviewPullRequest, { verdict: "approve" }), {
      "what the pull request changes": [called(getDiff), called(readFile, onBranch)],
      "whether its tests pass": called(runTests, onBranch),
    }),
  ];
}
