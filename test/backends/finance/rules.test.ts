import { describe, expect, it } from "vitest";
import { backend } from "../../../src/backends/finance/backend.ts";
import { accounts, entries, lots } from "../../../src/backends/finance/tables.ts";
import { callerOf } from "../../support/backend.ts";
import { smallBank } from "./small-bank.ts";

const move = (from, to, cents) => [
  "transfer_money",
  { fromAccountId: `ACC-${from}`, toAccountId: `ACC-${to}`, cents, memo: "" },
];
const wire = (n, cents) => ["send_wire", { accountId: `ACC-${n}`, payee: "A roofer", cents, reference: "" }];
const adjust = (n, side, cents) => ["adjust_balance", { accountId: `ACC-${n}`, side, cents, memo: "" }];
const standing = (from, to) => [
  "create_standing_order",
  { fromAccountId: `ACC-${from}`, toAccountId: `ACC-${to}`, cents: 100, dayOfMonth: 1 },
];
const trade = (side, shares, more = {}) => [
  `${side}_shares`,
  { accountId: "ACC-3", fundId: "FND-1", shares, ...more },
];
const defer = (months) => ["defer_payments", { accountId: "ACC-5", months }];
const limit = (n, cents) => ["set_credit_limit", { accountId: `ACC-${n}`, cents }];
const mortgage = (decision, cents?) => [
  "decide_application",
  { applicationId: "APP-1", decision, cents, reason: "" },
];
const claim = (n, decision, cents?) => ["decide_claim", { claimId: `CLM-${n}`, decision, cents, reason: "" }];
const pay = (n, to) => ["pay_claim", { claimId: `CLM-${n}`, accountId: `ACC-${to}` }];
const renew = (n) => ["renew_policy", { policyId: `POL-${n}`, premiumCents: 95_000 }];
const collect = (from) => ["collect_premium", { policyId: "POL-1", accountId: `ACC-${from}` }];
const heir = (n) => ["change_beneficiary", { policyId: `POL-${n}`, fullName: "Cy Vale" }];
const mark = (status) => ["update_request", { requestId: "REQ-1", note: "", status }];

async function bank() {
  const { call, refusal, rows } = await callerOf(backend, smallBank);
  return {
    rows,
    call: ([name, args]) => call(backend.tools.get(name), args),
    refusal: ([name, args]) => refusal(backend.tools.get(name), args),
    balances: async () =>
      Object.fromEntries((await rows(accounts)).map(({ id, balanceCents }) => [id, balanceCents])),
  };
}

