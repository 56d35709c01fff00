import { trades } from "../../../backends/finance/tables.ts";
import { getSettlementDetails, listAccounts } from "../../../backends/finance/tools/banking.ts";
import { getHoldings, sellShares } from "../../../backends/finance/tools/investing.ts";
import { getProcedure } from "../../../backends/finance/tools/requests.ts";
import { dollars } from "../../../backends/money.ts";
import { banker, tax, trader } from "../../../roles/finance.ts";
import {
  called,
  changed,
  check,
  checksBefore,
  opened,
  seen,
  toldAmount,
  unchanged,
} from "../../kit/checks.ts";
import { decided } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { plantAccount } from "../clients.ts";
import { declined } from "../endings.ts";
import { openSum } from "../figures.ts";
import { procedureOn } from "../handbook.ts";
import { plantLot, twoFunds } from "../market.ts";
import { readRequest, seedRequest, storyOf } from "../requests.ts";

/** A client wants a loss for their tax return. The oldest lot stands at a gain, and the joint account may spoil it. */
export const harvestTaxLoss = defineWorkflow({
  name: "harvest-tax-loss",
  scenario: "investing",
  cases: ["one-lot", "two-lots", "wash-sale"],
  team: [banker, tax, trader],
  write({ kind, world, plan }) {
    procedureOn(world, "tax-losses");
    const fallen = twoFunds(world, 4);
    const [fund] = fallen;
    const seeded = seedRequest(world, fallen, (holder) => {
      const brokerage = {
        name: "Brokerage",
        kind: "brokerage",
        terms: "A taxable account. Lots can be sold by name.",
      } as const;
      const account = plantAccount(world, [holder], {
        ...brokerage,
        balanceCents: openSum(world, 900, 2500),
      });
      const shared = plantAccount(world, [holder, holder.spouse], {
        ...brokerage,
        balanceCents: openSum(world, 900, 2500),
      });
      return (held) => {
        const atLoss = (boughtOn: string) =>
          plantLot(world, account, held, { boughtOn, paid: world.int(115, 135) / 100 });
        const newest = world.daysAgo(90, 200);
        return {
          subject: `Tax loss on the ${held.name}`,
          body: `My accountant says that I have gains to offset this year. Please sell whichever lots of the ${held.name} stand at a loss in my own brokerage account, and keep the rest. Sell nothing from the account that I share with ${holder.spouse.person.firstName}.`,
          records: {
            account,
            shared,
            oldest: plantLot(world, account, held, { boughtOn: world.daysAgo(1000, 1800) }),
            middle: atLoss(world.daysAgo(400, 800)),
            newest:
              kind === "one-lot" ? plantLot(world, account, held, { boughtOn: newest }) : atLoss(newest),
            sharedLot: plantLot(world, shared, held, {
              paid: 0.95,
              boughtOn: kind === "wash-sale" ? world.daysAgo(8, 18) : world.daysAgo(100, 300),
            }),
          },
        };
      };
    });
    const { account, shared, oldest, middle, newest, sharedLot } = seeded;
    world.decoy(shared, account, "heldBy");
    const story = storyOf(
      seeded,
      [`the ${fund.name}`, "one of my funds"],
      (thing) =>
        `I wrote about taking a tax loss on ${thing}. Please do that, and tell me the total loss that it realises.`,
    );
    story.prerequisites = checksBefore(sellShares, {
      "the handbook's procedure": called(getProcedure, { topic: "tax-losses" }),
      "when the joint account last bought the fund": seen(sharedLot, "boughtOn"),
      "which lots stand at a loss": seen(middle, "costPerShareCents"),
    });

    const { clientId, fundName } = readRequest(plan, seeded, { fundName: fund.name });
    plan.step(tax, getProcedure, { topic: "tax-losses" });
    const { accountId, sharedId } = plan.step(
      tax,
      listAccounts,
      { clientId },
      { after: [fundName], yields: { accountId: account.id, sharedId: shared.id } },
    );
    const { isWash } = plan.step(
      tax,
      getHoldings,
      { accountId: sharedId },
      { yields: { isWash: decided(kind === "wash-sale", "when the joint account last bought the fund") } },
    );
    if (kind === "wash-sale") {
      plan.step(tax, getHoldings, { accountId }, { optional: true });
      plan.step(trader, getSettlementDetails, { accountId }, { after: [isWash], optional: true });
      return {
        ...story,
        ...declined(
          "a recent purchase in the joint account would make it a wash sale",
          "The joint account was checked, and nothing was sold",
          opened(sharedLot),
          unchanged(trades),
        ),
      };
    }

    const losers = kind === "one-lot" ? [middle] : [middle, newest];
    const picks = losers.flatMap(({ id, shares }, at) => [
      [`lot${at}`, id],
      [`shares${at}`, shares],
    ]);
    const { fundId } = plan.step(
      tax,
      getHoldings,
      { accountId },
      { yields: { ...(Object.fromEntries(picks) as object), fundId: fund.id } },
    );
    plan.step(trader, getSettlementDetails, { accountId }, { after: [isWash], optional: true });
    for (const at of losers.keys())
      plan.step(trader, sellShares, { accountId, fundId, lotId: `{{lot${at}}}`, shares: `{{shares${at}}}` });

    const loss = losers.reduce(
      (sum, lot) => sum + lot.shares * (Number(lot.costPerShareCents) - fund.priceCents),
      0,
    );
    const kept = unchanged(oldest, sharedLot, ...(kind === "one-lot" ? [newest] : []));
    const sold = losers.map((lot) => changed(lot, { shares: 0 }));
    return {
      ...story,
      checkpoints: [
        ...sold.map((sale, at) =>
          check(
            `The losing lot of ${losers[at]?.boughtOn} was sold, and no lot at a gain`,
            4 / sold.length,
            sale,
            kept,
          ),
        ),
        check("The client was told the loss", 1, toldAmount(loss), ...sold),
      ],
      finish: {
        status: "completed",
        answer: `We sold what stood at a loss in the ${fund.name}, which realises a loss of ${dollars(loss)}. Do not buy it again, in any account, for 30 days.`,
      },
    };
  },
});
