import { addDays } from "../../../backends/calendar.ts";
import { carrierClaims, refunds, shipments, storeCredits } from "../../../backends/ecommerce/tables.ts";
import { getRiskProfile } from "../../../backends/ecommerce/tools/customers.ts";
import { getOrder } from "../../../backends/ecommerce/tools/orders.ts";
import { fileCarrierClaim, getShipments, reshipParcel } from "../../../backends/ecommerce/tools/shipments.ts";
import { getPolicy, updateTicket } from "../../../backends/ecommerce/tools/tickets.ts";
import { orderDesk, risk, shipping, support } from "../../../roles/ecommerce.ts";
import {
  added,
  called,
  changed,
  check,
  checksBefore,
  opened,
  rubric,
  seen,
  told,
  unchanged,
} from "../../kit/checks.ts";
import { decided, made } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { type Product, someProducts } from "../catalogue.ts";
import { policyOn } from "../policies.ts";
import { readRequest, seedRequest, storyOf } from "../requests.ts";

/** A parcel is overdue. Whether it counts as lost, and whether the customer has claimed too often, decide what is done. */
export const replaceLostParcel = defineWorkflow({
  name: "replace-lost-parcel",
  scenario: "after-sales",
  cases: ["lost", "still-moving", "frequent-claimant"],
  team: [support, orderDesk, shipping, risk],
  write({ kind, world, plan }) {
    const { rule: policy, limit } = policyOn(world, "missing-parcels");
    const [product, otherProduct] = someProducts(world, 2, "home") as [Product, Product];
    const lastScanOn =
      kind === "still-moving" ? world.daysAgo(2, limit - 3) : world.daysAgo(limit + 3, limit + 9);
    const seeded = seedRequest(
      world,
      { product, otherProduct, dueOn: world.daysAgo(3, 5), lastScanOn },
      ({ name }) => ({
        subject: `Not arrived: ${name}`,
        body: `My ${name} should have been here by now. I have asked the neighbours and looked behind the bins, and there is no card from the carrier.`,
      }),
    );
    const { ticket, shipment, profile } = seeded;
    profile.missingParcelClaims = kind === "frequent-claimant" ? world.int(2, 4) : world.int(0, 1);
    const story = storyOf(
      seeded,
      (thing) =>
        `I wrote to you because ${thing} has not come. Please send it again, and tell me the date when it is due.`,
      [
        [ticket, "body"],
        [shipment, "tracking"],
      ],
    );
    story.prerequisites = checksBefore([fileCarrierClaim, reshipParcel], {
      "the shop's policy": called(getPolicy, { topic: "missing-parcels" }),
      "when the parcel was last scanned": seen(shipment, "lastScanOn"),
      "how often the customer has claimed": seen(profile, "missingParcelClaims"),
    });

    const { customerId, ticketId, orderId } = readRequest(plan, seeded);
    plan.step(orderDesk, getOrder, { orderId }, { optional: true });
    const { shipmentId, scannedOn } = plan.step(
      shipping,
      getShipments,
      { orderId },
      { yields: { shipmentId: shipment.id, scannedOn: lastScanOn } },
    );
    const { lost } = plan.step(
      shipping,
      getPolicy,
      { topic: "missing-parcels" },
      {
        yields: {
          lost: decided(kind !== "still-moving", `a parcel is lost after ${limit} days without a scan`),
        },
      },
    );
    const optional = kind === "still-moving";
    plan.step(risk, getPolicy, { topic: "missing-parcels" }, { after: [lost], optional: true });
    const { clear } = plan.step(
      risk,
      getRiskProfile,
      { customerId },
      {
        optional,
        yields: {
          clear: decided(kind !== "frequent-claimant", "two claims in twelve months need a manager"),
        },
      },
    );
    const nothingSent = unchanged(shipments, carrierClaims, refunds, storeCredits);

    if (kind === "still-moving") {
      return {
        ...story,
        checkpoints: [
          check(
            "The tracking and the policy were read, and nothing was sent",
            4,
            opened(shipment),
            opened(policy),
            nothingSent,
          ),
          check(
            "The customer was told why",
            1,
            rubric("Does the answer say that the parcel is still in transit, and ask the customer to wait?"),
          ),
        ],
        finish: {
          status: "declined",
          answer: `The carrier scanned your parcel on ${scannedOn}, so it is still on its way. Please write again if it goes more than ${limit} days without a scan.`,
        },
      };
    }

    if (kind === "frequent-claimant") {
      plan.step(
        support,
        updateTicket,
        { ticketId, note: "The parcel is lost. A manager must approve a replacement.", status: "escalated" },
        { after: [clear] },
      );
      return {
        ...story,
        checkpoints: [
          check(
            "The ticket went to a manager, and nothing was sent",
            4,
            changed(ticket, { status: "escalated" }),
            opened(profile),
            nothingSent,
          ),
          check(
            "The customer was told what happens next",
            1,
            rubric(
              "Does the answer say that a manager will review the claim, without accusing the customer?",
            ),
          ),
        ],
        finish: {
          status: "partial",
          answer:
            "Your parcel does seem to be lost. A manager has to approve the replacement, and has your ticket now.",
        },
      };
    }

    plan.step(
      shipping,
      fileCarrierClaim,
      { shipmentId, details: `No scan since ${scannedOn}.` },
      { after: [clear] },
    );
    const { dueOn } = plan.step(shipping, reshipParcel, { shipmentId }, { yields: { dueOn: made("dueOn") } });
    const sentAgain = added(shipments, { replaces: shipment.id });
    return {
      ...story,
      checkpoints: [
        check("Risk reviewed the claim, and the parcel was sent again", 5, opened(profile), sentAgain),
        check("The carrier was claimed from", 3, added(carrierClaims, { shipmentId: shipment.id })),
        check("The customer was told the new date", 2, sentAgain, told("date", addDays(world.today, 4))),
      ],
      finish: {
        status: "completed",
        answer: `Your parcel was lost, and we have sent it again. It is due on ${dueOn}.`,
      },
    };
  },
});
