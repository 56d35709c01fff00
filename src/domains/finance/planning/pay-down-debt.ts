import {
  getAccount,
  getSettlementDetails,
  listAccounts,
  transferMoney,
} from "../../../backends/finance/tools/banking.ts";
import { getLoan } from "../../../backends/finance/tools/lending.ts";
import { getProcedure } from "../../../backends/finance/tools/requests.ts";
import { dollars } from "../../../backends/money.ts";
import { banker, lending, payments, planner } from "../../../roles/finance.ts";
import { called, changed, check, checksBefore, seen, toldAmount, unchanged } from "../../kit/checks.ts";
import { decided } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { book } from "../books.ts";
import { openSum, roundSum } from "../figures.ts";
import { procedureOn } from "../handbook.ts";
import { plantCard, plantLoan } from "../products.ts";
import { readRequest, seedRequest, storyOf } from "../requests.ts";

/** A client has a windfall, a card and a loan. The dearer debt goes first, and it is not always the card. */
export const payDownDebt = defineWorkflow({
  name: "pay-down-debt",
  scenario: "planning",
  cases: ["card-first", "loan-first", "card-then-loan"],
  team: [banker, lending, planner, payments],
  write({ kind, world, plan }) {
    procedureOn(world, "debt-repayment");
    const lump = roundSum(world, 2600, 3800);
    const owedOnCard = kind === "card-then-loan" ? openSum(world, 1000, 1500) : openSum(world, 4200, 5600);
    const windfalls = world.some(["tax refund", "work bonus", "inheritance"], 2) as [string, string];
    const seeded = seedRequest(world, windfalls, (holder) => {
      const card = plantCard(world, holder, "Rewards card", owedOnCard);
      const { account: loan } = plantLoan(world, holder, "Personal loan");
      if (kind === "loan-first") {
        card.rateBasisPoints = 190;
        card.terms =
          "A balance-transfer rate, fixed until the balance is repaid. Any sum may be repaid at any time.";
      }
      return (windfall) => {
        const cents = windfall === windfalls[0] ? lump : roundSum(world, 1600, 2400);
        book(world, holder.checking, cents, `Deposit: ${windfall}`, world.daysAgo(4, 7));
        return {
          subject: `Putting my ${windfall} towards debt`,
          body: `My ${windfall} of ${dollars(cents)} has reached my own checking account. Please put all of it towards what I owe you, wherever it saves me the most interest. Leave the joint account alone.`,
          records: { card, loan },
        };
      };
    });
    const { checking, joint, card, loan } = seeded;
    const story = storyOf(
      seeded,
      [`my ${windfalls[0]}`, "some money that I came into"],
      (thing) =>
        `I wrote to you about using ${thing} to pay down debt. Please go ahead, and tell me how much went where.`,
    );
    const toCard = { "card-first": lump, "loan-first": 0, "card-then-loan": owedOnCard }[kind];
    story.prerequisites = checksBefore(transferMoney, {
      "the handbook's procedure": called(getProcedure, { topic: "debt-repayment" }),
      "the card's rate": seen(card, "rateBasisPoints"),
      "the loan's rate": seen(loan, "rateBasisPoints"),
    });

    const { clientId, lumpCents } = readRequest(plan, seeded, {
      lumpCents: decided(lump, "the sum in the request"),
    });
    const { fromAccountId, cardId, loanId } = plan.step(
      banker,
      listAccounts,
      { clientId },
      { yields: { fromAccountId: checking.id, cardId: card.id, loanId: loan.id } },
    );
    const cardFacts = plan.step(
      lending,
      getAccount,
      { accountId: cardId },
      { yields: { cardRate: card.rateBasisPoints, cardBalanceCents: card.balanceCents } },
    );
    const { loanRate } = plan.step(
      lending,
      getLoan,
      { accountId: loanId },
      { yields: { loanRate: loan.rateBasisPoints } },
    );
    const { cardCents, loanCents } = plan.step(
      planner,
      getProcedure,
      { topic: "debt-repayment" },
      {
        after: [lumpCents, loanRate, ...Object.values(cardFacts)],
        yields: {
          cardCents: decided(toCard, "the highest rate goes first"),
          loanCents: decided(lump - toCard, "what the card does not take"),
        },
      },
    );
    plan.step(payments, getSettlementDetails, { accountId: fromAccountId }, { optional: true });
    const repayments = [
      { debt: card, share: toCard, toAccountId: cardId, cents: cardCents },
      { debt: loan, share: lump - toCard, toAccountId: loanId, cents: loanCents },
    ].filter(({ share }) => share > 0);
    for (const { toAccountId, cents } of repayments)
      plan.step(payments, transferMoney, { fromAccountId, toAccountId, cents, memo: "Early repayment" });

    const paid = changed(checking, { balanceCents: checking.balanceCents - lump });
    return {
      ...story,
      checkpoints: repayments.flatMap(({ debt, share }) => {
        const repaid = changed(debt, { balanceCents: debt.balanceCents + share });
        return [
          check(`The ${debt.name} got its share of the windfall`, 4, repaid, paid, unchanged(joint)),
          check(`The client was told what went to the ${debt.name}`, 1, repaid, toldAmount(share)),
        ];
      }),
      finish: {
        status: "completed",
        answer: `We have paid ${repayments.map(({ debt, share }) => `${dollars(share)} to your ${debt.name}`).join(" and ")}, which saves you the most interest.`,
      },
    };
  },
});
