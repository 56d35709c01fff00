import { notices, reporterUpdates } from "../../../backends/social/tables/safety.ts";
import {
  getReport,
  getReporter,
  listReports,
  resolveReport,
  updateReporter,
} from "../../../backends/social/tools/reports.ts";
import type { Checkpoint, Condition } from "../../../formats/checkpoint.ts";
import { liaison, triage } from "../../../roles/social.ts";
import { added, changed, check, mayChange } from "../../kit/checks.ts";
import type { FactName, Plan } from "../../kit/plan.ts";
import { listAndRead, type RequestStory } from "../../kit/seeded-request.ts";
import type { WorldBuilder } from "../../kit/world-builder.ts";
import type { Report } from "../members.ts";
import { type AccountRequest, findAccount, storyOf } from "../requests.ts";

/** How every report begins: triage finds the account and reads the report. */
export function readReport<Facts extends Record<string, string>>(
  plan: Plan,
  { account, file }: AccountRequest,
  inReport: Facts,
): Record<"accountId" | "reportId" | keyof Facts, FactName> {
  const accountId = findAccount(plan, triage, account);
  return {
    ...listAndRead(plan, triage, [listReports, { accountId }], [getReport, "reportId", file], inReport),
    accountId,
  };
}

/** How every report ends, with the checkpoints for it. `also` must hold for the outcome to count. */
export function settleReport(
  plan: Plan,
  report: Report,
  {
    reportId,
    after,
    outcome,
  }: { reportId: FactName; after: FactName[]; outcome: Exclude<Report["status"], "open"> },
  ...also: Condition[]
): Checkpoint[] {
  const { settled } = plan.step(
    triage,
    resolveReport,
    { reportId, outcome, note: "Decided under policy." },
    { after, yields: { settled: outcome } },
  );
  plan.step(liaison, getReporter, { reportId }, { optional: true });
  plan.step(liaison, updateReporter, {
    reportId,
    text: `Thank you for your report. It has been ${settled}.`,
  });
  return [
    check(`The report ends as ${outcome}`, 3, changed(report, { status: outcome }), ...also),
    check("The reporter heard back", 1, added(reporterUpdates, { reportId: report.id })),
  ];
}

/** The parts of the story that every report shares. The duty manager asks. */
export function askedByManager(world: WorldBuilder, seeded: AccountRequest): RequestStory {
  return {
    ...storyOf(
      seeded,
      "report",
      (who, which) =>
        `This is the duty manager, about the account ${who}. Please settle ${which} against it, do whatever our rules call for, and see that the person who filed it hears back.`,
    ),
    user: { name: world.make.person().name },
    implied: [
      mayChange(notices, { accountId: seeded.account.id }),
      mayChange(reporterUpdates, { reportId: seeded.file.id }),
    ],
  };
}
