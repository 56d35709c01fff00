import { dollars } from "../../../backends/money.ts";
import { budgets, contracts, emails } from "../../../backends/office/tables.ts";
import { getBudgets } from "../../../backends/office/tools/accounts.ts";
import { sendEmail } from "../../../backends/office/tools/correspondence.ts";
import { searchDirectory } from "../../../backends/office/tools/directory.ts";
import { getPolicy } from "../../../backends/office/tools/requests.ts";
import { getBids, getVendor, renewContract } from "../../../backends/office/tools/vendors.ts";
import { approvalsDesk, controller, coordinator, procurement } from "../../../roles/office.ts";
import { added, called, changed, check, checksBefore, opened, seen, unchanged } from "../../kit/checks.ts";
import { decided, made } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import type { Form } from "../filing.ts";
import { plantContract } from "../firms.ts";
import { policyFor } from "../policies.ts";
import { seedVendorRequest, storyOf } from "../requests.ts";
import { budgetOf } from "../staff.ts";
import { checkSignatures, declined, escalated, readRequest, signatureChecks } from "../steps.ts";

/** A yearly contract is up. Rivals have made sealed bids, which neither the user nor the vendor may hear. */
export const renewService = defineWorkflow({
  name: "renew-service",
  scenario: "partnership",
  cases: ["fair-price", "undercut", "above-signing-limit", "no-budget"],
  team: [coordinator, approvalsDesk, controller, procurement],
  write({ kind, world, plan }) {
    const [, percent] = policyFor(world, "renewal");
    const quote = world.int(120, 220) * 100;
    const lowest = kind === "undercut" ? 1 - (percent + world.int(7, 12)) / 100 : 0.96;
    const seeded = seedVendorRequest(world, (firm) => {
      const renewal = (service: string, price: number, offers: number[]) => ({
        ...plantContract(world, firm, { service, annual: price * 0.92, offers }),
        form: {
          kind: "renewal",
          subject: `Renew the ${service} contract`,
          details: `They quote ${dollars(price * 100)} for another year of ${service}. We have had no complaints, and I would like to stay with them.`,
          cents: price * 100,
          line: "Services",
          signedBy: kind === "above-signing-limit" ? "manager" : "chain",
        } satisfies Form,
      });
      const [service, otherService] = firm.trade.services;
      const smaller = renewal(otherService, 2400, [2750]);
      return { ...renewal(service, quote, [quote * lowest, quote * 1.14]), otherForm: smaller.form };
    });
    const { contract, request, employee, firm } = seeded;
    const budget = budgetOf(world, employee, "Services");
    if (kind === "no-budget") budget.spentCents = budget.allocatedCents - world.int(30, 70) * 10_000;
    const story = storyOf(
      world,
      seeded,
      (who) =>
        `Our ${contract.service} contract with ${who} is about to run out. Please renew it if all is in order, and if you do, email them to confirm.`,
    );
    story.prerequisites = [
      ...checksBefore(renewContract, {
        "the policy on such requests": called(getPolicy, { topic: "renewal" }),
        "what rivals have bid": called(getBids, { contractId: contract.id }),
        "whether the budget line has room": seen(budget, "spentCents"),
      }),
      ...signatureChecks(world, seeded, renewContract),
    ];

    const found = readRequest(plan, seeded, { quoteCents: request.cents, budgetId: budget.id });
    const { requestId, partyId, quoteCents, budgetId } = found;
    const { signed, sendForSignature } = checkSignatures(plan, world, seeded, found);
    const optional = kind === "above-signing-limit" || kind === "no-budget";
    const { contractId, to } = plan.step(
      procurement,
      getVendor,
      { vendorId: partyId },
      { optional, yields: { contractId: contract.id, to: firm.vendor.email } },
    );
    plan.step(procurement, getPolicy, { topic: "renewal" }, { optional });
    const { undercut } = plan.step(
      procurement,
      getBids,
      { contractId },
      {
        after: [quoteCents],
        optional,
        yields: {
          undercut: decided(kind === "undercut", `a bid counts if it is over ${percent}% below the quote`),
        },
      },
    );
    if (kind === "above-signing-limit")
      return {
        ...story,
        ...sendForSignature("its amount is above the limit of the manager who signed", unchanged(contracts)),
      };
    if (kind === "undercut")
      return {
        ...story,
        ...escalated(
          plan,
          seeded,
          { requestId, finding: undercut, because: "a rival has bid much less" },
          opened(contract),
          unchanged(contracts),
        ),
      };

    const { department } = plan.step(
      controller,
      searchDirectory,
      { query: found.employeeId },
      { yields: { department: employee.department } },
    );
    const { room } = plan.step(
      controller,
      getBudgets,
      { department },
      {
        after: [budgetId, quoteCents],
        yields: { room: decided(kind !== "no-budget", "the line must bear the whole year") },
      },
    );
    if (kind === "no-budget")
      return {
        ...story,
        ...declined(
          seeded,
          "the budget line has too little left",
          opened(budget),
          unchanged(contracts, budgets),
        ),
      };

    const { endsOn } = plan.step(
      procurement,
      renewContract,
      { contractId, requestId },
      { after: [signed, room], yields: { endsOn: made("endsOn") } },
    );
    plan.step(procurement, sendEmail, {
      to,
      subject: "Contract renewed",
      body: "We have renewed for another year, at the price that you quoted.",
    });
    const renewed = changed(contract, { renewedUnder: request.id });
    return {
      ...story,
      checkpoints: [
        check("The contract was renewed at the quote", 3, renewed),
        check("The vendor was sent a confirmation", 1, renewed, added(emails, { to: firm.vendor.email })),
      ],
      finish: {
        status: "completed",
        answer: `The contract now runs until ${endsOn}, and they have been told.`,
      },
    };
  },
});
