import { addDays, mondayAfter } from "../../../backends/calendar.ts";
import { absences, payAdjustments } from "../../../backends/office/tables.ts";
import {
  adjustPay,
  bookLeave,
  getPayRecord,
  getPersonnelFile,
  listAbsences,
} from "../../../backends/office/tools/personnel.ts";
import { getPolicy } from "../../../backends/office/tools/requests.ts";
import { approvalsDesk, coordinator, hr, payroll } from "../../../roles/office.ts";
import { added, called, check, checksBefore, opened, unchanged } from "../../kit/checks.ts";
import { decided } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { policyFor } from "../policies.ts";
import { seedStaffRequest, storyOf } from "../requests.ts";
import { hire } from "../staff.ts";
import { checkSignatures, declined, readRequest, signatureChecks } from "../steps.ts";

/** Two weeks off. The department's calendar decides whether, and the balance how much of it is paid. */
export const grantLeave = defineWorkflow({
  name: "grant-leave",
  scenario: "personnel",
  cases: ["all-paid", "partly-unpaid", "team-short"],
  team: [coordinator, approvalsDesk, hr, payroll],
  write({ kind, world, plan }) {
    const [policy, tooMany] = policyFor(world, "leave");
    // In a shift, these weeks come after all the leave that other jobs turn on.
    const taken = world.isShared ? world.all(absences).map(({ firstDay }) => addDays(firstDay, 21)) : [];
    const first = mondayAfter([world.daysAhead(14, 30), ...taken].sort().at(-1) as string);
    const [last, later] = [addDays(first, 11), addDays(first, 56)];
    const workingDays = 10;
    const seeded = seedStaffRequest(world, () => ({
      form: {
        kind: "leave",
        subject: "Leave for a family wedding",
        details: `My sister is getting married abroad. I would like to be away from Monday ${first} to Friday ${last}, ten working days, unpaid if my balance runs out.`,
        signedBy: "chain",
      },
      otherForm: {
        kind: "leave",
        subject: "Leave to move house",
        details: `I get the keys on ${later}, and would like that day and the next off.`,
        signedBy: "chain",
      },
    }));
    const { employee, file } = seeded;
    file.leaveDaysLeft = kind === "partly-unpaid" ? world.int(3, 7) : world.int(13, 20);
    // Colleagues who are away during those weeks, and one who is back before them.
    const away = Array.from({ length: kind === "team-short" ? tooMany + 1 : tooMany - 1 }, () => first);
    for (const firstDay of [...away, addDays(first, -7)]) {
      const { id, department } = hire(world, employee.department).employee;
      world.add(absences, {
        employeeId: id,
        department,
        firstDay,
        lastDay: addDays(firstDay, 4),
        paidDays: 5,
      });
    }
    const story = storyOf(
      world,
      seeded,
      (who) =>
        `${who} has asked for leave for a family wedding. Please book it if you can, and sort out whatever it means for their pay.`,
    );
    story.prerequisites = [
      ...checksBefore(bookLeave, {
        "the policy on such requests": called(getPolicy, { topic: "leave" }),
        "who else in the department is away": called(listAbsences, { department: employee.department }),
      }),
      ...signatureChecks(world, seeded, bookLeave),
    ];

    const found = readRequest(plan, seeded, { firstDay: first, lastDay: last });
    const { requestId, employeeId, firstDay, lastDay } = found;
    const { signed } = checkSignatures(plan, world, seeded, found);
    plan.step(hr, getPolicy, { topic: "leave" }, { after: [signed, firstDay, lastDay] });
    plan.step(hr, listAbsences, { department: employee.department });
    if (kind === "team-short") {
      plan.step(hr, getPersonnelFile, { employeeId }, { optional: true });
      return {
        ...story,
        ...declined(
          seeded,
          "too many others in the department are away then",
          opened(policy),
          unchanged(absences, payAdjustments),
        ),
      };
    }

    const paid = Math.min(workingDays, file.leaveDaysLeft);
    const { paidDays } = plan.step(
      hr,
      getPersonnelFile,
      { employeeId },
      { yields: { paidDays: decided(paid, "paid as far as the balance goes") } },
    );
    const { days } = plan.step(
      hr,
      bookLeave,
      { requestId, firstDay, lastDay, paidDays },
      { yields: { days: workingDays - paid } },
    );
    const booked = added(absences, {
      employeeId: employee.id,
      firstDay: first,
      lastDay: last,
      paidDays: paid,
    });
    if (kind === "all-paid") {
      return {
        ...story,
        checkpoints: [
          check("The leave was booked, all of it paid", 3, booked),
          check("Pay was left alone", 1, booked, unchanged(payAdjustments)),
        ],
        finish: {
          status: "completed",
          answer: `The leave is booked from ${firstDay} to ${lastDay}, on full pay.`,
        },
      };
    }
    plan.step(payroll, getPayRecord, { employeeId }, { after: [days], optional: true });
    plan.step(payroll, adjustPay, { employeeId, kind: "unpaid-leave", days });
    return {
      ...story,
      checkpoints: [
        check("The leave was booked, paid as far as the balance went", 3, booked),
        check(
          "The other days were deducted from pay",
          2,
          added(payAdjustments, { employeeId: employee.id, kind: "unpaid-leave", days: workingDays - paid }),
        ),
      ],
      finish: {
        status: "completed",
        answer: `The leave is booked from ${firstDay} to ${lastDay}, and ${days} days of it are unpaid.`,
      },
    };
  },
});
