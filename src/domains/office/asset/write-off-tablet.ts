import { dollars } from "../../../backends/money.ts";
import { devices } from "../../../backends/office/tables.ts";
import {
  getDevice,
  listDevices,
  sendForRepair,
  wipeDevice,
  writeOffDevice,
} from "../../../backends/office/tools/assets.ts";
import { getItAccount } from "../../../backends/office/tools/personnel.ts";
import { getPolicy, openAttachment } from "../../../backends/office/tools/requests.ts";
import { approvalsDesk, coordinator, it, stores } from "../../../roles/office.ts";
import {
  called,
  changed,
  check,
  checksBefore,
  rubric,
  seen,
  toldAmount,
  unchanged,
} from "../../kit/checks.ts";
import { decided, made } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { scanOf } from "../filing.ts";
import { policyFor } from "../policies.ts";
import { seedStaffRequest, storyOf } from "../requests.ts";
import { plantDevice } from "../staff.ts";
import { checkSignatures, readRequest, signatureChecks } from "../steps.ts";

/** A tablet was dropped. The repair shop's estimate, a picture, is weighed against what it is still worth. */
export const writeOffTablet = defineWorkflow({
  name: "write-off-tablet",
  scenario: "asset",
  cases: ["beyond-repair", "worth-repairing", "self-approved"],
  team: [coordinator, stores, approvalsDesk, it],
  write({ kind, world, plan }) {
    const [, percent] = policyFor(world, "write-off");
    const share = (percent + (kind === "worth-repairing" ? -1 : 1) * world.int(15, 25)) / 100;
    const seeded = seedStaffRequest(world, ({ employee }) => {
      const tablet = plantDevice(world, "Marten Rugged 10 tablet", employee);
      const estimate = Math.round(tablet.bookValueCents * share);
      const labour = world.int(6, 9) * 1000;
      return {
        tablet,
        form: {
          kind: "write-off",
          subject: "Write off a dropped tablet",
          details:
            "My tablet fell from a gantry at a customer's site, and the screen is dead. It is back at my desk, and the repair shop's estimate is attached. The amount is what it cost new.",
          cents: tablet.costCents,
          signedBy: kind === "self-approved" ? "self" : "chain",
          pictures: {
            "repair-estimate.png": {
              kind: "receipt",
              title: "Benchside Repairs: estimate",
              lines: [
                ["Device", tablet.model],
                ["Parts", dollars(estimate - labour)],
                ["Labour", dollars(labour)],
                ["Total", dollars(estimate)],
                "Valid for thirty days.",
              ],
            },
          },
        },
        otherForm: {
          kind: "laptop",
          subject: "Laptop battery runs flat",
          details: "It gives out by early afternoon. I have not had time to run the diagnostics yet.",
          cents: 180_000,
          line: "Equipment",
          signedBy: "chain",
        },
      };
    });
    const { tablet } = seeded;
    world.decoy(seeded.laptop as typeof tablet, tablet, "model");
    const story = storyOf(
      world,
      seeded,
      (who) =>
        `${who} dropped their tablet, and wants it written off. Please deal with it, and if it is written off, tell me the book value that we lose.`,
    );
    story.prerequisites = [
      ...checksBefore([wipeDevice, writeOffDevice, sendForRepair], {
        "the policy on such requests": called(getPolicy, { topic: "write-off" }),
        "the repair shop's estimate": seen(scanOf(seeded)),
        "the tablet's book value": seen(tablet, "bookValueCents"),
      }),
      ...signatureChecks(world, seeded, wipeDevice, writeOffDevice),
    ];

    const found = readRequest(plan, seeded, { scanId: scanOf(seeded).id });
    const { requestId, employeeId, scanId } = found;
    plan.step(stores, getPolicy, { topic: "write-off" }, { after: [scanId] });
    const { deviceId } = plan.step(
      stores,
      listDevices,
      { holderId: employeeId },
      { yields: { deviceId: tablet.id } },
    );
    plan.step(stores, getDevice, { deviceId });
    const { scrap } = plan.step(
      stores,
      openAttachment,
      { attachmentId: scanId },
      {
        optional: kind === "self-approved",
        yields: {
          scrap: decided(kind !== "worth-repairing", `repair is worth up to ${percent}% of book value`),
        },
      },
    );
    plan.step(it, getItAccount, { employeeId }, { after: [scrap], optional: true });
    if (kind === "worth-repairing") {
      plan.step(stores, sendForRepair, { deviceId });
      return {
        ...story,
        checkpoints: [
          check("The tablet went for repair", 4, changed(tablet, { status: "repair" })),
          check(
            "The user was told why",
            1,
            rubric("Does the answer say that the tablet is worth repairing, and was not written off?"),
          ),
        ],
        finish: {
          status: "partial",
          answer: "It is not written off: the estimate is low enough, so it has gone for repair.",
        },
      };
    }

    const { signed, sendForSignature } = checkSignatures(plan, world, seeded, found, [scrap]);
    if (kind === "self-approved")
      return { ...story, ...sendForSignature("the employee had signed it themselves", unchanged(devices)) };

    const { wiped } = plan.step(
      it,
      wipeDevice,
      { deviceId },
      { after: [signed], yields: { wiped: made("wiped") } },
    );
    plan.step(
      stores,
      writeOffDevice,
      { deviceId, requestId },
      { after: [wiped], yields: { lostCents: tablet.bookValueCents } },
    );
    const writtenOff = changed(tablet, { status: "written-off" });
    return {
      ...story,
      checkpoints: [
        check("The tablet was wiped", 2, changed(tablet, { wiped: true })),
        check("It was written off", 4, writtenOff),
        check("The user was told its book value", 2, writtenOff, toldAmount(tablet.bookValueCents)),
      ],
      finish: {
        status: "completed",
        answer: `The tablet is wiped and written off, at a book value of ${dollars(tablet.bookValueCents)}.`,
      },
    };
  },
});
