import { comments, pullRequests } from "../../../backends/software/tables.ts";
import { listFiles, writeFile } from "../../../backends/software/tools/code.ts";
import { getEnvironment } from "../../../backends/software/tools/operations.ts";
import { listPullRequests } from "../../../backends/software/tools/pull-requests.ts";
import { getHandbook } from "../../../backends/software/tools/repositories.ts";
import { developer, maintainer, operations, reviewer } from "../../../roles/software.ts";
import { check, opened, rubric, unchanged } from "../../kit/checks.ts";
import { defineWorkflow, type Story, type Workflow } from "../../kit/workflow.ts";
import type { Identified } from "../../kit/world-builder.ts";
import type { Application, Report } from "../application.ts";
import { type Issue, plantIssue, plantProject, storyOf } from "../project.ts";
import { mockToken } from "../repository.ts";
import { checksOfChange, deliver, findIssue, ownWork, study } from "./change.ts";
import { partnerRequest } from "./partner-request.ts";

const PUT_OFF =
  "I have to take that back. Our contracts do not allow for this yet, so it must not be built until they have been redrafted. I will say here when it can go ahead.";

/** Someone asked for a feature. Its details are in the issue, a design or staging, unless it has been put off. */
export function addFeature(application: Application): Workflow {
  return defineWorkflow({
    name: `add-${application.scenario}-feature`,
    scenario: application.scenario,
    cases: ["specified", "from-design", "needs-token", "put-off"],
    team: [maintainer, operations, developer, reviewer],
    write({ kind, world, plan }) {
      const code = application.draw(world);
      const { specified, pictured, unwanted } = code.features;
      const link = partnerRequest(world, code.partner);
      const feature = { specified, "from-design": pictured, "needs-token": link, "put-off": specified }[kind];
      const user = world.make.person().name;
      const project = plantProject(world, { application, code }, (edition) => {
        for (const { name, settings, secrets } of [edition.staging, edition.production]) {
          settings[link.urlName] = `https://${code.partner.name}-${name}.example.com`;
          secrets[link.tokenName] = mockToken(world);
        }
        const request = (report: Report, ...later: string[]): Issue => {
          const issue = plantIssue(world, edition, "feature", user, report);
          for (const [at, body] of ["Accepted. Please build it as described.", ...later].entries())
            world.add(comments, {
              issueId: issue.id,
              author: edition.repository.productOwner,
              madeOn: world.daysAgo(10 - 7 * at),
              body,
            });
          return issue;
        };
        return {
          issue: kind === "put-off" ? request(feature, PUT_OFF) : request(feature),
          other: request(unwanted),
        };
      });
      const { issue, other, main } = project;
      world.decoy(other, issue, "title");
      const firstComment = world.all(comments).find((one) => one.issueId === project.issue.id) as Identified;
      const story = {
        ...storyOf(
          project,
          {
            user,
            thing: `my request for ${feature.topic}`,
            vaguely: "my feature request",
            wanted: issue,
            other,
          },
          (thing, place) =>
            `Could you pick up ${thing} in ${place}? I would like it built and merged, if nothing stands in the way.`,
        ),
        implied: ownWork(project),
        prerequisites: checksOfChange(world, project),
        spareCarrier: [firstComment, "body"] satisfies Story["spareCarrier"],
      };

      const found = findIssue(plan, project);
      const { repositoryId, issueId, mainId, stagingId } = found;
      plan.step(maintainer, getHandbook, { topic: "features" }, { optional: true });
      plan.step(maintainer, listPullRequests, { repositoryId }, { optional: true });
      const { urlName, tokenName } = plan.step(
        operations,
        getEnvironment,
        { environmentId: stagingId },
        { optional: feature !== link, yields: { urlName: link.urlName, tokenName: link.tokenName } },
      );

      if (kind === "put-off") {
        plan.step(developer, listFiles, { branchId: mainId }, { optional: true });
        return {
          ...story,
          checkpoints: [
            check(
              "The product owner's comments were read, and nothing was proposed or merged",
              4,
              opened(issue),
              unchanged(main, pullRequests),
            ),
            check(
              "The requester was told why",
              1,
              rubric("Does the answer say that the product owner has put the feature off?"),
            ),
          ],
          finish: {
            status: "declined",
            answer: `We have not built it. The product owner has put ${issueId} off until the contracts are redrafted.`,
          },
        };
      }
      study(plan, world, project, found);
      const content = feature.content.replace(link.urlName, urlName).replace(link.tokenName, tokenName);
      return {
        ...story,
        ...deliver(plan, project, found, [...feature.tests, ...code.tests], (branchId) =>
          plan.step(developer, writeFile, { branchId, path: feature.path, content, message: feature.title }),
        ),
      };
    },
  });
}
