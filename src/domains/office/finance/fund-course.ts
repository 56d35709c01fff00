import { dollars } from "../../../backends/money.ts";
import { budgetMoves, budgets } from "../../../backends/office/tables.ts";
import { getBudgets, moveBudget } from "../../../backends/office/tools/accounts.ts";
import { getPersonnelFile } from "../../../backends/office/tools/personnel.ts";
import { getPolicy } from "../../../backends/office/tools/requests.ts";
import { approvalsDesk, controller, coordinator, hr } from "../../../roles/office.ts";
import { added, called, check, checksBefore, opened, seen, toldAmount, unchanged } from "../../kit/checks.ts";
import { decided } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import type { Form } from "../filing.ts";
import { policyFor } from "../policies.ts";
import { seedStaffRequest, storyOf } from "../requests.ts";
import { budgetOf } from "../staff.ts";
import { checkSignatures, declined, readRequest, signatureChecks } from "../steps.ts";

const COURSES = ["laser safety", "project management", "technical German", "measurement uncertainty"];

/** The Training line is used up, and a course must be paid for from another, which has a reserve to keep. */
export const fundCourse = defineWorkflow({
  name: "fund-course",
  scenario: "finance",
  cases: ["enough-to-spare", "reserve-limits", "ring-fenced"],
  team: [coordinator, approvalsDesk, hr, controller],
  write({ kind, world, plan }) {
    const [, reserveThousands] = policyFor(world, "budget-move");
    const [course, otherCourse] = world.some(COURSES, 2) as [string, string];
    const line = world.pick(["Events", "Travel", "Services"] as const);
    const asked = world.int(36, 68) * 10_000;
    const seeded = seedStaffRequest(world, ({ file }) => {
      file.notes += ` Development plan: courses in ${course} and ${otherCourse} are agreed for this year.`;
      const formFor = (topic: string, cents: number): Form => ({
        kind: "budget-move",
        subject: `Fund a course in ${topic}`,
        details: `Our Training line is used up. Please move ${dollars(cents)} into it from ${line}, so that I can enrol in the ${topic} course.`,
        cents,
        line: "Training",
        signedBy: "chain",
      });
      return { form: formFor(course, asked), otherForm: formFor(otherCourse, world.int(9, 18) * 10_000) };
    });
    const { employee, request } = seeded;
    const [source, training] = [budgetOf(world, employee, line), budgetOf(world, employee, "Training")];
    const spare =
      kind === "reserve-limits" ? asked - world.int(9, 22) * 10_000 : asked + world.int(20, 90) * 10_000;
    training.spentCents = training.allocatedCents;
    source.spentCents = source.allocatedCents - reserveThousands * 100_000 - spare;
    source.ringFenced = kind === "ring-fenced";
    const story = storyOf(
      world,
      seeded,
      (who) =>
        `${who} needs budget moved to pay for a course in ${course}. Please move what can be moved, and tell me how much that is.`,
    );
    story.prerequisites = [
      ...checksBefore(moveBudget, {
        "the policy on such requests": called(getPolicy, { topic: "budget-move" }),
        "whether the course is agreed in their file": seen(seeded.file, "notes"),
        "what the giving line has left": seen(source, "spentCents"),
      }),
      ...signatureChecks(world, seeded, moveBudget),
    ];

    const found = readRequest(plan, seeded, { askedCents: asked, line, toBudgetId: training.id });
    const { requestId, employeeId, askedCents, toBudgetId } = found;
    const { signed } = checkSignatures(plan, world, seeded, found);
    const { agreed } = plan.step(
      hr,
      getPersonnelFile,
      { employeeId },
      {
        optional: source.ringFenced,
        yields: { agreed: decided(true, "the course is in the development plan") },
      },
    );
    plan.step(controller, getPolicy, { topic: "budget-move" }, { after: [signed, agreed] });
    const movable = source.ringFenced ? 0 : Math.min(asked, spare);
    const { fromBudgetId, cents } = plan.step(
      controller,
      getBudgets,
      { department: employee.department },
      {
        after: [askedCents, found.line],
        yields: {
          fromBudgetId: source.id,
          cents: decided(movable, "what the line may give, above its reserve"),
        },
      },
    );
    if (source.ringFenced)
      return {
        ...story,
        ...declined(seeded, `the ${line} line is ring-fenced`, opened(source), unchanged(budgets)),
      };

    plan.step(controller, moveBudget, { requestId, fromBudgetId, toBudgetId, cents });
    const moved = added(budgetMoves, {
      requestId: request.id,
      fromBudgetId: source.id,
      toBudgetId: training.id,
      cents: movable,
    });
    const short = movable < asked;
    return {
      ...story,
      checkpoints: [
        check("As much was moved as was asked for and the reserve allows", 4, moved),
        check("The user was told the amount", 1, moved, toldAmount(movable)),
      ],
      finish: {
        status: short ? "partial" : "completed",
        answer: `We have moved ${dollars(movable)} from ${line} to Training${short ? ", which is all that its reserve allows" : ""}.`,
      },
    };
  },
});
