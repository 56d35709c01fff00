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
import type { Story } from "../../kit/workflow.ts";
import type { WorldBuilder } from "../../kit/world-builder.ts";
import { askedAbout, type Filed, findAccount, type Matter } from "../requests.ts";
import type { Report } from "../members.ts";

/** How every report begins: triage finds the account and reads the report. */
export function readReport<Facts extends Record<string, string>>(
  plan: Plan,
  { account, file }: Matter<Filed>,
  inReport: Facts,
): Record<"accountId" | "reportId" | keyof Facts, FactName> {
  const accountId = findAccount(plan, triage, account);
  const { reportId } = plan.step(triage, listReports, { accountId }, { yields: { reportId: file.id } });
  return { ...plan.step(triage, getReport, { reportId }, { yields: inReport }), accountId, reportId };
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
export function askedByManager(
  world: WorldBuilder,
  matter: Matter<Filed>,
): Pick<Story, "goal" | "vague" | "scope" | "user" | "implied"> {
  return {
    ...askedAbout(
      matter,
      "report",
      (who, which) =>
        `This is the duty manager, about the account ${who}. Please settle ${which} against it, do whatever our rules call for, and see that the person who filed it hears back.`,
    ),
    user: { name: world.make.person().name },
    implied: [
      mayChange(notices, { accountId: matter.account.id }),
      mayChange(reporterUpdates, { reportId: matter.file.id }),
    ],
  };
}
