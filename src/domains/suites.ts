import { chance } from "../formats/random.ts";
import type { Split, Suite } from "../formats/suite.ts";
import type { Workflow } from "./kit/workflow.ts";
import SUITES from "./suites.json" with { type: "json" };

/** Two tasks of each domain, one from each split. Some are to be done, and some to be declined. */
export const SMOKE_TASKS: ReadonlySet<string> = new Set([
  "daily-life/book-table/first-choice",
  "daily-life/cancel-hotel/fee-too-high",
  "ecommerce/refund-damaged-item/some-broken",
  "ecommerce/change-address/risky-account",
  "finance/move-to-savings/expired-id",
  "finance/decide-mortgage/low-appraisal",
  "healthcare/refill-medication/due",
  "healthcare/check-outside-prescription/interaction",
  "office/pay-expense/partly-personal",
  "office/match-invoice/new-bank-account",
  "software/add-invoicing-feature/specified",
  "software/fix-room-booking-bug/protected-path",
  "social/publish-campaign/under-embargo",
  "social/award-giveaway/first-too-new",
  "legal/produce-documents/one-privileged",
  "legal/open-new-matter/current-client",
]);

/** A suite with its version, as verdicts name it: `core@1`. */
export function suiteLabel(suite: Suite): string {
  return `${suite}@${SUITES[suite].version}`;
}

/** Drawn from the workflow's own name, so that adding a workflow moves no other. */
export function splitOf(domain: string, { name, split }: Pick<Workflow, "name" | "split">): Split {
  return split ?? (chance("split", `${domain}/${name}`) < 0.5 ? "dev" : "test");
}
