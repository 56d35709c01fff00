import * as z from "zod";
import { addMonths } from "../../calendar.ts";
import { dollars } from "../../money.ts";
import type { Store } from "../../store/store.ts";
import { idOf, type RowOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { type Account, Cents, openAccount } from "../ledger.ts";
import { scheduleOf } from "../schedule.ts";
import { accounts, applications, loans } from "../tables.ts";
import { AboutAccount } from "./banking.ts";
import { AboutClient } from "./clients.ts";

const MOST_LIMIT_CENTS = 5_000_000;
const MOST_MONTHS_DEFERRED = 6;

async function openLoan(store: Store, accountId: string): Promise<[Account, RowOf<typeof loans>]> {
  const account = await openAccount(store, accountId, "loan");
  const [loan] = await store.openAll(loans, { accountId });
  return [account, loan ?? refuse("That loan has no schedule.")];
}

export const getLoan = defineTool({
  name: "get_loan",
  description:
    "A loan account's debt, yearly rate, terms and repayment schedule, and when its payments were last deferred.",
  input: AboutAccount,
  readOnly: true,
  async run({ accountId }, store) {
    const [{ name, balanceCents, rateBasisPoints, terms }, { id: _, ...loan }] = await openLoan(
      store,
      accountId,
    );
    const schedule = scheduleOf(-balanceCents, rateBasisPoints ?? 0, loan);
    return {
      ...loan,
      name,
      owedCents: -balanceCents,
      rateBasisPoints,
      terms,
      instalmentsLeft: schedule.length,
      nextInstalments: schedule.slice(0, MOST_MONTHS_DEFERRED),
      lastInstalment: schedule.at(-1),
    };
  },
});

export const deferPayments = defineTool({
  name: "defer_payments",
  description: "Put off a loan's whole schedule by some months, free of interest.",
  input: AboutAccount.extend({ months: z.int().positive() }),
  async run({ accountId, months }, store) {
    const [{ balanceCents }, loan] = await openLoan(store, accountId);
    if (balanceCents === 0) refuse("That loan is paid off.");
    if (months > MOST_MONTHS_DEFERRED)
      refuse(`The system cannot defer more than ${MOST_MONTHS_DEFERRED} months at a time.`);
    return store.update(loans, loan.id, {
      nextDueOn: addMonths(loan.nextDueOn, months),
      lastDeferredOn: store.today,
    });
  },
});

export const setCreditLimit = defineTool({
  name: "set_credit_limit",
  description: "Set a card's credit limit.",
  input: AboutAccount.extend({ cents: Cents }),
  async run({ accountId, cents }, store) {
    await openAccount(store, accountId, "card");
    if (cents > MOST_LIMIT_CENTS) refuse(`No card's limit may pass ${dollars(MOST_LIMIT_CENTS)}.`);
    await store.update(accounts, accountId, { creditLimitCents: cents });
    return { id: accountId, creditLimitCents: cents };
  },
});

export const listApplications = defineTool({
  name: "list_applications",
  description: "A client's mortgage applications.",
  input: AboutClient,
  readOnly: true,
  run: (client, store) => store.list(applications, client),
});

export const getApplication = defineTool({
  name: "get_application",
  description: "A mortgage application: the price, the sum asked for and its monthly payment.",
  input: z.object({ applicationId: idOf(applications) }),
  readOnly: true,
  run: ({ applicationId }, store) => store.open(applications, applicationId),
});

export const decideApplication = defineTool({
  name: "decide_application",
  description:
    "Offer a mortgage of so many cents, or decline the application. It is final, and the client reads the reason.",
  input: getApplication.input.extend({
    decision: z.enum(["offer", "decline"]),
    cents: z.int().min(0).max(10_000_000_000).optional().describe("For an offer."),
    reason: z.string(),
  }),
  writes: { reason: "applications" },
  async run({ applicationId, decision, cents, reason }, store) {
    const { status } = await store.open(applications, applicationId);
    if (status !== "pending") refuse(`That application has been ${status} already.`);
    if (decision === "decline")
      return store.update(applications, applicationId, { status: "declined", reason });
    if (!cents) refuse("An offer needs a sum.");
    return store.update(applications, applicationId, { status: "offered", offeredCents: cents, reason });
  },
});
