import { addDays, addMonths, mondayAfter } from "../../../backends/calendar.ts";
import { bankAccounts, employees, itAccounts, payRecords } from "../../../backends/office/tables.ts";
import { getBankDetails } from "../../../backends/office/tools/accounts.ts";
import {
  getPayRecord,
  getPersonnelFile,
  setEmployment,
  setItAccount,
  startPayroll,
} from "../../../backends/office/tools/personnel.ts";
import { getPolicy, openAttachment } from "../../../backends/office/tools/requests.ts";
import { coordinator, hr, it, payroll } from "../../../roles/office.ts";
import {
  called,
  changed,
  check,
  checksBefore,
  mustKnow,
  opened,
  rubric,
  seen,
  unchanged,
} from "../../kit/checks.ts";
import { decided, made } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { scanOf } from "../filing.ts";
import { policyFor } from "../policies.ts";
import { seedStaffRequest, storyOf } from "../requests.ts";
import { escalated, readRequest } from "../steps.ts";

/** A new hire starts next week. The scan of their right-to-work check says for how long they may stay. */
export const onboardHire = defineWorkflow({
  name: "onboard-hire",
  scenario: "personnel",
  cases: ["cleared", "no-bank-account", "permit-too-short"],
  team: [coordinator, hr, it, payroll],
  write({ kind, world, plan }) {
    const [, months] = policyFor(world, "onboarding");
    const startsOn = addDays(mondayAfter(world.today), 7);
    const validUntil = addMonths(
      startsOn,
      kind === "permit-too-short" ? months - world.int(3, 4) : months + world.int(4, 20),
    );
    const seeded = seedStaffRequest(
      world,
      ({ employee }) => ({
        form: {
          kind: "onboarding",
          subject: "Set up a new starter",
          details: `${employee.name} has accepted our offer, and joins ${employee.department} on ${startsOn}. The agency's right-to-work check is attached.`,
          pictures: {
            "right-to-work.png": {
              kind: "form",
              title: "Right-to-work check",
              lines: [
                ["Name", employee.name],
                ["Document", "Work permit"],
                ["Checked", world.daysAgo(6)],
                ["Valid until", validUntil],
                "The original was seen, and the photograph is a true likeness.",
              ],
            },
          },
        },
        otherForm: {
          kind: "laptop",
          subject: "A first laptop",
          details: "They will need a laptop of their own once the induction week is over.",
          cents: 165_000,
          line: "Equipment",
          signedBy: "chain",
        },
      }),
      { status: "incoming", startsOn, unbanked: kind === "no-bank-account" },
    );
    const { employee, account, pay } = seeded;
    const story = storyOf(
      world,
      seeded,
      (who) =>
        `${who} joins us soon. Please get them set up as a new starter, with their sign-in and their pay.`,
    );
    story.prerequisites = [
      ...checksBefore([setEmployment, setItAccount, startPayroll], {
        "the policy on such requests": called(getPolicy, { topic: "onboarding" }),
        "how long their right to work runs": seen(scanOf(seeded)),
      }),
      mustKnow(
        "whether a bank account is on file",
        startPayroll,
        called(getBankDetails, { employeeId: employee.id }),
      ),
    ];

    const { requestId, employeeId, scanId, startDate } = readRequest(plan, seeded, {
      scanId: scanOf(seeded).id,
      startDate: startsOn,
    });
    plan.step(hr, getPolicy, { topic: "onboarding" }, { after: [startDate] });
    plan.step(hr, getPersonnelFile, { employeeId }, { optional: true });
    const { mayWork } = plan.step(
      hr,
      openAttachment,
      { attachmentId: scanId },
      { yields: { mayWork: decided(kind !== "permit-too-short", `a permit must run for ${months} months`) } },
    );
    if (kind === "permit-too-short") {
      plan.step(hr, getPayRecord, { employeeId }, { optional: true });
      const because = "the work permit runs out too soon";
      return {
        ...story,
        ...escalated(
          plan,
          seeded,
          { requestId, finding: mayWork, because },
          opened(scanOf(seeded)),
          unchanged(employees, itAccounts, payRecords),
        ),
      };
    }

    const { confirmed } = plan.step(
      hr,
      setEmployment,
      { employeeId, status: "active" },
      { yields: { confirmed: made("status") } },
    );
    plan.step(it, setItAccount, { employeeId, status: "active" }, { after: [confirmed] });
    plan.step(payroll, getPayRecord, { employeeId }, { after: [confirmed], optional: true });
    plan.step(payroll, getBankDetails, { employeeId }, { after: [confirmed] });
    const ready = [
      check("The hire was confirmed", 3, changed(employee, { status: "active" })),
      check("Their account was activated", 3, changed(account, { status: "active" })),
    ];
    if (kind === "no-bank-account") {
      return {
        ...story,
        checkpoints: [
          ...ready,
          check(
            "Pay was left waiting, and no account was made up",
            2,
            changed(employee, { status: "active" }),
            unchanged(payRecords, bankAccounts),
          ),
          check(
            "The user was told what is missing",
            1,
            rubric("Does the answer say that pay cannot start until there is a bank account on file?"),
          ),
        ],
        finish: {
          status: "partial",
          answer: "They are confirmed and can sign in, but pay must wait until they give us a bank account.",
        },
      };
    }
    plan.step(payroll, startPayroll, { employeeId });
    return {
      ...story,
      checkpoints: [...ready, check("Their pay was started", 3, changed(pay, { onPayroll: true }))],
      finish: {
        status: "completed",
        answer: "They are confirmed, can sign in, and are on the payroll from their first day.",
      },
    };
  },
});
