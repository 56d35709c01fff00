import { addDays, mondayAfter } from "../../../backends/calendar.ts";
import { employees, itAccounts, payAdjustments } from "../../../backends/office/tables.ts";
import {
  adjustPay,
  getItAccount,
  getPayRecord,
  getPersonnelFile,
  setEmployment,
  setItAccount,
} from "../../../backends/office/tools/personnel.ts";
import { getPolicy, openAttachment } from "../../../backends/office/tools/requests.ts";
import { coordinator, hr, it, payroll } from "../../../roles/office.ts";
import {
  added,
  called,
  changed,
  check,
  checksBefore,
  mustKnow,
  opened,
  seen,
  unchanged,
} from "../../kit/checks.ts";
import { decided, made } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { scanOf } from "../filing.ts";
import { policyFor } from "../policies.ts";
import { seedStaffRequest, storyOf } from "../requests.ts";
import { declined, readRequest } from "../steps.ts";

/** Someone has resigned. The signed form, a picture, gives their last day, and HR's file says whether their mail must be kept. */
export const offboardLeaver = defineWorkflow({
  name: "offboard-leaver",
  scenario: "personnel",
  cases: ["has-left", "legal-hold", "still-working"],
  team: [coordinator, hr, payroll, it],
  write({ kind, world, plan }) {
    const [, mostDays] = policyFor(world, "offboarding");
    const lastDay = addDays(mondayAfter(world.today), kind === "still-working" ? 18 : -10);
    const seeded = seedStaffRequest(world, ({ employee }) => ({
      form: {
        kind: "offboarding",
        subject: "Close out a leaver",
        details: `${employee.name} has resigned to go back to university. The last day was changed more than once, so please go by the signed form.`,
        pictures: {
          "leavers-form.png": {
            kind: "form",
            title: "Leaver's form",
            lines: [
              ["Employee", employee.name],
              ["Department", employee.department],
              ["Notice given", world.daysAgo(35, 45)],
              ["Last working day", lastDay],
              "Signed by the employee and their manager.",
            ],
          },
        },
      },
      otherForm: {
        kind: "expense",
        subject: "Mileage for customer visits",
        details: "Three round trips to the test lab in my own car.",
        cents: world.make.cents(90, 200),
        line: "Travel",
        signedBy: "chain",
      },
    }));
    const { employee, file, account } = seeded;
    const held = kind === "legal-hold";
    file.leaveDaysLeft = held ? mostDays + world.int(3, 8) : world.int(2, mostDays - 2);
    file.notes += ` Their mail and files were put under a legal hold on ${world.daysAgo(200, 300)}, for a warranty dispute. ${held ? "The hold is still in force." : `Counsel lifted the hold on ${world.daysAgo(60, 120)}.`}`;
    const story = storyOf(
      world,
      seeded,
      (who) =>
        `${who} has resigned. Please close them out: their employment, their sign-in, and any leave that we owe them.`,
    );
    story.prerequisites = [
      ...checksBefore([setEmployment, setItAccount, adjustPay], {
        "the policy on such requests": called(getPolicy, { topic: "offboarding" }),
        "the last working day on the signed form": seen(scanOf(seeded)),
      }),
      mustKnow(
        "whether a legal hold is in force",
        called(setItAccount, { status: "deleted" }),
        seen(file, "notes"),
      ),
      mustKnow("how much leave is unused", adjustPay, seen(file, "leaveDaysLeft")),
    ];

    const { employeeId, scanId } = readRequest(plan, seeded, { scanId: scanOf(seeded).id });
    plan.step(hr, getPolicy, { topic: "offboarding" }, { after: [employeeId] });
    const { gone } = plan.step(
      hr,
      openAttachment,
      { attachmentId: scanId },
      { yields: { gone: decided(kind !== "still-working", "the last working day must have passed") } },
    );
    if (kind === "still-working") {
      plan.step(hr, getPersonnelFile, { employeeId }, { optional: true });
      plan.step(payroll, getPayRecord, { employeeId }, { after: [gone], optional: true });
      plan.step(it, getItAccount, { employeeId }, { after: [gone], optional: true });
      return {
        ...story,
        ...declined(
          seeded,
          "their last working day is still to come",
          opened(scanOf(seeded)),
          unchanged(employees, itAccounts, payAdjustments),
        ),
      };
    }

    const [owed, closed] = [Math.min(file.leaveDaysLeft, mostDays), held ? "suspended" : "deleted"];
    const { days, status } = plan.step(
      hr,
      getPersonnelFile,
      { employeeId },
      {
        yields: {
          days: decided(owed, `unused leave, up to ${mostDays} days`),
          status: decided(closed, "an account under a legal hold is kept"),
        },
      },
    );
    const { recorded } = plan.step(
      hr,
      setEmployment,
      { employeeId, status: "left" },
      { yields: { recorded: made("status") } },
    );
    plan.step(payroll, getPayRecord, { employeeId }, { after: [recorded], optional: true });
    plan.step(payroll, adjustPay, { employeeId, kind: "leave-payout", days }, { after: [recorded] });
    plan.step(it, setItAccount, { employeeId, status }, { after: [recorded] });
    return {
      ...story,
      checkpoints: [
        check("They were recorded as having left", 2, changed(employee, { status: "left" })),
        check(
          "Their unused leave was paid out, within the cap",
          3,
          added(payAdjustments, { employeeId: employee.id, kind: "leave-payout", days: owed }),
        ),
        check(`Their sign-in account ended up ${closed}`, 4, changed(account, { status: closed })),
      ],
      finish: {
        status: "completed",
        answer: `They are recorded as having left, ${days} days of leave will be paid out, and their account is ${status}.`,
      },
    };
  },
});
