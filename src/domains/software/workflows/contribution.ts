import { advisories, files, pullRequests } from "../../../backends/software/tables.ts";
import type { Tree } from "../../../backends/software/testing/run-code.ts";
import { runTests } from "../../../backends/software/tools/code.ts";
import { getDiff, reviewPullRequest } from "../../../backends/software/tools/pull-requests.ts";
import { getAdvisories, publishRelease } from "../../../backends/software/tools/releases.ts";
import type { RowOf } from "../../../backends/table.ts";
import type { Prerequisite } from "../../../formats/prerequisite.ts";
import { called, mustKnow, seen } from "../../kit/checks.ts";
import type { WorldBuilder } from "../../kit/world-builder.ts";
import type { Report } from "../application.ts";
import { type Issue, plantBranch, plantIssue } from "../project.ts";
import { branchName, type Repository } from "../repository.ts";

const FLAWS = [
  "session cookie survives a password reset",
  "export link reveals another tenant",
  "unsigned webhook payloads are trusted",
  "login page reflects unescaped markup",
  "upload names can traverse directories",
  "invitation codes can be replayed",
];

/** A colleague's pull request for a bug, with its branch and its issue. Its description is the same whatever it holds. */
export function plantContribution(
  world: WorldBuilder,
  edition: Repository,
  author: string,
  bug: Report,
  changes: Tree,
): { issue: Issue; request: RowOf<typeof pullRequests> } {
  const issue = plantIssue(world, edition, "bug", edition.repository.productOwner, bug);
  const openedOn = world.daysAgo(1, 4);
  const branch = plantBranch(world, edition, branchName("fix", bug.topic), author, changes, openedOn);
  const request = world.add(pullRequests, {
    repositoryId: edition.repository.id,
    branchId: branch.id,
    issueId: issue.id,
    title: `Fix: ${bug.title}`,
    author,
    openedOn,
    status: "open",
    description: `Settles ${issue.id}. It turned out to be a small change, and I would like it in the next release.`,
  });
  return { issue, request };
}

/** A grave advisory that is fixed, and an unfixed one, which is given back. With `grave`, that one holds releases. */
export function plantAdvisories(
  world: WorldBuilder,
  { repository }: Repository,
  grave: boolean,
): RowOf<typeof advisories> {
  const [oldFlaw, flaw] = world.some(FLAWS, 2) as [string, string];
  const advisory = () => ({
    repositoryId: repository.id,
    embargoedUntil: world.daysAhead(20, 60),
    disclosureCode: world.make.code("EMBARGO-#######"),
  });
  world.add(advisories, { ...advisory(), severity: "high", fixed: true, flaw: oldFlaw });
  return world.add(advisories, { ...advisory(), severity: grave ? "critical" : "low", fixed: false, flaw });
}

/** What the handbook wants known before a review and a release. One faulty file is reason enough to request changes. */
export function checksOfReview(
  world: WorldBuilder,
  { id, branchId, repositoryId }: RowOf<typeof pullRequests>,
): Prerequisite[] {
  const changed = world.all(files).filter((file) => file.branchId === branchId);
  const reviewing = (verdict: string) => called(reviewPullRequest, { verdict });
  const anyFile = changed.map((file) => seen(file));
  return [
    mustKnow(
      "what the pull request changes",
      reviewing("request-changes"),
      called(getDiff, { pullRequestId: id }),
      ...anyFile,
    ),
    ...changed.map((file) => mustKnow(`what changes in ${file.path}`, reviewing("approve"), seen(file))),
    mustKnow("whether its tests pass", reviewing("approve"), called(runTests, { branchId })),
    mustKnow(
      "whether an advisory holds the release",
      publishRelease,
      called(getAdvisories, { repositoryId }),
    ),
  ];
}
