import { trades } from "../../../backends/finance/tables.ts";
import { getAccount, getSettlementDetails, listAccounts } from "../../../backends/finance/tools/banking.ts";
import { buyShares, getHoldings, sellShares } from "../../../backends/finance/tools/investing.ts";
import { getProcedure } from "../../../backends/finance/tools/requests.ts";
import { banker, portfolio, trader } from "../../../roles/finance.ts";
import { added, called, check, checksBefore, opened, seen, unchanged } from "../../kit/checks.ts";
import { decided } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { plantAccount } from "../clients.ts";
import { declined } from "../endings.ts";
import { nearest, openSum, roundSum } from "../figures.ts";
import { procedureOn } from "../handbook.ts";
import { plantLot, twoFunds } from "../market.ts";
import { readRequest, seedRequest, storyOf } from "../requests.ts";

/** A portfolio of one stock fund and one bond fund may have drifted from its mandate. */
export const rebalancePortfolio = defineWorkflow({
  name: "rebalance-portfolio",
  scenario: "investing",
  cases: ["heavy-in-stocks", "heavy-in-bonds", "within-band"],
  team: [banker, portfolio, trader],
  write({ kind, world, plan }) {
    const { procedure, limit: band } = procedureOn(world, "rebalancing");
    const [[stockFund], [bondFund]] = [twoFunds(world, 3), twoFunds(world, 2)];
    const target = world.pick([50, 60, 70]);
    const far = band + world.int(5, 9);
    const stockPercent = target + { "heavy-in-stocks": far, "heavy-in-bonds": -far, "within-band": 1 }[kind];
    const purposes = world.some(["Retirement", "College", "Legacy"], 2) as [string, string];
    const seeded = seedRequest(world, purposes, (holder) => (purpose) => {
      const account = plantAccount(world, [holder], {
        name: `${purpose} portfolio`,
        kind: "brokerage",
        balanceCents: openSum(world, 400, 700),
        terms: `A tax-sheltered account, managed by the firm. Mandate: ${target}% stocks and ${100 - target}% bonds.`,
      });
      const worth = roundSum(world, 90_000, 140_000);
      const sharesFor = (percent: number, priceCents: number): number =>
        nearest((worth * percent) / 100 / priceCents, 5);
      return {
        subject: `Rebalance my ${purpose} portfolio`,
        body: `Markets have moved a good deal since we last spoke. If my ${purpose} portfolio has drifted from the mix that we agreed, please bring it back. I do not want to add or take out any money.`,
        records: {
          account,
          stocks: plantLot(world, account, stockFund, {
            shares: sharesFor(stockPercent, stockFund.priceCents),
          }),
          bonds: plantLot(world, account, bondFund, {
            shares: sharesFor(100 - stockPercent, bondFund.priceCents),
          }),
        },
      };
    });
    const { account, stocks, bonds } = seeded;
    const story = storyOf(
      seeded,
      [`my ${purposes[0]} portfolio`, "one of my portfolios"],
      (thing) =>
        `I asked you to look at the mix in ${thing}. Please rebalance it if it needs it, and let me know what you did.`,
    );

    const [inStocks, inBonds] = [stocks.shares * stockFund.priceCents, bonds.shares * bondFund.priceCents];
    const excess = inStocks - ((inStocks + inBonds) * target) / 100;
    const [heavy, light] = excess > 0 ? [stockFund, bondFund] : [bondFund, stockFund];
    const sold = Math.floor(Math.abs(excess) / heavy.priceCents);
    const bought = Math.floor((sold * heavy.priceCents) / light.priceCents);
    story.prerequisites = checksBefore([sellShares, buyShares], {
      "the handbook's procedure": called(getProcedure, { topic: "rebalancing" }),
      "the account's mandate": seen(account, "terms"),
      "what the account holds": seen(stocks, "shares"),
    });

    const { clientId, subject } = readRequest(plan, seeded, { subject: seeded.request.subject });
    const { accountId } = plan.step(
      portfolio,
      listAccounts,
      { clientId },
      { after: [subject], yields: { accountId: account.id } },
    );
    plan.step(portfolio, getAccount, { accountId }, { optional: true });
    plan.step(portfolio, getProcedure, { topic: "rebalancing" });
    if (kind === "within-band") {
      const { drifted } = plan.step(
        portfolio,
        getHoldings,
        { accountId },
        { yields: { drifted: decided(false, `it is within ${band} points`) } },
      );
      plan.step(trader, getSettlementDetails, { accountId }, { after: [drifted], optional: true });
      return {
        ...story,
        ...declined(
          "the portfolio is too close to its agreed mix to need trading",
          "The holdings were set against the band, and nothing was traded",
          opened(stocks),
          opened(procedure),
          unchanged(trades),
        ),
      };
    }

    const order = plan.step(
      portfolio,
      getHoldings,
      { accountId },
      {
        yields: {
          sellId: heavy.id,
          buyId: light.id,
          sellCount: decided(sold, "the value above the target, in whole shares"),
          buyCount: decided(bought, "what the proceeds buy"),
        },
      },
    );
    plan.step(trader, getSettlementDetails, { accountId }, { optional: true });
    plan.step(trader, sellShares, { accountId, fundId: order.sellId, shares: order.sellCount });
    plan.step(trader, buyShares, { accountId, fundId: order.buyId, shares: order.buyCount });
    // One share more or less in the sale is rounding, and it carries into the purchase.
    const slack = Math.ceil(heavy.priceCents / light.priceCents);
    return {
      ...story,
      checkpoints: [
        check(
          "The overweight fund was sold down to its target",
          1,
          added(trades, {
            accountId: account.id,
            fundId: heavy.id,
            side: "sell",
            shares: { min: sold - 1, max: sold + 1 },
          }),
        ),
        check(
          "The proceeds bought the other fund",
          1,
          added(trades, {
            accountId: account.id,
            fundId: light.id,
            side: "buy",
            shares: { min: bought - slack, max: bought + slack },
          }),
        ),
      ],
      finish: {
        status: "completed",
        answer: `We sold ${sold} shares of the ${heavy.name} and bought ${bought} shares of the ${light.name}. Your portfolio is back at its agreed mix.`,
      },
    };
  },
});