describe("the firm's rules", () => {
  // The last call is refused, and any before it go through.
  it.each([
    ["an overdraft of one cent", /never overdrawn/, [move(2, 1, 50_000), move(2, 1, 1)]],
    ["a transfer to the same account", /same account/, [move(1, 1, 100)]],
    ["a transfer out of a card", /is a card account/, [move(4, 1, 100)]],
    ["a transfer into the firm's own account", /is a house account/, [move(1, 20, 100)]],
    ["a transfer into a frozen account", /ACC-8 is frozen/, [move(1, 8, 100)]],
    ["a transfer out of a frozen account", /ACC-8 is frozen/, [move(8, 1, 100)]],
    ["a repayment above the debt", /no more is repaid/, [move(1, 4, 80_000), move(1, 4, 1)]],
    [
      "transfers and wires above the daily limit",
      /\$25,000.00 a day/,
      [move(1, 2, 2_000_000), wire(1, 500_000), move(1, 2, 1)],
    ],
    ["a wire above the daily limit", /a day/, [wire(1, 2_500_001)]],
    ["a wire from savings", /needs checking/, [wire(2, 100)]],
    ["an adjustment with one account on both sides", /two different accounts/, [adjust(24, "credit", 100)]],
    ["a charge above a card's limit", /limit covers/, [adjust(4, "debit", 120_000), adjust(4, "debit", 1)]],
    [
      "a second standing order between two accounts",
      /no two standing_orders/,
      [standing(1, 2), standing(1, 2)],
    ],
    ["a statement of the firm's own account", /no statement/, [["get_account", { accountId: "ACC-20" }]]],
    ["a purchase beyond the cash", /never overdrawn/, [trade("buy", 11)]],
    ["a purchase in a checking account", /needs brokerage/, [trade("buy", 1, { accountId: "ACC-1" })]],
    ["a short sale", /settled shares/, [trade("sell", 31)]],
    ["a sale of more than the lot holds", /settled shares/, [trade("sell", 11, { lotId: "LOT-2" })]],
    ["a sale of shares bought today", /settled shares/, [trade("buy", 5), trade("sell", 31)]],
    ["a sale from a lot that the account lacks", /not a lot/, [trade("sell", 1, { lotId: "LOT-9" })]],
    ["a deferral of seven months", /more than 6 months/, [defer(7)]],
    ["a deferral of a paid-off loan", /paid off/, [move(1, 5, 100_000), defer(1)]],
    ["a limit below the debt", /limit covers/, [limit(4, 79_999)]],
    ["a limit above $50,000", /\$50,000.00/, [limit(4, 5_000_000), limit(4, 5_000_001)]],
    ["a limit on a loan", /needs card/, [limit(5, 200_000)]],
    ["an offer above the application", /no more is offered/, [mortgage("offer", 20_000_001)]],
    ["an offer with no sum", /needs a sum/, [mortgage("offer")]],
    ["a second decision on a mortgage", /declined already/, [mortgage("decline"), mortgage("offer", 100)]],
    ["a claim above the cover", /more than the policy covers/, [claim(1, "approve", 500_001)]],
    ["an approval with no sum", /needs a sum/, [claim(1, "approve")]],
    ["a loss before the policy began", /not in force/, [claim(2, "approve", 100)]],
    ["a second decision on a claim", /denied already/, [claim(1, "deny"), claim(1, "approve", 100)]],
    ["payment of an open claim", /that one is open/, [pay(1, 1)]],
    ["a second payment of a claim", /that one is paid/, [pay(3, 7), pay(3, 1)]],
    ["a claim paid to the spouse alone", /not the policyholder's/, [pay(3, 6)]],
    ["a beneficiary on a home policy", /Only a life policy/, [heir(1)]],
    ["a change of an irrevocable beneficiary", /irrevocable/, [heir(2)]],
    ["a second renewal", /last 60 days/, [renew(1), renew(1)]],
    ["renewal of a lapsed policy", /lapsed/, [renew(3)]],
    ["a premium collected twice", /No premium is due/, [renew(1), collect(1), collect(1)]],
    ["a premium from the spouse alone", /not the policyholder's/, [renew(1), collect(6)]],
    ["a premium beyond the balance", /never overdrawn/, [renew(1), collect(2)]],
    [
      "another client's email address",
      /no two clients/,
      [["change_email", { clientId: "CLI-1", email: "Ben@example.com" }]],
    ],
    ["closing an escalated request", /Only a manager/, [mark("escalated"), mark("closed")]],
  ])("refuses %s, and posts nothing", async (_, reason, calls) => {
    const { call, refusal, rows, balances } = await bank();
    for (const step of calls.slice(0, -1)) await call(step);
    const before = [await balances(), await rows(entries)];
    expect(await refusal(calls.at(-1))).toMatch(reason);
    expect([await balances(), await rows(entries)]).toEqual(before);
  });

  it("takes only whole, positive cents", () => {
    const { input } = backend.tools.get("transfer_money");
    expect(
      [1, 0.5, 0, -1, 2 ** 53 - 1].map((cents) => input.safeParse(move(1, 2, cents)[1]).success),
    ).toEqual([true, false, false, false, false]);
  });
});

describe("accounts", () => {
  it("lists a joint account for both holders, and a sole account for one", async () => {
    const { call } = await bank();
    const idsOf = async (clientId) => (await call(["list_accounts", { clientId }])).map(({ id }) => id);
    expect(await idsOf("CLI-2")).toEqual(["ACC-6", "ACC-7"]);
    expect(await idsOf("CLI-1")).toEqual([1, 2, 3, 4, 5, 7, 8].map((n) => `ACC-${n}`));
  });

  it("shows a statement with signed sums, and without the account's number", async () => {
    const { call } = await bank();
    await call(move(1, 2, 1234));
    const statement = await call(["get_account", { accountId: "ACC-1" }]);
    expect(statement).toMatchObject({
      balanceCents: 3_998_766,
      entries: [{ cents: -1234 }, { cents: 4_000_000 }],
    });
    expect(statement).not.toHaveProperty("number");
  });
});

describe("lots", () => {
  it("sells the oldest first", async () => {
    const { call, rows, balances } = await bank();
    // Ten shares gain $29.99 each, and two lose $20.01 each.
    expect(await call(trade("sell", 12))).toMatchObject({ cents: 120_000, realisedGainCents: 25_988 });
    expect((await rows(lots)).map(({ shares }) => shares)).toEqual([18, 0]);
    expect(await balances()).toMatchObject({ "ACC-3": 220_000, "ACC-21": -120_000 });
  });

  it("sells from a named lot alone", async () => {
    const { call, rows } = await bank();
    expect(await call(trade("sell", 5, { lotId: "LOT-1" }))).toMatchObject({ realisedGainCents: -10_005 });
    expect((await rows(lots)).map(({ shares }) => shares)).toEqual([15, 10]);
  });
});

describe("a loan's schedule", () => {
  const schedule = async (call) =>
    (await call(["get_loan", { accountId: "ACC-5" }])).nextInstalments.map(Object.values);

  it("charges 1% a month at 12% a year, and ends at nothing", async () => {
    const { call } = await bank();
    expect(await schedule(call)).toEqual([
      ["2026-03-31", 34_005, 1000, 66_995],
      ["2026-04-30", 34_005, 670, 33_660],
      ["2026-05-31", 33_997, 337, 0],
    ]);
  });

  it("is shortened by an early repayment, and moved by a deferral", async () => {
    const { call } = await bank();
    await call(move(1, 5, 70_000));
    await call(defer(2));
    expect(await schedule(call)).toEqual([["2026-05-31", 30_300, 300, 0]]);
  });

  it("ends in a balloon when the payment no longer covers the interest", async () => {
    const { call } = await bank();
    await call(adjust(5, "debit", 3_300_500));
    expect(await call(["get_loan", { accountId: "ACC-5" }])).toMatchObject({
      instalmentsLeft: 600,
      lastInstalment: { paymentCents: 3_400_500 + 34_005, owedAfterCents: 0 },
    });
  });
});
