import { HOUSE_ACCOUNTS } from "../../../src/backends/finance/ledger.ts";

const account = (n, kind, balanceCents, more = {}) => ({
  id: `ACC-${n}`,
  holderId: "CLI-1",
  heldBy: "Ada Vale",
  name: kind,
  kind,
  number: `7000-0000-${1000 + n}`,
  balanceCents,
  terms: "",
  ...more,
});
const held = [
  account(1, "checking", 4_000_000),
  account(2, "savings", 50_000),
  account(3, "brokerage", 100_000),
  account(4, "card", -80_000, { creditLimitCents: 200_000 }),
  account(5, "loan", -100_000, { rateBasisPoints: 1200 }),
  account(6, "checking", 10_000, { holderId: "CLI-2" }),
  account(7, "checking", 10_000, { holderId: "CLI-2", jointHolderId: "CLI-1" }),
  account(8, "savings", 10_000, { frozen: true }),
];
const policy = (n, kind, endsOn, more = {}) => ({
  id: `POL-${n}`,
  clientId: "CLI-1",
  name: kind,
  kind,
  startsOn: "2025-01-01",
  endsOn,
  coverCents: 500_000,
  yearlyPremiumCents: 90_000,
  wording: "",
  ...more,
});
const claim = (n, lossOn, more = {}) => ({
  id: `CLM-${n}`,
  policyId: "POL-1",
  lossOn,
  summary: "",
  status: "open",
  reserveCents: 123_457,
  adjusterNotes: "",
  ...more,
});

/** Two clients with one of everything, in figures that can be followed by hand. ACC-20 is the clearing account. */
export const smallBank = {
  now: "2026-03-02T10:00:00Z",
  world: {
    clients: ["Ada", "Ben"].map((name, at) => ({
      id: `CLI-${at + 1}`,
      name: `${name} Vale`,
      city: "Reno",
      email: `${name.toLowerCase()}@example.com`,
      clientSince: "2020-01-01",
    })),
    accounts: [
      ...held,
      ...HOUSE_ACCOUNTS.map((name, at) =>
        account(20 + at, "house", at === 0 ? -4_000_000 : 0, { name, holderId: null }),
      ),
    ],
    entries: held.map(({ id, balanceCents }, at) => ({
      id: `JNL-${at + 1}`,
      postedOn: "2026-02-01",
      kind: "clearing",
      debitId: balanceCents > 0 ? "ACC-20" : id,
      creditId: balanceCents > 0 ? id : "ACC-20",
      cents: Math.abs(balanceCents),
      memo: "Brought forward",
    })),
    funds: [
      { id: "FND-1", name: "Index", assetClass: "stock", riskLevel: 3, priceCents: 10_000, factsheet: "" },
    ],
    lots: [
      {
        id: "LOT-1",
        accountId: "ACC-3",
        fundId: "FND-1",
        boughtOn: "2025-06-01",
        shares: 20,
        costPerShareCents: 12_001,
      },
      {
        id: "LOT-2",
        accountId: "ACC-3",
        fundId: "FND-1",
        boughtOn: "2024-06-01",
        shares: 10,
        costPerShareCents: 7001,
      },
    ],
    loans: [{ id: "LON-1", accountId: "ACC-5", paymentCents: 34_005, nextDueOn: "2026-03-31" }],
    applications: [
      {
        id: "APP-1",
        clientId: "CLI-1",
        property: "A house",
        priceCents: 25_000_000,
        requestedCents: 20_000_000,
        monthlyPaymentCents: 123_145,
        brokerNote: "",
        status: "pending",
      },
    ],
    policies: [
      policy(1, "home", "2026-03-20"),
      policy(2, "life", "2040-01-01", { beneficiary: "Ben Vale", beneficiaryIrrevocable: true }),
      policy(3, "car", "2026-02-01"),
    ],
    claims: [
      claim(1, "2026-02-10"),
      claim(2, "2024-12-01"),
      claim(3, "2026-01-10", { status: "approved", approvedCents: 70_000 }),
    ],
    requests: [
      { id: "REQ-1", clientId: "CLI-1", sentOn: "2026-03-01", subject: "", body: "", status: "open" },
    ],
  },
};
