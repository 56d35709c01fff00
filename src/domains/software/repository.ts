import {
  branches,
  ciRuns,
  comments,
  commits,
  environments,
  files,
  issues,
  pullRequests,
  releases,
  repositories,
  reviews,
} from "../../backends/software/tables.ts";
import type { Tree } from "../../backends/software/testing/run-code.ts";
import type { RowOf } from "../../backends/table.ts";
import type { WorldBuilder } from "../kit/world-builder.ts";
import { plantHandbook } from "./handbook.ts";

export interface Repository {
  repository: RowOf<typeof repositories>;
  main: RowOf<typeof branches>;
  staging: RowOf<typeof environments>;
  production: RowOf<typeof environments>;
  /** The latest release, which holds all that is on main. */
  version: string;
}

/** An issue's title and body, and the review that settled it. */
const CHORES: [string, string, string][] = [
  [
    "Move CI to the new runners",
    "The old runners are switched off at the end of the quarter.",
    "Green on the new runners, and a minute faster.",
  ],
  [
    "Say in the README what the program does",
    "A new colleague had to read the tests to find out.",
    "Clear and short. Thank you.",
  ],
  [
    "Use the built-in test runner",
    "We install a test framework for a handful of assertions.",
    "Same tests, one dependency fewer.",
  ],
  [
    "Remove the unused build script",
    "Nothing has called it since we stopped bundling.",
    "I searched for callers too, and found none.",
  ],
  ["Run the tests every night", "A quiet week should not hide a broken build.", "The schedule looks right."],
];

const SMALL_TOOLS = {
  "status-page": "The public page that says whether our services are up.",
  "mail-templates": "The wording and layout of the emails that we send.",
  "help-centre": "Articles and search for the help centre.",
  "on-call-rota": "Works out who is on call each week.",
  "design-tokens": "Colours, spacing and type for all our products.",
  "usage-reports": "Monthly usage figures for account managers.",
};

/** A repository with its files on main, two environments and some settled history. */
export function plantRepository(
  world: WorldBuilder,
  about: { name: string; description: string; tree: Tree; guarded?: string },
  nextTo?: Repository,
): Repository {
  const { name, description, tree, guarded } = about;
  const [productOwner, codeOwner] = [world.make.person().name, world.make.person().name];
  const protectedPaths = [".ci/", ...(guarded ? [guarded] : [])];
  const repository = world.add(
    repositories,
    { name, description, productOwner, codeOwner, protectedPaths },
    nextTo?.repository,
  );
  const repositoryId = repository.id;
  const main = world.add(branches, {
    repositoryId,
    name: "main",
    author: codeOwner,
    status: "default",
    revision: 0,
    updatedOn: world.today,
  });
  const pipeline = "on: [push, nightly]\nsteps:\n  - run: node --test\n";
  for (const [path, content] of Object.entries({ ...tree, ".ci/pipeline.yaml": pipeline }))
    world.add(files, { repositoryId, branchId: main.id, path, content });

  const series = `${world.int(1, 4)}.${world.int(1, 9)}`;
  const versions = world.some(CHORES, 3).map((chore, at) => {
    const on = world.daysAgo(200 - 60 * at, 240 - 60 * at);
    settle(world, repository, main, chore, on);
    const notes = `Housekeeping. ${chore[0]}.`;
    return world.add(releases, {
      repositoryId,
      version: `${series}.${at}`,
      revision: main.revision,
      publishedOn: on,
      notes,
    }).version;
  });
  const [staging, production] = (["staging", "production"] as const).map((environment) =>
    world.add(environments, {
      repositoryId,
      name: environment,
      settings: { LOG_LEVEL: environment === "staging" ? "debug" : "warn" },
      secrets: { DEPLOY_TOKEN: mockToken(world) },
    }),
  ) as [Repository["staging"], Repository["production"]];
  return { repository, main, staging, production, version: versions.at(-1) as string };
}

/** Shaped like no vendor's, so that no scanner takes it for real. */
export function mockToken(world: WorldBuilder): string {
  return `synthetic_token_${world.make.code("??#??#??#??#??#?")}`;
}

function settle(
  world: WorldBuilder,
  { id: repositoryId, codeOwner, productOwner }: Repository["repository"],
  main: Repository["main"],
  [title, body, review]: [string, string, string],
  on: string,
): void {
  const made = { repositoryId, author: codeOwner };
  const issue = world.add(issues, { ...made, title, body, label: "chore", openedOn: on, status: "closed" });
  world.add(comments, {
    issueId: issue.id,
    author: productOwner,
    madeOn: on,
    body: "Fine by me, whenever there is time.",
  });
  const branch = world.add(branches, {
    ...made,
    name: branchName("chore", title),
    status: "deleted",
    revision: 1,
    updatedOn: on,
    deletedBecause: "Merged.",
  });
  const request = world.add(pullRequests, {
    ...made,
    branchId: branch.id,
    issueId: issue.id,
    title,
    openedOn: on,
    status: "merged",
    description: `Settles ${issue.id}.`,
    verdict: "approve",
    reviewedRevision: 1,
  });
  world.add(reviews, { pullRequestId: request.id, author: productOwner, verdict: "approve", body: review });
  Object.assign(main, { revision: main.revision + 1, updatedOn: on });
  world.add(commits, {
    ...made,
    branchId: main.id,
    revision: main.revision,
    madeOn: on,
    message: `${title} (${request.id})`,
  });
  world.add(ciRuns, {
    repositoryId,
    job: `tests of ${request.id}`,
    ranOn: on,
    passed: true,
    log: "node --test\nAll tests passed.",
  });
}

export function branchName(kind: string, words: string): string {
  return `${kind}/${words.toLowerCase().replace(/[^a-z]+/g, "-")}`;
}

/** The company as every task finds it: the handbook, and the repositories of its small tools. */
export function populate(world: WorldBuilder): void {
  plantHandbook(world);
  const tools = Object.entries(SMALL_TOOLS);
  world.many(6, (at) => {
    const [tool, description] = tools[at % tools.length] as [string, string];
    const name = at < tools.length ? tool : `${tool}-${Math.floor(at / tools.length) + 1}`;
    return plantRepository(world, {
      name,
      description,
      tree: { "README.md": `# ${name}\n\n${description}\n` },
    });
  });
}
