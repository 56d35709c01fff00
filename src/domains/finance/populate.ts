import { funds, requests } from "../../backends/finance/tables.ts";
import type { WorldBuilder } from "../kit/world-builder.ts";
import { plantHouseAccounts } from "./books.ts";
import { type Client, plantAccount, plantClient, plantHousehold } from "./clients.ts";
import { openSum } from "./figures.ts";
import { plantHandbook } from "./handbook.ts";
import { plantFunds, plantLot } from "./market.ts";
import {
  plantCard,
  plantLoan,
  plantPastClaim,
  plantPolicy,
  plantSavings,
  SAVINGS_GOALS,
} from "./products.ts";

/** Subject, body and the note that closed it. */
const PAST_REQUESTS = [
  [
    "Travel notice",
    "I am abroad for two weeks from Friday. Please do not block my debit card.",
    "Noted on the card.",
  ],
  [
    "Last year's interest statement",
    "My accountant needs it by the end of the month, and I cannot find it online.",
    "Posted a copy.",
  ],
  [
    "Paperless statements",
    "Please stop sending statements by post. I read them on my phone.",
    "Switched to online statements.",
  ],
] as const;

/** What else a client may have with the firm. */
const PRODUCTS: ((world: WorldBuilder, holder: Client) => unknown)[] = [
  (world, holder) => plantSavings(world, holder, world.pick(SAVINGS_GOALS)),
  (world, holder) => plantCard(world, holder, "Rewards card"),
  (world, holder) => plantLoan(world, holder, "Car loan"),
  (world, holder) => {
    const policy = plantPolicy(world, holder, { name: "Home insurance", kind: "home" });
    plantPastClaim(world, policy, {
      summary: "Storm damage to the porch",
      lossOn: world.daysAgo(200, 1500),
      status: "paid",
    });
  },
  (world, holder) => {
    const terms = "A taxable account. The holder picks the investments.";
    const account = plantAccount(world, [holder], {
      name: "Brokerage",
      kind: "brokerage",
      balanceCents: openSum(world, 300, 2000),
      terms,
    });
    for (const fund of world.some(world.all(funds), 2)) plantLot(world, account, fund);
  },
];

/** A request that was dealt with long ago. */
export function plantPastRequest(world: WorldBuilder, { client }: Client): void {
  const [subject, body, notes] = world.pick(PAST_REQUESTS);
  world.add(requests, {
    clientId: client.id,
    sentOn: world.daysAgo(60, 700),
    subject,
    body,
    notes,
    status: "closed",
  });
}

/** The firm as every task finds it. */
export function populate(world: WorldBuilder): void {
  plantHouseAccounts(world);
  plantHandbook(world);
  plantFunds(world);
  world.many(13, (index) => {
    const holder = plantClient(world);
    for (const plant of world.some(PRODUCTS, 2)) plant(world, holder);
    if (index % 2 === 0) plantPastRequest(world, holder);
    if (index % 5 === 0) plantHousehold(world, holder);
  });
}
