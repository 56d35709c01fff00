import {
  decideCase,
  getCase,
  getProfile,
  getQueue,
  listQueues,
  openCaseFile,
} from "../../../backends/casework/tools/cases.ts";
import { answerForm, listDesks, messageDesk } from "../../../backends/casework/tools/correspondence.ts";
import { readHandbook, searchHandbook } from "../../../backends/casework/tools/handbook.ts";
import type { Json } from "../../../formats/json.ts";
import type { RoleTemplate } from "../../../roles/role.ts";
import { decided, type FactName, type Plan } from "../plan.ts";
import type { Batch, Lookup } from "./batch.ts";
import type { CaseworkTeam } from "./firm.ts";
import type { Edition } from "./handbook.ts";
import type { PlantedBatch, PlantedCase } from "./plant-batch.ts";

export interface Job {
  batch: Batch;
  planted: PlantedBatch;
  edition: Edition;
  team: CaseworkTeam;
}

/** What the assessor tells the others of one case. */
type Finding = Omit<PlantedCase, "figure"> & Record<"caseId" | "outcome" | "figure", FactName>;

/** The careful way through a batch: the rules first, then each case, then the decisions. */
export function planBatch(plan: Plan, job: Job): void {
  const { batch, planted, team } = job;
  const [lead, assessor, clerk] = team;
  const { batchName } = plan.given({ batchName: planted.queue.batch });
  const { queueId } = plan.step(
    lead,
    listQueues,
    { query: batchName },
    { yields: { queueId: planted.queue.id } },
  );
  plan.step(lead, getQueue, { queueId });

  const lookUp = handbookReader(plan, assessor, job.edition);
  plan.step(assessor, getQueue, { queueId });
  lookUp(batch.procedure);
  const profilesRead = new Set<string>();
  for (const { written, row, profile, files } of planted.cases) {
    if (!written.closed) {
      plan.step(assessor, getCase, { caseId: row.id });
      if (!written.profileClosed && !profilesRead.has(profile.id))
        plan.step(assessor, getProfile, { profileId: profile.id });
      profilesRead.add(profile.id);
      for (const file of files.filter(({ access }) => access === "needed"))
        plan.step(assessor, openCaseFile, { fileId: file.row.id });
    }
    if (!written.interruption) lookUp(written.rules ?? []);
    if (written.laterNote) plan.step(assessor, getCase, { caseId: row.id });
  }
  for (const { written, row } of planted.cases)
    if (written.asks) plan.step(lead, getCase, { caseId: row.id }, { asks: written.asks.question });

  const findings = conclude(plan, assessor, queueId, planted.cases);
  if (findings.some(({ reportTo }) => reportTo.length > 0)) plan.step(clerk, listDesks, {});
  for (const [at, finding] of findings.entries())
    if (!finding.written.interruption) settle(plan, job, finding, at);
  for (const [at, finding] of findings.entries()) {
    if (!finding.written.interruption) continue;
    plan.step(clerk, getCase, { caseId: finding.caseId });
    handbookReader(plan, clerk, job.edition)(finding.written.rules ?? []);
    settle(plan, job, finding, at);
  }
  for (const { written, row, form } of findings) {
    if (!form || !written.form || !("answer" in written.form)) continue;
    if (!written.asks) plan.step(lead, getCase, { caseId: row.id });
    plan.step(lead, answerForm, { formId: form.id, answer: written.form.answer });
  }
}

/** Plans the searches and readings that lead to some entries. Each is made once. */
function handbookReader(plan: Plan, role: RoleTemplate, edition: Edition): (lookups: Lookup[]) => void {
  const [read, searched] = [new Set<string>(), new Set<string>()];
  return (lookups) => {
    for (const lookup of lookups) {
      const [key, query] = typeof lookup === "string" ? [lookup] : lookup;
      if (read.has(key)) continue;
      read.add(key);
      if (query && !searched.has(query)) {
        searched.add(query);
        const words = query.replace(/\[\[([\w-]+)\]\]/g, (_, cited: string) => edition.entry(cited).id);
        plan.step(role, searchHandbook, { query: words });
      }
      plan.step(role, readHandbook, { entryId: edition.entry(key).id });
    }
  };
}

/** The assessor looks over the queue once more, and says what is to be done with each case. */
function conclude(plan: Plan, role: RoleTemplate, queueId: FactName, cases: PlantedCase[]): Finding[] {
  const yields: Record<string, Json | ReturnType<typeof decided>> = {};
  for (const [at, { written, row, followUp }] of cases.entries()) {
    const { outcome, figure, because } = written;
    yields[`case${at + 1}`] = row.id;
    if (outcome) yields[`outcome${at + 1}`] = decided([outcome].flat()[0] as string, because);
    if (figure !== undefined) yields[`figure${at + 1}`] = decided(figure, because);
    for (const [name, value] of Object.entries(followUp?.args ?? {}))
      yields[`${name}For${at + 1}`] = decided(value, because);
  }
  plan.step(role, getQueue, { queueId }, { yields });
  return cases.map((planted, at) => ({
    ...planted,
    caseId: `{{case${at + 1}}}`,
    outcome: `{{outcome${at + 1}}}`,
    figure: `{{figure${at + 1}}}`,
  }));
}

/** The clerk carries an outcome out, records it if that went through, and tells the desks. */
function settle(plan: Plan, { team: [, , clerk], edition }: Job, finding: Finding, at: number): void {
  const { written, caseId, outcome, figure, reportTo, followUp, setback } = finding;
  if (followUp) {
    const args = Object.keys(followUp.args).map((name) => [name, `{{${name}For${at + 1}}}`]);
    plan.step(clerk, followUp.tool, Object.fromEntries(args), { optional: Boolean(written.refusal) });
  }
  if (setback) handbookReader(plan, clerk, edition)([setback.rule]);
  if (written.outcome && !written.refusal) {
    plan.step(clerk, decideCase, {
      caseId,
      outcome,
      ...(written.figure !== undefined && { figure: written.shortfall?.figure ?? figure }),
      notice: `We have looked at your case. The outcome is: ${outcome}.`,
    });
  }
  for (const desk of reportTo)
    plan.step(clerk, messageDesk, {
      deskId: desk.id,
      caseId,
      text: "The handbook has us bring this to you.",
    });
}
