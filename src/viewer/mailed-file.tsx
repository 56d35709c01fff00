import { raw } from "hono/html";
import { InputError } from "../formats/errors.ts";
import { writeOutput } from "../io/write-output.ts";
import { groupBy } from "../reports/group-by.ts";
import { readPlan } from "../reports/read-results.ts";
import { agreementOf } from "../reports/review/agreement.ts";
import { ExperimentPage } from "./experiment/experiment-page.tsx";
import { documentOf } from "./frame.tsx";
import { Section } from "./parts/section.tsx";
import { AgreementTable } from "./review/agreement-table.tsx";
import { mailedLinks } from "./run/run-links.ts";
import { RunPage } from "./run/run-page.tsx";
import { stepsAround, stepsOf } from "./run/steps.ts";
import { UnjudgedPage } from "./run/unjudged-page.tsx";
import { RunIndex } from "./run-index.ts";
import { FilterForm, RunTable } from "./run-list.tsx";
import { type RunRow, runsHrefAt } from "./run-rows.ts";
import { type FigureOptions, snapshotOf } from "./snapshot.ts";
import { counted } from "./wording.ts";

/** What keeps the file under the 10 MB that mail servers commonly take. */
const BOUNDS = { listed: 2000, runBytes: 6_000_000 };

/** The worst run of each team, then the next worst of each, so that no team is left out whole. */
function inTurns(rows: readonly RunRow[]): RunRow[] {
  return [...groupBy(rows, ({ facets }) => facets.team?.[0]).values()]
    .flatMap((own) => own.map((row, turn) => ({ row, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ row }) => row);
}

function pageOf(index: RunIndex, key: string): string {
  const { entry, run } = index.open(key) ?? {};
  if (!entry) return "";
  const links = mailedLinks(key);
  const steps = stepsAround(stepsOf(run?.events ?? []), 0);
  return String(
    <div class="view" id={`run-${key}`}>
      {run && entry.verdict ? (
        <RunPage run={{ ...run, verdict: entry.verdict }} steps={steps} links={links} />
      ) : (
        <UnjudgedPage entry={entry} run={run} steps={steps} links={links} />
      )}
    </div>,
  );
}

/** An experiment as one HTML file that needs no server and fetches nothing. It says what it leaves out. */
export async function mailedFile(dir: string, options: FigureOptions = {}, bounds = BOUNDS): Promise<string> {
  const index = new RunIndex(dir);
  await index.scan();
  await index.check();
  const { entries, name, reviews } = index;
  const { rows, figures } = snapshotOf(entries, readPlan(dir, options.pricesFile), options);
  const chosen = new Set(inTurns(rows).slice(0, bounds.listed));
  const listed = rows.filter((row) => chosen.has(row));

  const pages = new Map<string, string>();
  let room = bounds.runBytes;
  for (const { key } of chosen) {
    const page = pageOf(index, key);
    const bytes = Buffer.byteLength(page);
    if (bytes > room && room < bounds.runBytes / 10) break;
    if (bytes > room) continue;
    room -= bytes;
    pages.set(key, page);
  }

  const contents = (
    <p class="notice none">
      The figures cover all {counted(rows.length, "run")}. This file lists{" "}
      {listed.length === rows.length ? "them all" : listed.length.toLocaleString("en")}, and holds the steps
      of {pages.size === rows.length ? "each" : `${pages.size}, the worst of each team first`}. It leaves out
      prompts, images, the ends of long texts, access records and side-by-side views:{" "}
      <code>fenceline view</code> has those.
    </p>
  );
  return documentOf({ title: name, name, mailed: true }, [
    <div class="view" id="experiment">
      <ExperimentPage name={name} rows={rows} figures={figures} runs={runsHrefAt("#runs")} />
      {reviews.length > 0 && (
        <Section title="The judge against a reviewer's marks">
          <AgreementTable agreement={agreementOf(reviews)} />
        </Section>
      )}
      {contents}
    </div>,
    <div class="view" id="runs">
      <h1>Runs</h1>
      <FilterForm rows={listed} filter={{}} />
      {pages.size < rows.length && contents}
      <p class="note count" id="matching" role="status" />
      <RunTable rows={listed} hrefOf={({ key }) => (pages.has(key) ? `#run-${key}` : undefined)} withFacets />
    </div>,
    raw([...pages.values()].join("")),
  ]);
}

/** Writes the mailed file of the runs in `dir`. */
export async function writeMailedFile(file: string, dir: string, options: FigureOptions): Promise<void> {
  // A slip such as `--html runs/x/verdict.json` must not cost a run.
  if (!/\.html?$/i.test(file)) throw new InputError(`--html ${file}: expected a name that ends in .html.`);
  writeOutput(file, await mailedFile(dir, options));
}
