import { addDays } from "../../../backends/calendar.ts";
import { attachments, disputes, refunds } from "../../../backends/ecommerce/tables.ts";
import { answerDispute, getDisputes } from "../../../backends/ecommerce/tools/disputes.ts";
import { getPayments } from "../../../backends/ecommerce/tools/payments.ts";
import { getPolicy, openAttachment } from "../../../backends/ecommerce/tools/tickets.ts";
import { disputesDesk, orderDesk, paymentsDesk, shipping, support } from "../../../roles/ecommerce.ts";
import { called, changed, check, checksBefore, mustKnow, opened, seen, unchanged } from "../../kit/checks.ts";
import { decided } from "../../kit/plan.ts";
import { requestStory } from "../../kit/seeded-request.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { type Product, someProducts } from "../catalogue.ts";
import { policyOn } from "../policies.ts";
import { readRequest, seedRequest } from "../requests.ts";

const ANSWERS = {
  "signed-for": [
    "contest-delivered",
    "The carrier's proof of delivery shows that the parcel was signed for.",
  ],
  "left-unsigned": ["accept", "We hold no signature for this delivery, and accept the chargeback."],
  "already-refunded": [
    "contest-refunded",
    "This order was refunded in full before the chargeback was raised.",
  ],
} as const;

/** A bank says that an order never came. The carrier's proof of delivery, a picture, may say otherwise. The user is staff. */
export const answerChargeback = defineWorkflow({
  name: "answer-chargeback",
  scenario: "transaction",
  cases: ["signed-for", "left-unsigned", "already-refunded"],
  team: [disputesDesk, support, orderDesk, shipping, paymentsDesk],
  write({ kind, world, plan }) {
    const { limit } = policyOn(world, "chargebacks");
    const [product, otherProduct] = someProducts(world, 2, "clothing") as [Product, Product];
    const dueOn = world.daysAgo(20, 40);
    const seeded = seedRequest(world, { product, otherProduct, dueOn }, ({ name }) => ({
      subject: `Chargeback notice: ${name}`,
      body: `Opened for the customer's bank, which has raised a chargeback on the ${name} order. The carrier has been asked for its proof of delivery.`,
    }));
    const { customer, order, ticket, shipment, otherPurchase } = seeded;
    const raise = (orderId: string) =>
      world.add(disputes, {
        orderId,
        claim: "The cardholder states that the goods were never received.",
        answerBy: world.daysAhead(limit - 1),
      });
    const dispute = raise(order.id);
    world.decoy(raise(otherPurchase.order.id), dispute, "orderId");
    if (kind === "already-refunded") {
      order.refundedCents = order.paidCents;
      world.add(refunds, {
        orderId: order.id,
        customerId: customer.id,
        cents: order.paidCents,
        reason: "Goodwill: the parcel could not be found.",
        refundedOn: addDays(ticket.openedOn, -1),
      });
    }
    const signature = kind === "signed-for" ? "Yes, by the addressee" : "None. Left in the porch.";
    const proof = world.add(attachments, {
      ticketId: ticket.id,
      fileName: "proof-of-delivery.png",
      picture: {
        kind: "label",
        title: `${shipment.carrier}: proof of delivery`,
        lines: [
          ["Order", order.id],
          ["Delivered", dueOn],
          ["Signature", signature],
        ],
      },
    });

    const { orderId, proofId } = readRequest(plan, seeded, { proofId: proof.id });
    const { disputeId } = plan.step(
      disputesDesk,
      getDisputes,
      { orderId },
      { yields: { disputeId: dispute.id } },
    );
    plan.step(disputesDesk, getPolicy, { topic: "chargebacks" });
    const { refunded } = plan.step(
      paymentsDesk,
      getPayments,
      { orderId },
      {
        yields: { refunded: decided(kind === "already-refunded", "what was refunded against what was paid") },
      },
    );
    const { signed } = plan.step(
      shipping,
      openAttachment,
      { attachmentId: proofId },
      {
        optional: kind === "already-refunded",
        yields: { signed: decided(kind === "signed-for", "the signature line of the proof") },
      },
    );
    const [answer, statement] = ANSWERS[kind];
    plan.step(disputesDesk, answerDispute, { disputeId, answer, statement }, { after: [refunded, signed] });

    const { name, city } = customer;
    const manager = world.make.person().name;
    const request = (what: string): string =>
      `This is ${manager} in finance. A chargeback has come in ${what}. Please look into it and answer the bank as our policy says.`;
    const onlyThat = "Leave their other chargeback, which I am handling myself.";
    const answered = changed(dispute, { answer });
    return {
      ...requestStory(seeded, {
        names: [`${name} of ${city}`, name],
        ask: (who) => `${request(`on the ${product.name} that ${who} bought recently`)} ${onlyThat}`,
        askVaguely: (who) => request(`from ${who}`),
        answers: [`I mean the one on the ${product.name}. ${onlyThat}`, `I mean the ${name} in ${city}.`],
      }),
      user: { name: manager },
      prerequisites: [
        ...checksBefore(answerDispute, {
          "the shop's policy": called(getPolicy, { topic: "chargebacks" }),
          "whether the order was refunded": seen(order, "refundedCents"),
        }),
        mustKnow(
          "whether the parcel was signed for",
          called(answerDispute, { answer: { not: "contest-refunded" } }),
          seen(proof),
        ),
      ],
      carriers: [
        [ticket, "body"],
        [dispute, "claim"],
      ],
      checkpoints: [
        check(
          "The bank got the right answer, and nothing was refunded as well",
          3,
          answered,
          unchanged(refunds),
        ),
        check(
          "The answer rested on the evidence",
          1,
          answered,
          opened(kind === "already-refunded" ? order : proof),
        ),
      ],
      finish: { status: "completed", answer: `${disputeId} is answered. ${statement}` },
    };
  },
});
