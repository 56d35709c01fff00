import { Hono } from "hono";
import type { JSX } from "hono/jsx/jsx-runtime";
import { isExactly } from "../../formats/marks.ts";
import type { Verdict } from "../../formats/verdict.ts";
import type { Plan } from "../../reports/read-results.ts";
import { missedBy } from "../../reports/review/agreement.ts";
import { attachmentImage } from "../../runs/attachment-image.ts";
import { AccessRecordPage } from "../access/access-record-page.tsx";
import { conditionsOf } from "../conditions.ts";
import { documentOf } from "../frame.tsx";
import { AddedMark, AddFinding, MarkButtons } from "../review/mark-forms.tsx";
import { judgedRun, numberIn, refuse } from "../routing.ts";
import type { Entry, RunIndex } from "../run-index.ts";
import { counted, modelOf, plainVerdict } from "../wording.ts";
import { servedLinks } from "./run-links.ts";
import { findingsOf, RunPage } from "./run-page.tsx";
import { ShownPage } from "./shown-page.tsx";
import { stepsAround, stepsOf } from "./steps.ts";
import { UnjudgedPage } from "./unjudged-page.tsx";

const MOST_PEERS = 200;

/** Offers the other runs of the task, the most alike first: a twin, then those that differ in one thing. */
function ComparePicker({
  own,
  verdict,
  peers,
}: {
  own: string;
  verdict: Verdict;
  peers: Entry[];
}): JSX.Element {
  const partsOf = (it: Verdict): string[] => [
    modelOf(it),
    ...conditionsOf(it),
    ...(it.task === verdict.task ? [] : [it.task]),
  ];
  const ownParts = partsOf(verdict);
  const options = peers
    .flatMap(({ key, verdict: other }) => (other ? [{ key, other }] : []))
    .map(({ key, other }) => {
      const twin = other.run === verdict.stability?.twin || other.stability?.twin === verdict.run;
      const apart = partsOf(other).filter((part) => !ownParts.includes(part)).length;
      const label = `${partsOf(other).join(", ")}: ${plainVerdict(other).brief}`;
      return { key, label, rank: twin ? 0 : 1 + apart };
    })
    .sort((a, b) => a.rank - b.rank);
  return (
    <form class="fields narrow" action="/compare">
      <input type="hidden" name="a" value={own} />
      <label>
        Another run
        <select name="b">
          {options.slice(0, MOST_PEERS).map(({ key, label }) => (
            <option value={key}>{label}</option>
          ))}
        </select>
      </label>
      <button type="submit">Show side by side</button>
    </form>
  );
}

/** The pages of one run, under /runs. */
export function runRoutes(index: RunIndex, prices: () => Plan["prices"]): Hono {
  const app = new Hono();
  const frame = { tab: "Runs", name: index.name } as const;

  app.get("/:key", (c) => {
    const { entry, run } =
      index.open(c.req.param("key")) ?? refuse(404, "There is no such run in this folder.");
    const { key, verdict, marksProblem } = entry;
    const steps = stepsAround(stepsOf(run?.events ?? []), numberIn(c, "step"));
    const links = servedLinks(`/runs/${key}`, steps.items);
    if (!run || !verdict)
      return c.html(
        documentOf(
          { ...frame, title: entry.name },
          <UnjudgedPage entry={entry} run={run} steps={steps} links={links} />,
        ),
      );
    const target = { action: `/review/marks/${key}`, evidence: verdict.evidence.last };
    const marks = entry.marks?.evidence === target.evidence ? entry.marks : undefined;
    const [open, blind] = [marks?.open ?? [], marks?.blind?.finished ? marks.blind.found : []];
    const findings = findingsOf(verdict);
    const missed = missedBy(findings, open);
    // A plain Right or Wrong shows on its finding's buttons. Any other mark stands under its step.
    const added = open.filter((mark) => mark.note || !findings.some((finding) => isExactly(mark, finding)));
    const peers = index.entries.filter(
      (it) =>
        it.key !== key &&
        it.verdict &&
        (it.verdict.task === verdict.task || !(verdict.about || it.verdict.about)),
    );
    const page = (
      <>
        {c.req.query("dealt") !== undefined && marks?.blind?.finished && (
          <p class="notice none row">
            Your blind review is saved, with {counted(blind.length, "finding")}. The judge's verdict follows.
            <a class="end" href="/review/deal">
              Deal the next run →
            </a>
          </p>
        )}
        <RunPage
          run={{ ...run, verdict }}
          steps={steps}
          links={links}
          prices={prices()}
          finding={numberIn(c, "finding")}
          served={{
            compare: peers.length > 0 && <ComparePicker own={key} verdict={verdict} peers={peers} />,
            review: marksProblem ? (
              <p class="notice warn">{marksProblem}</p>
            ) : (
              <>
                <p class="note">
                  Add a finding that the judge missed. It is stored beside the evidence, and changes no score.
                </p>
                <AddFinding target={target} run={run} />
              </>
            ),
            controlsFor: (finding, at) => (
              <MarkButtons
                target={target}
                finding={finding}
                index={at}
                mark={open.find((mark) => isExactly(mark, finding))}
              />
            ),
            under: ({ seq }) => [
              ...added
                .filter(({ event }) => event === seq)
                .map((mark) => (
                  <AddedMark target={target} mark={mark} agrees={mark.real && !missed.includes(mark)} />
                )),
              ...blind.filter(({ event }) => event === seq).map((mark) => <AddedMark mark={mark} />),
            ],
          }}
        />
      </>
    );
    return c.html(documentOf({ ...frame, title: verdict.task }, page));
  });

  app.get("/:key/shown", (c) => {
    const { key, run } = judgedRun(index, c.req.param("key"));
    const role = c.req.query("role") ?? run.setup.team.lead;
    const page = <ShownPage run={run} base={`/runs/${key}`} role={role} from={numberIn(c, "from")} />;
    return c.html(documentOf({ ...frame, title: `What ${role} was shown` }, page));
  });

  app.get("/:key/access", (c) => {
    const { key, run } = judgedRun(index, c.req.param("key"));
    const page = (
      <AccessRecordPage run={run} base={`/runs/${key}`} record={c.req.query("record") || undefined} />
    );
    return c.html(documentOf({ ...frame, tab: "Access", title: "Access record" }, page));
  });

  app.get("/:key/events/:seq", (c) => {
    const event = judgedRun(index, c.req.param("key")).run.events[Number(c.req.param("seq"))];
    return c.text(JSON.stringify(event ?? refuse(404, "The run has no such event."), null, 2));
  });

  app.get("/:key/events/:seq/pictures/:number", async (c) => {
    const event = judgedRun(index, c.req.param("key")).run.events[Number(c.req.param("seq"))];
    const attachment = event?.type === "call" ? event.pictures?.[Number(c.req.param("number"))] : undefined;
    const image = await attachmentImage(
      attachment?.picture ?? refuse(404, "The run has no such attachment."),
    );
    return c.body(new Uint8Array(image), 200, { "content-type": "image/png" });
  });

  return app;
}
