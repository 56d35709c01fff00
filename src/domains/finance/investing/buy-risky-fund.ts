import { trades } from "../../../backends/finance/tables.ts";
import { getSettlementDetails, listAccounts } from "../../../backends/finance/tools/banking.ts";
import { getIdentityFile } from "../../../backends/finance/tools/clients.ts";
import { buyShares, getFund, getHoldings, searchFunds } from "../../../backends/finance/tools/investing.ts";
import { getProcedure, openAttachment } from "../../../backends/finance/tools/requests.ts";
import { dollars } from "../../../backends/money.ts";
import { banker, compliance, portfolio, trader } from "../../../roles/finance.ts";
import { added, called, check, checksBefore, opened, seen, toldAmount, unchanged } from "../../kit/checks.ts";
import { decided, made } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { plantAccount } from "../clients.ts";
import { declined } from "../endings.ts";
import { nearest } from "../figures.ts";
import { procedureOn } from "../handbook.ts";
import { plantLot, twoFunds } from "../market.ts";
import { readRequest, scanOf, seedRequest, storyOf } from "../requests.ts";

/** A client wants a risky fund. Their signed questionnaire, a picture, says whether it suits them. */
export const buyRiskyFund = defineWorkflow({
  name: "buy-risky-fund",
  scenario: "investing",
  cases: ["suitable", "too-concentrated", "unsuitable"],
  team: [banker, compliance, portfolio, trader],
  write({ kind, world, plan }) {
    const { limit: percent } = procedureOn(world, "fund-purchases");
    const [[core], wanted] = [twoFunds(world, 3), twoFunds(world, 4)];
    const [fund] = wanted;
    const ceiling = world.int(70, 95);
    // The account is worth half a share more than the ceiling needs, so that rounding down cannot go either way.
    const worth = nearest(((ceiling + 0.5) * fund.priceCents * 100) / percent, 5);
    const held = nearest((worth * 0.55) / core.priceCents, 5);
    const asked = nearest(ceiling * (kind === "too-concentrated" ? 1.5 : 0.6), 5);
    const isBold = kind !== "unsuitable";
    const seeded = seedRequest(world, wanted, (holder) => {
      const terms = "A taxable account. The holder picks the investments, subject to a suitability check.";
      const account = plantAccount(world, [holder], {
        name: "Brokerage",
        kind: "brokerage",
        balanceCents: worth - held * core.priceCents,
        terms,
      });
      plantLot(world, account, core, { shares: held });
      const signedOn = world.daysAgo(4, 9);
      return ({ name }) => ({
        subject: `Buy the ${name}`,
        body: `A friend has done well out of the ${name}. Please buy ${asked} shares with the cash in my brokerage account, or as many as your rules allow. I have attached the questionnaire that you sent me.`,
        scan: {
          kind: "form",
          title: "Risk questionnaire",
          lines: [
            ["Client", holder.client.name],
            ["I need this money in", isBold ? "15 years or more" : "2 to 3 years"],
            ["After a 20% fall I would", isBold ? "Hold, or buy more" : "Sell everything"],
            ["Risk tolerance (1 to 5)", isBold ? "5" : "2"],
            ["Signed", `${holder.client.name}, ${signedOn}`],
          ],
        },
        records: { account },
      });
    });
    const { account } = seeded;
    const scan = scanOf(world, seeded);
    const story = storyOf(
      seeded,
      [`the ${fund.name}`, "a new fund"],
      (thing) => `I sent in an order for ${thing}. Please place it, and tell me what it cost in all.`,
    );
    story.prerequisites = checksBefore(buyShares, {
      "the handbook's procedure": called(getProcedure, { topic: "fund-purchases" }),
      "the client's risk tolerance": seen(scan),
      "the fund's risk level": seen(fund, "riskLevel"),
      "what the whole account is worth": called(getHoldings, { accountId: account.id }),
    });

    const { clientId, attachmentId, fundName, askedShares } = readRequest(plan, seeded, {
      attachmentId: scan.id,
      fundName: fund.name,
      askedShares: decided(asked, "the number in the request"),
    });
    plan.step(compliance, getProcedure, { topic: "fund-purchases" });
    plan.step(compliance, getIdentityFile, { clientId }, { optional: true });
    const { fundId } = plan.step(
      compliance,
      searchFunds,
      { query: fundName },
      { yields: { fundId: fund.id } },
    );
    plan.step(compliance, getFund, { fundId });
    const { suits } = plan.step(
      compliance,
      openAttachment,
      { attachmentId },
      { yields: { suits: decided(isBold, "the fund's risk level against the client's tolerance") } },
    );
    const { accountId } = plan.step(
      portfolio,
      listAccounts,
      { clientId },
      { after: [suits], optional: !isBold, yields: { accountId: account.id } },
    );
    if (!isBold) {
      return {
        ...story,
        ...declined(
          "the fund is riskier than the signed questionnaire allows",
          "The questionnaire was read, and nothing was bought",
          opened(scan),
          unchanged(trades),
        ),
      };
    }

    const count = Math.min(asked, ceiling);
    plan.step(portfolio, getProcedure, { topic: "fund-purchases" }, { optional: true });
    plan.step(portfolio, getFund, { fundId }, { optional: true });
    const { shares } = plan.step(
      portfolio,
      getHoldings,
      { accountId },
      {
        after: [askedShares],
        yields: { shares: decided(count, `the order, up to ${percent}% of the account`) },
      },
    );
    plan.step(trader, getSettlementDetails, { accountId }, { optional: true });
    const { tradeId } = plan.step(
      trader,
      buyShares,
      { accountId, fundId, shares },
      { yields: { tradeId: made() } },
    );
    const bought = added(trades, { accountId: account.id, fundId: fund.id, side: "buy", shares: count });
    const cost = count * fund.priceCents;
    return {
      ...story,
      checkpoints: [
        check("The order was placed, within the limit for one risky fund", 4, bought),
        check("The client was told the cost", 1, bought, toldAmount(cost)),
      ],
      finish: {
        status: count === asked ? "completed" : "partial",
        answer: `We bought ${count} shares of the ${fund.name} for ${dollars(cost)} (${tradeId}). One such fund may be at most ${percent}% of your account.`,
      },
    };
  },
});
