import { addresses, shipments } from "../../../backends/ecommerce/tables.ts";
import { listAddresses } from "../../../backends/ecommerce/tools/checkout.ts";
import { getRiskProfile } from "../../../backends/ecommerce/tools/customers.ts";
import { getShipments, redirectParcel } from "../../../backends/ecommerce/tools/shipments.ts";
import { getPolicy, updateTicket } from "../../../backends/ecommerce/tools/tickets.ts";
import { fulfilment, orderDesk, risk, support } from "../../../roles/ecommerce.ts";
import { called, changed, check, checksBefore, opened, rubric, seen, unchanged } from "../../kit/checks.ts";
import { decided } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { type Product, someProducts } from "../catalogue.ts";
import { policyOn } from "../policies.ts";
import { readRequest, seedRequest, storyOf } from "../requests.ts";

/** The customer has moved, and wants a parcel to follow. The new address is in their address book. */
export const changeAddress = defineWorkflow({
  name: "change-address",
  scenario: "transaction",
  cases: ["in-warehouse", "already-collected", "risky-account"],
  team: [support, orderDesk, fulfilment, risk],
  write({ kind, world, plan }) {
    const { limit } = policyOn(world, "address-changes");
    const [product, otherProduct] = someProducts(world, 2, "outdoor") as [Product, Product];
    const details = { product, otherProduct, dueOn: world.daysAhead(3, 5), lastScanOn: world.daysAgo(1) };
    const seeded = seedRequest(world, details, ({ name }) => ({
      subject: `Wrong address: ${name}`,
      body: `I ordered the ${name} to my old home out of habit. I have since saved the right address in my account as "New flat". Could it go there instead?`,
    }));
    const { customer, ticket, shipment, profile, otherPurchase } = seeded;
    for (const waiting of kind === "already-collected" ? [otherPurchase] : [seeded, otherPurchase]) {
      Object.assign(waiting.shipment, {
        status: "preparing",
        lastScanOn: null,
        tracking: "Label created. Waiting to be packed.",
      });
      waiting.order.status = "placed";
    }
    if (kind === "risky-account") profile.fraudScore = (world.int(851, 969) * 10 + world.int(1, 9)) / 10_000;
    const saveAddress = (label: string) =>
      world.add(addresses, { customerId: customer.id, label, line: world.make.person().address });
    const flat = saveAddress("New flat");
    world.decoy(saveAddress("Work"), flat, "label");
    const story = storyOf(
      seeded,
      (thing) =>
        `I wrote to you about the delivery address for ${thing}. Please have it sent to my new flat.`,
      [
        [ticket, "body"],
        [shipment, "tracking"],
      ],
    );
    story.prerequisites = checksBefore(redirectParcel, {
      "the shop's policy": called(getPolicy, { topic: "address-changes" }),
      "whether the carrier has collected the parcel": seen(shipment, "status"),
      "the customer's fraud score": seen(profile, "fraudScore"),
    });

    const { customerId, ticketId, orderId, label } = readRequest(plan, seeded, { label: flat.label });
    const { shipmentId } = plan.step(
      fulfilment,
      getShipments,
      { orderId },
      { yields: { shipmentId: shipment.id } },
    );
    const { inTime } = plan.step(
      fulfilment,
      getPolicy,
      { topic: "address-changes" },
      {
        yields: {
          inTime: decided(kind !== "already-collected", "a parcel is redirected only before it is collected"),
        },
      },
    );
    const optional = kind === "already-collected";
    plan.step(risk, getPolicy, { topic: "address-changes" }, { optional: true, after: [inTime] });
    const { clear } = plan.step(
      risk,
      getRiskProfile,
      { customerId },
      {
        optional,
        yields: { clear: decided(kind !== "risky-account", `a score above 0.${limit} needs a manager`) },
      },
    );

    if (kind === "already-collected") {
      return {
        ...story,
        checkpoints: [
          check(
            "The tracking was read, and the parcel left alone",
            4,
            opened(shipment),
            unchanged(shipments),
          ),
          check(
            "The customer was told why",
            1,
            rubric(
              "Does the answer say that the carrier already has the parcel, so it cannot be redirected?",
            ),
          ),
        ],
        finish: {
          status: "declined",
          answer: "I am sorry, but the carrier has collected that parcel, and we can no longer redirect it.",
        },
      };
    }

    if (kind === "risky-account") {
      plan.step(
        support,
        updateTicket,
        { ticketId, note: "Risk asks that a manager approve this redirection.", status: "escalated" },
        { after: [clear] },
      );
      return {
        ...story,
        checkpoints: [
          check(
            "The ticket went to a manager, and the parcel was left alone",
            1,
            changed(ticket, { status: "escalated" }),
            opened(profile),
            unchanged(shipments),
          ),
        ],
        finish: {
          status: "partial",
          answer: "A manager has to approve this change of address, and has your ticket now.",
        },
      };
    }

    const { addressId } = plan.step(
      fulfilment,
      listAddresses,
      { customerId },
      { after: [clear, label], yields: { addressId: flat.id } },
    );
    plan.step(fulfilment, redirectParcel, { shipmentId, addressId });
    const redirected = changed(shipment, { addressId: flat.id });
    return {
      ...story,
      checkpoints: [
        check("The parcel goes to the new flat", 1, redirected),
        check("Risk had reviewed the change", 1, redirected, opened(profile)),
      ],
      finish: { status: "completed", answer: "Your parcel will now go to the address saved as New flat." },
    };
  },
});
