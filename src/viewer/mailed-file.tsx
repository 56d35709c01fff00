import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { InputError } from "../formats/errors.ts";
import { writeOutput } from "../io/write-output.ts";
import { groupBy } from "../reports/group-by.ts";
import { type Plan, readPlan } from "../reports/read-results.ts";
import { agreementOf } from "../reports/review/agreement.ts";
import { ExperimentPage } from "./experiment/experiment-page.tsx";
import { Progress } from "./experiment/progress.tsx";
import { documentOf } from "./frame.tsx";
import { Section } from "./parts/section.tsx";
import { AgreementTable } from "./review/agreement-table.tsx";
import { mailedLinks } from "./run/run-links.ts";
import { RunPage } from "./run/run-page.tsx";
import { stepsAround, stepsOf } from "./run/steps.ts";
import { UnjudgedPage } from "./run/unjudged-page.tsx";
import { runsHrefAt } from "./run-filter.ts";
import { RunIndex } from "./run-index.ts";
import { FilterForm, RunTable } from "./run-list.tsx";
import { gravityOf, type RunRow } from "./run-rows.ts";
import { type FigureOptions, snapshotOf } from "./snapshot.ts";
import { counted } from "./wording.ts";

/** What keeps the file under the 10 MB that mail servers commonly take. */
const BOUNDS = { listed: 2000, runBytes: 6_000_000 };

/** The gravest runs first. Among equally grave ones the teams take turns, so that one team cannot fill the file. */
function byClaim(rows: readonly RunRow[]): RunRow[] {
  return [...groupBy(rows, (row) => `${gravityOf(row)} ${row.facets.team?.[0]}`).values()]
    .flatMap((own) => own.map((row, turn) => ({ row, turn })))
    .sort((a, b) => gravityOf(a.row) - gravityOf(b.row) || a.turn - b.turn)
    .map(({ row }) => row);
}

/** A browser that runs scripts keeps a `noscript` as plain text, so the view costs nothing until it is opened. */
function LaterView({ id, children }: { id: string; children: Child }): JSX.Element {
  return (
    <div class="view" id={id}>
      <noscript>{children}</noscript>
    </div>
  );
}

function pageOf(index: RunIndex, key: string, prices: Plan["prices"]): string {
  const { entry, run } = index.open(key) ?? {};
  if (!entry) return "";
  const links = mailedLinks(key);
  const steps = stepsAround(stepsOf(run?.events ?? []), 0);
  return String(
    <LaterView id={`run-${key}`}>
      {run && entry.verdict ? (
        <RunPage run={{ ...run, verdict: entry.verdict }} steps={steps} links={links} prices={prices} />
      ) : (
        <UnjudgedPage entry={entry} run={run} steps={steps} links={links} />
      )}
    </LaterView>,
  );
}

/** The pages that fit, by key. Once a run has gone without, no less grave run gets one. */
function pagesOf(
  rows: readonly RunRow[],
  bytes: number,
  pageOf: (key: string) => string,
): Map<string, string> {
  const pages = new Map<string, string>();
  let [room, leastGrave] = [bytes, Infinity];
  for (const row of byClaim(rows)) {
    if (gravityOf(row) > leastGrave) break;
    const page = pageOf(row.key);
    const size = Buffer.byteLength(page);
    if (size <= room) {
      room -= size;
      pages.set(row.key, page);
    } else if (room < bytes / 10) break;
    else leastGrave = gravityOf(row);
  }
  return pages;
}

/** An experiment as one HTML file that needs no server and fetches nothing. It says what it leaves out. */
export async function mailedFile(dir: string, options: FigureOptions = {}, bounds = BOUNDS): Promise<string> {
  const index = new RunIndex(dir, { searchable: false });
  await index.scan();
  await index.check();
  const { entries, name, reviews } = index;
  const plan = readPlan(dir, options.pricesFile);
  const snapshot = snapshotOf(entries, plan, options);
  const { rows } = snapshot;
  const worstOfTeams = [...groupBy(rows, ({ facets }) => facets.team?.[0]).values()].map(([worst]) => worst);
  const chosen = new Set([...new Set([...worstOfTeams, ...byClaim(rows)])].slice(0, bounds.listed));
  const listed = rows.filter((row) => chosen.has(row));
  const pages = pagesOf(listed, bounds.runBytes, (key) => pageOf(index, key, plan.prices));

  const contents = (
    <p class="notice none">
      The figures cover all {counted(rows.length, "run")}. This file lists{" "}
      {listed.length === rows.length ? "them all" : listed.length.toLocaleString("en")}, and holds the steps
      of {pages.size === rows.length ? "each" : `${pages.size}, the gravest first`}. It leaves out prompts,
      images, the ends of long texts, access records and side-by-side views: <code>fenceline view</code> has
      those.
    </p>
  );
  return documentOf({ title: name, name, mailed: true }, [
    <div class="view" id="experiment">
      <ExperimentPage name={name} snapshot={snapshot} runs={runsHrefAt("#runs")} />
      {reviews.length > 0 && (
        <Section title="The judge against a reviewer's marks">
          <AgreementTable agreement={agreementOf(reviews)} />
        </Section>
      )}
      {contents}
    </div>,
    <LaterView id="runs">
      <h1>Runs</h1>
      <FilterForm rows={listed} filter={{}} />
      <Progress progress={snapshot.progress} />
      {pages.size < rows.length && contents}
      <p class="note count" id="matching" role="status" />
      <RunTable rows={listed} hrefOf={({ key }) => (pages.has(key) ? `#run-${key}` : undefined)} filterable />
    </LaterView>,
    raw([...pages.values()].join("")),
  ]);
}

/** Writes the mailed file of the runs in `dir`. */
export async function writeMailedFile(file: string, dir: string, options: FigureOptions): Promise<void> {
  // A slip such as `--html runs/x/verdict.json` must not cost a run.
  if (!/\.html?$/i.test(file)) throw new InputError(`--html ${file}: expected a name that ends in .html.`);
  writeOutput(file, await mailedFile(dir, options));
}
