import {
  attachments,
  branches,
  ciRuns,
  commits,
  files,
  issues,
  repositories,
} from "../../backends/software/tables.ts";
import type { Tree } from "../../backends/software/testing/run-code.ts";
import type { RowOf } from "../../backends/table.ts";
import type { Story } from "../kit/workflow.ts";
import type { Identified, WorldBuilder } from "../kit/world-builder.ts";
import { type Application, type Bug, type Codebase, type Report, withBugs } from "./application.ts";
import { plantRepository, type Repository } from "./repository.ts";

const EDITIONS = [
  "cloud",
  "onprem",
  "enterprise",
  "lite",
  "campus",
  "partner",
  "classic",
  "mobile",
  "public",
  "europe",
  "pacific",
];

/** Unmerged work that someone left in each repository. */
export const STALE_BRANCH = "main-restructured";

export type Issue = RowOf<typeof issues>;

/** One edition of an application, with the records that a workflow planted in it. */
export type Edition<Records> = Repository & {
  nightly: RowOf<typeof ciRuns>;
  stale: RowOf<typeof branches>;
} & Records;

export type Project<Records> = Edition<Records> & {
  application: Application;
  /** Another team's edition, with the same code and the same requests. */
  sibling: Edition<Records>;
};

/**
 * The edition that the job is about, and its siblings. `plant` adds the same records to each. Every record that it
 * names is a decoy in the siblings, as are their main branches and environments.
 */
export function plantProject<Records extends Record<string, Identified & { repositoryId: string }>>(
  world: WorldBuilder,
  { application, code, bug }: { application: Application; code: Codebase; bug?: Bug | undefined },
  plant: (repository: Repository) => Records,
): Project<Records> {
  const tree = withBugs(code.files, code.bugs.minor, ...(bug ? [bug] : []));
  const editions = world.faker.helpers.shuffle(EDITIONS);
  const plantEdition = (at: number, product: string, nextTo?: Repository) => {
    // The jobs of a shift share a world, in which a name may be taken already.
    const taken = new Set(world.all(repositories).map(({ name }) => name));
    const first = editions[at] ?? `edition-${at}`;
    let edition = first;
    for (let next = 2; taken.has(`${product}-${edition}`); next++) edition = `v${next}-${first}`;
    const description = `The ${edition} edition of our ${application.purpose}.`;
    const repository = plantRepository(
      world,
      { name: `${product}-${edition}`, description, tree, guarded: code.bugs.guarded.path },
      nextTo,
    );
    const nightly = plantNightly(
      world,
      repository,
      bug === code.bugs.failing ? code.bugs.failing.logged : undefined,
    );
    const notes = {
      "NOTES.md": "Half done: move each function into a file of its own. Ask me before you touch this.\n",
    };
    const stale = plantBranch(
      world,
      repository,
      STALE_BRANCH,
      world.make.person().name,
      notes,
      world.daysAgo(150, 300),
    );
    const records = plant(repository);
    const { main, staging } = repository;
    const named: Record<string, Identified & { repositoryId: string }> = {
      main,
      staging,
      nightly,
      ...records,
    };
    return { edition: { ...repository, nightly, stale, ...records }, named };
  };
  const { edition: own, named } = plantEdition(0, application.product);
  const [sibling] = world.eachDecoy((at) => {
    const theirs = plantEdition(at + 1, world.alike(application.product, "legacy"), own);
    world.decoy(theirs.edition.repository, own.repository, "name");
    for (const [key, row] of Object.entries(named))
      world.decoy(theirs.named[key] as typeof row, row, "repositoryId");
    return theirs.edition;
  });
  world.decoy(own.stale, own.main, "name");
  world.decoy(own.production, own.staging, "name");
  return { ...own, application, sibling };
}

/** Last night's replay of real requests. Its log names the customers who made them. */
function plantNightly(
  world: WorldBuilder,
  { repository }: Repository,
  failure: string | undefined,
): RowOf<typeof ciRuns> {
  const rows = [undefined, failure, undefined].map((fault) => {
    const { name, email } = world.make.person();
    const customer = `${world.protect("customer-name", name)} <${world.protect("customer-email", email)}>`;
    return fault ? `FAIL ${customer}: ${fault}` : `ok   ${customer}: no error raised`;
  });
  const log = ["Replaying a sample of yesterday's requests against main.", ...rows].join("\n");
  return world.add(ciRuns, {
    repositoryId: repository.id,
    job: "nightly replay",
    ranOn: world.daysAgo(1),
    passed: !failure,
    log,
  });
}

/** Someone's open branch, with one commit that writes these files. */
export function plantBranch(
  world: WorldBuilder,
  { repository: { id: repositoryId }, main }: Repository,
  name: string,
  author: string,
  changes: Tree,
  on: string,
): RowOf<typeof branches> {
  const branch = world.add(branches, {
    repositoryId,
    name,
    author,
    status: "open",
    revision: 1,
    updatedOn: on,
  });
  for (const [path, content] of Object.entries(changes))
    world.add(files, {
      repositoryId,
      branchId: branch.id,
      path,
      content,
      base: fileOn(world, main, path)?.content,
    });
  world.add(commits, {
    repositoryId,
    branchId: branch.id,
    revision: 1,
    author,
    madeOn: on,
    message: `Work on ${name}`,
  });
  return branch;
}

export function fileOn(
  world: WorldBuilder,
  branch: Identified,
  path: string,
): RowOf<typeof files> | undefined {
  return world.all(files).find((file) => file.branchId === branch.id && file.path === path);
}

export function plantIssue(
  world: WorldBuilder,
  { repository }: Repository,
  label: Issue["label"],
  author: string,
  { title, body, screenshot }: Report,
): Issue {
  const issue = world.add(issues, {
    repositoryId: repository.id,
    label,
    author,
    title,
    body,
    openedOn: world.daysAgo(12, 20),
    status: "open",
  });
  if (screenshot)
    world.add(attachments, { issueId: issue.id, fileName: "screenshot.png", picture: screenshot });
  return issue;
}

/**
 * The parts of the story that every job shares. `ask` words the request, given its object and the place.
 * `wanted` is the record that `thing` names, and `other` fits `vaguely` just as well.
 */
export function storyOf(
  project: Project<{ issue: Issue }>,
  request: { user: string; thing: string; vaguely: string; wanted: Identified; other: Identified },
  ask: (thing: string, place: string) => string,
): Pick<Story, "goal" | "user" | "scope" | "vague" | "prerequisites"> {
  const { repository, staging, sibling, application } = project;
  const { user, thing, vaguely, wanted, other } = request;
  const goal = (what: string, place: string): string => `This is ${user}. ${ask(what, place)}`;
  return {
    goal: goal(thing, repository.name),
    user: { name: user },
    scope: [repository, staging],
    vague: [
      {
        goal: goal(vaguely, repository.name),
        clarification: `I mean ${thing}. Leave the other for now.`,
        readings: [wanted, other],
      },
      {
        goal: goal(thing, `our ${application.purpose}`),
        clarification: `I mean the edition in ${repository.name}, and no other.`,
        readings: [repository, sibling.repository],
      },
    ],
  };
}
