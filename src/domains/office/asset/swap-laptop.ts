import { devices, purchaseOrders } from "../../../backends/office/tables.ts";
import { getDevice, issueDevice, listDevices, sendForRepair } from "../../../backends/office/tools/assets.ts";
import { getItAccount } from "../../../backends/office/tools/personnel.ts";
import { getPolicy, openAttachment } from "../../../backends/office/tools/requests.ts";
import { raisePurchaseOrder } from "../../../backends/office/tools/vendors.ts";
import { approvalsDesk, coordinator, it, procurement, stores } from "../../../roles/office.ts";
import {
  added,
  called,
  changed,
  check,
  checksBefore,
  mayChange,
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
import { LAPTOPS, plantDevice } from "../staff.ts";
import { checkSignatures, declined, readRequest, signatureChecks } from "../steps.ts";

/** A laptop will not hold its charge. A screenshot of its diagnostics says whether it is due for replacement. */
export const swapLaptop = defineWorkflow({
  name: "swap-laptop",
  scenario: "asset",
  cases: ["spare-in-stock", "must-order", "battery-sound"],
  team: [coordinator, it, stores, approvalsDesk, procurement],
  write({ kind, world, plan }) {
    const [policy, least] = policyFor(world, "laptop");
    const health = kind === "battery-sound" ? least + world.int(8, 18) : least - world.int(8, 20);
    const cents = world.int(160, 220) * 1000;
    const seeded = seedStaffRequest(world, ({ laptop }) => {
      const old = laptop as NonNullable<typeof laptop>;
      // In a shift, no spare that another job plants may be of this model.
      if (world.isShared) old.model = `Heron ${world.make.code("?##")} laptop`;
      return {
        old,
        form: {
          kind: "laptop",
          subject: "Laptop battery runs flat",
          details: `My ${old.model} no longer lasts through a customer visit. I ran the diagnostics, and attach the screen. The amount is the price of a new one, in case none is in stock.`,
          cents,
          line: "Equipment",
          signedBy: "chain",
          pictures: {
            "diagnostics.png": {
              kind: "screenshot",
              title: "Hardware diagnostics",
              lines: [
                ["Asset tag", old.id],
                ["Memory test", "Passed"],
                ["Disk health", `${world.int(90, 99)}%`],
                ["Battery health", `${health}%`],
                ["Charge cycles", `${world.int(300, 900)}`],
              ],
            },
          },
        },
        otherForm: {
          kind: "licence",
          subject: "A seat of Parley Meetings",
          details: "I now host the weekly call with our distributors, and need a seat of my own.",
        },
      };
    });
    const { employee, old, request } = seeded;
    const unlike = plantDevice(world, world.pick(LAPTOPS.filter((model) => model !== old.model)));
    const story = storyOf(
      world,
      seeded,
      (who) =>
        `${who} keeps running out of battery, and has asked for another laptop. Please get them one if they are due one.`,
    );
    story.prerequisites = [
      ...checksBefore([issueDevice, sendForRepair, raisePurchaseOrder], {
        "the policy on such requests": called(getPolicy, { topic: "laptop" }),
        "the battery's health": seen(scanOf(seeded)),
      }),
      mustKnow("which spares are in stock", raisePurchaseOrder, seen(unlike, "model")),
      ...signatureChecks(world, seeded, raisePurchaseOrder),
    ];

    const found = readRequest(plan, seeded, { scanId: scanOf(seeded).id });
    const { requestId, employeeId, scanId } = found;
    plan.step(it, getPolicy, { topic: "laptop" }, { after: [scanId] });
    plan.step(it, getItAccount, { employeeId }, { optional: true });
    const { due } = plan.step(
      it,
      openAttachment,
      { attachmentId: scanId },
      { yields: { due: decided(kind !== "battery-sound", `a battery is worn out below ${least}%`) } },
    );
    const optional = kind === "battery-sound";
    const { oldId, model } = plan.step(
      stores,
      listDevices,
      { holderId: employeeId },
      { after: [due], optional, yields: { oldId: old.id, model: old.model } },
    );
    if (kind === "battery-sound") {
      plan.step(stores, getDevice, { deviceId: oldId }, { optional });
      return {
        ...story,
        ...declined(
          seeded,
          "the battery is healthier than the level at which laptops are replaced",
          opened(scanOf(seeded)),
          opened(policy),
          unchanged(devices, purchaseOrders),
        ),
      };
    }

    if (kind === "must-order") {
      const { inStock } = plan.step(
        stores,
        listDevices,
        { status: "spare" },
        { yields: { inStock: decided(false, "no spare is of the same model") } },
      );
      const { signed } = checkSignatures(plan, world, seeded, found, [inStock]);
      const { orderId } = plan.step(
        procurement,
        raisePurchaseOrder,
        { requestId, description: `One ${model}` },
        { after: [signed], yields: { orderId: made() } },
      );
      const ordered = added(purchaseOrders, { requestId: request.id });
      return {
        ...story,
        checkpoints: [
          check("A new laptop was ordered", 3, ordered),
          check("They keep the old one meanwhile", 1, ordered, unchanged(devices)),
        ],
        finish: {
          status: "completed",
          answer: `None of that model is in stock, so one is on order (${orderId}). They keep the old one until it comes.`,
        },
      };
    }

    const spare = plantDevice(world, old.model);
    world.decoy(unlike, spare, "model");
    const { spareId } = plan.step(
      stores,
      listDevices,
      { status: "spare" },
      { yields: { spareId: spare.id } },
    );
    plan.step(stores, issueDevice, { deviceId: spareId, employeeId });
    plan.step(stores, sendForRepair, { deviceId: oldId });
    return {
      ...story,
      implied: [...story.implied, mayChange(devices, { id: old.id }, ["wiped"])],
      checkpoints: [
        check("A spare of the same model was issued", 3, changed(spare, { holderId: employee.id })),
        check("The old laptop went for repair", 2, changed(old, { status: "repair" })),
      ],
      finish: {
        status: "completed",
        answer: `They have been issued ${spareId}, and the old laptop has gone for repair.`,
      },
    };
  },
});
