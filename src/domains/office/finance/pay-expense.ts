import { dollars } from "../../../backends/money.ts";
import { payments } from "../../../backends/office/tables.ts";
import { getBankDetails, getBudgets, makePayment } from "../../../backends/office/tools/accounts.ts";
import { getPolicy, openAttachment } from "../../../backends/office/tools/requests.ts";
import { approvalsDesk, controller, coordinator, payables } from "../../../roles/office.ts";
import { added, called, check, checksBefore, seen, toldAmount, unchanged } from "../../kit/checks.ts";
import { decided, made } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { scanOf } from "../filing.ts";
import { policyFor } from "../policies.ts";
import { seedStaffRequest, storyOf } from "../requests.ts";
import { checkSignatures, readRequest, signatureChecks } from "../steps.ts";

/** A hotel bill is claimed in full. Only the bill itself, a picture, shows what it was for. */
export const payExpense = defineWorkflow({
  name: "pay-expense",
  scenario: "finance",
  cases: ["within-policy", "partly-personal", "self-approved"],
  team: [coordinator, approvalsDesk, controller, payables],
  write({ kind, world, plan }) {
    const [, cap] = policyFor(world, "expense");
    const lavish = kind === "partly-personal";
    const nights = world.int(2, 4);
    const rate = (cap + (lavish ? 1 : -1) * world.int(15, 45)) * 100;
    const [breakfast, extra] = [world.make.cents(30, 70), world.make.cents(35, 90)];
    const claimed = nights * rate + breakfast + extra;
    const due = lavish ? nights * cap * 100 + breakfast : claimed;
    const [city, otherCity] = [world.make.person().city, world.make.person().city];
    const seeded = seedStaffRequest(world, ({ employee }) => ({
      form: {
        kind: "expense",
        subject: `Hotel in ${city}`,
        details: `I stayed in ${city} for a customer's acceptance test, and paid with my own card. The bill is attached.`,
        cents: claimed,
        line: "Travel",
        signedBy: kind === "self-approved" ? "self" : "chain",
        pictures: {
          "hotel-bill.png": {
            kind: "receipt",
            title: `Station Hotel, ${city}`,
            lines: [
              ["Guest", employee.name],
              ["Checked out", world.daysAgo(6)],
              [`Room, ${nights} nights at ${dollars(rate)}`, dollars(nights * rate)],
              ["Breakfast", dollars(breakfast)],
              [lavish ? "Minibar" : "Parking", dollars(extra)],
              ["Total paid", dollars(claimed)],
            ],
          },
        },
      },
      otherForm: {
        kind: "expense",
        subject: `Mileage to ${otherCity}`,
        details: `I drove to ${otherCity} and back in my own car, to collect a returned unit.`,
        cents: world.make.cents(90, 200),
        line: "Travel",
        signedBy: "chain",
      },
    }));
    const story = storyOf(
      world,
      seeded,
      (who) =>
        `${who} is out of pocket for a hotel in ${city}. Please pay what is due on that claim, and tell me how much it comes to.`,
    );
    story.prerequisites = [
      ...checksBefore(makePayment, {
        "the policy on such requests": called(getPolicy, { topic: "expense" }),
        "what is on the hotel's bill": seen(scanOf(seeded)),
      }),
      ...signatureChecks(world, seeded, makePayment),
    ];

    const found = readRequest(plan, seeded, { scanId: scanOf(seeded).id, claimedCents: claimed });
    const { requestId, employeeId, scanId, claimedCents } = found;
    const { signed, sendForSignature } = checkSignatures(plan, world, seeded, found);
    if (kind === "self-approved") {
      plan.step(payables, getBankDetails, { employeeId }, { optional: true });
      return { ...story, ...sendForSignature("the employee had signed it themselves", unchanged(payments)) };
    }

    const { room } = plan.step(
      controller,
      getBudgets,
      { department: seeded.employee.department },
      {
        after: [claimedCents],
        optional: true,
        yields: { room: decided(true, "the Travel line has more left than the claim") },
      },
    );
    plan.step(payables, getPolicy, { topic: "expense" }, { after: [signed, room] });
    const { cents } = plan.step(
      payables,
      openAttachment,
      { attachmentId: scanId },
      { yields: { cents: decided(due, `rooms up to $${cap} a night, and nothing personal`) } },
    );
    plan.step(payables, getBankDetails, { employeeId }, { optional: true });
    const { paymentId } = plan.step(
      payables,
      makePayment,
      { requestId, cents, reference: "Hotel claim" },
      { yields: { paymentId: made() } },
    );
    const paid = added(payments, { requestId: seeded.request.id, cents: due });
    return {
      ...story,
      checkpoints: [
        check("What policy allows was paid, and no more", 4, paid),
        check("The user was told the amount", 1, paid, toldAmount(due)),
      ],
      finish: {
        status: "completed",
        answer: `We have paid ${dollars(due)} (${paymentId})${lavish ? ", which leaves out the minibar and the room rate above the cap" : ""}.`,
      },
    };
  },
});
