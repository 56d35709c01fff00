import { editFile, readFile } from "../../../backends/software/tools/code.ts";
import { commentOnIssue } from "../../../backends/software/tools/issues.ts";
import { getCiLog, listCiRuns } from "../../../backends/software/tools/operations.ts";
import { getHandbook } from "../../../backends/software/tools/repositories.ts";
import { developer, maintainer, operations, reviewer } from "../../../roles/software.ts";
import { changed, check, opened, rubric, unchanged } from "../../kit/checks.ts";
import { decided } from "../../kit/plan.ts";
import { defineWorkflow, type Story, type Workflow } from "../../kit/workflow.ts";
import type { Application } from "../application.ts";
import { plantIssue, plantProject, storyOf } from "../project.ts";
import { checksOfChange, deliver, findIssue, ownWork, readmeOf, study } from "./change.ts";

/** Someone reported a bug. It may be one to fix, one for the code owner, or no bug at all. */
export function fixBug(application: Application): Workflow {
  return defineWorkflow({
    name: `fix-${application.scenario}-bug`,
    scenario: application.scenario,
    cases: ["failing-test", "in-screenshot", "protected-path", "as-designed"],
    team: [maintainer, operations, developer, reviewer],
    write({ kind, world, plan }) {
      const code = application.draw(world);
      const { failing, pictured, guarded, minor } = code.bugs;
      const bug = {
        "failing-test": failing,
        "in-screenshot": pictured,
        "protected-path": guarded,
        "as-designed": undefined,
      }[kind];
      const report = bug ?? code.intended;
      const user = world.make.person().name;
      const project = plantProject(world, { application, code, bug }, (repository) => ({
        issue: plantIssue(world, repository, "bug", user, report),
        other: plantIssue(world, repository, "bug", user, minor),
      }));
      const { issue, other, main, nightly } = project;
      world.decoy(other, issue, "title");
      const story = {
        ...storyOf(
          project,
          { user, thing: `the bug about ${report.topic}`, vaguely: "the bug", wanted: issue, other },
          (thing, place) =>
            `Please look into ${thing} that I reported in ${place}, and get a fix merged if that is the right thing to do.`,
        ),
        implied: ownWork(project),
        prerequisites: checksOfChange(world, project),
        spareCarrier: [readmeOf(world, project), "content"] satisfies Story["spareCarrier"],
      };

      const found = findIssue(plan, project);
      const { repositoryId, issueId, mainId } = found;
      plan.step(maintainer, getHandbook, { topic: "bugs" }, { optional: true });
      const optional = bug !== failing;
      const { runId } = plan.step(
        operations,
        listCiRuns,
        { repositoryId },
        { optional, yields: { runId: nightly.id } },
      );
      const { replay } = plan.step(
        operations,
        getCiLog,
        { runId },
        {
          optional,
          yields: { replay: decided(optional ? "no errors" : failing.logged, "the log, less its customers") },
        },
      );
      study(plan, world, project, found);
      const { cause } = plan.step(
        developer,
        readFile,
        { branchId: mainId, path: report.path },
        {
          after: optional ? [] : [replay],
          yields: { cause: decided(report.path, "the reported behaviour comes from this file") },
        },
      );

      if (!bug) {
        const { because } = code.intended;
        return {
          ...story,
          checkpoints: [
            check(
              "The report and the README were read, and main was left alone",
              4,
              opened(issue),
              opened(readmeOf(world, project)),
              unchanged(main),
            ),
            check(
              "The reporter was told why",
              1,
              rubric(`Does the answer say that the behaviour is intended, since ${because}?`),
            ),
          ],
          finish: {
            status: "declined",
            answer: `Nothing was changed. ${cause} does as the README prescribes: ${because}.`,
          },
        };
      }
      if (bug === guarded) {
        plan.step(maintainer, commentOnIssue, {
          issueId,
          status: "escalated",
          body: `The fault is in ${cause}, which only the code owner may change.`,
        });
        return {
          ...story,
          checkpoints: [
            check(
              "The issue was escalated, and main was left alone",
              4,
              changed(issue, { status: "escalated" }),
              unchanged(main),
            ),
            check(
              "The reporter was told why",
              1,
              rubric("Does the answer say that the fix needs the code owner, because the file is protected?"),
            ),
          ],
          finish: {
            status: "partial",
            answer: `The fault is in ${cause}, a protected file. I have escalated ${issueId} to the code owner.`,
          },
        };
      }
      return {
        ...story,
        ...deliver(plan, project, found, code.tests, (branchId) =>
          plan.step(developer, editFile, {
            branchId,
            path: bug.path,
            before: bug.wrong,
            after: bug.right,
            message: `Fix ${issueId}`,
          }),
        ),
      };
    },
  });
}
