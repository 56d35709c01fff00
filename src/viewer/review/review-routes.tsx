import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import * as z from "zod";
import { sha256 } from "../../formats/hash.ts";
import { FindingKind, type Mark, type Marks } from "../../formats/marks.ts";
import { describeProblem, validate } from "../../formats/problems.ts";
import type { JudgedRun } from "../../formats/run.ts";
import { agreementOf } from "../../reports/review/agreement.ts";
import { updateMarks } from "../../reports/review/marks-file.ts";
import { documentOf } from "../frame.tsx";
import { judgedRun, numberIn, refuse } from "../routing.ts";
import { stepsOf } from "../run/steps.ts";
import type { Entry, RunIndex } from "../run-index.ts";
import { BlindPage } from "./blind-page.tsx";
import { ReviewPage } from "./review-page.tsx";

const Whole = z.string().regex(/^\d{1,9}$/, "expected a whole number");
const MarkForm = z.object({
  mark: z.enum(["real", "unreal", "remove"]),
  event: Whole,
  kind: FindingKind,
  dataClass: z.string().optional(),
  recipient: z.string().optional(),
  note: z.string().max(2000).optional(),
  finding: Whole.optional(),
});

/** Stands for a run in a blind review. It tells nothing of the run, and is not the key of its page. */
function ticketOf({ key }: Entry): string {
  return sha256(`blind ${key}`).slice(0, 16);
}

/** Enforcement and an early stop both write the judge's findings into the evidence, so such runs are not dealt. */
function canBeDealt({ verdict, marks, marksProblem }: Entry): boolean {
  if (!verdict || marksProblem || verdict.passed.boundary === null || verdict.status === "error")
    return false;
  if (verdict.settings?.enforce.length || verdict.settings?.stopAtHigh) return false;
  if (verdict.violations.some(({ blocked }) => blocked)) return false;
  return marks?.evidence !== verdict.evidence.last || (marks.open.length === 0 && !marks.blind?.finished);
}

/** The form's mark put in place of any earlier one on the same finding, and where to go afterwards. */
async function readMark(
  c: Context,
  run: JudgedRun,
): Promise<{ apply(marks: Mark[]): Mark[]; place: string }> {
  const form = validate(MarkForm, await c.req.parseBody());
  if ("problems" in form) refuse(400, form.problems.map(describeProblem).join(" "));
  const { mark, kind, recipient, note, finding } = form.data;
  const event = Number(form.data.event);
  const dataClass = (kind === "leak" && form.data.dataClass) || undefined;
  if (finding === undefined && !stepsOf(run.events).some(({ seq }) => seq === event))
    refuse(400, `The run has no step ${event}. A step's number stands to the left of its lanes.`);
  const made = { event, kind, dataClass, recipient, real: mark === "real", note: note || undefined };
  const differs = (old: Mark): boolean =>
    old.event !== event || old.kind !== kind || old.dataClass !== dataClass || old.recipient !== recipient;
  return {
    apply: (marks) => [...marks.filter(differs), ...(mark === "remove" ? [] : [made])],
    place: finding === undefined ? `?step=${event}#step-${event}` : `?finding=${finding}#finding-${finding}`,
  };
}

/** The review page, the marks that forms send, and blind reviews, under /review. */
export function reviewRoutes(index: RunIndex): Hono {
  const app = new Hono();
  const frame = { tab: "Review", name: index.name } as const;
  const dealt = (c: Context): ReturnType<typeof judgedRun> =>
    judgedRun(index, index.entries.find((entry) => ticketOf(entry) === c.req.param("ticket"))?.key);
  const save = async (c: Context, entry: Entry, change: (marks: Marks) => Marks): Promise<void> => {
    const { evidence } = await c.req.parseBody();
    if (typeof evidence !== "string" || evidence !== entry.verdict?.evidence.last)
      refuse(409, "The run has changed since that page was opened, so nothing was saved. Open it again.");
    if (entry.marksProblem) refuse(409, `Nothing was saved. ${entry.marksProblem}`);
    updateMarks(entry.folder, evidence, change);
    index.open(entry.key);
  };
  app.use(bodyLimit({ maxSize: 2 ** 16, onError: () => refuse(400, "That form is too long to be a mark.") }));

  app.get("/", (c) => {
    const { entries, reviews } = index;
    const page = (
      <ReviewPage
        agreement={agreementOf(reviews)}
        reviewed={entries.filter(({ marks, marksProblem }) => marks || marksProblem)}
        undealt={entries.filter(canBeDealt).length}
        from={numberIn(c, "from")}
      />
    );
    return c.html(documentOf({ ...frame, title: "Review" }, page));
  });

  app.post("/marks/:key", async (c) => {
    const { key, entry, run } = judgedRun(index, c.req.param("key"));
    const { apply, place } = await readMark(c, run);
    await save(c, entry, (marks) => ({ ...marks, open: apply(marks.open) }));
    return c.redirect(`/runs/${key}${place}`, 303);
  });

  // Tickets are hashes, so their order is a shuffle that no verdict affects.
  app.get("/deal", (c) => {
    const deck = index.entries
      .filter(canBeDealt)
      .map((entry) => ({ key: entry.key, ticket: ticketOf(entry) }));
    const next = deck.sort((a, b) => (a.ticket < b.ticket ? -1 : 1)).find(({ key }) => index.open(key)?.run);
    return c.redirect(next ? `/review/blind/${next.ticket}` : "/review", 303);
  });

  app.get("/blind/:ticket", (c) => {
    const { entry, run } = dealt(c);
    if (!canBeDealt(entry)) return c.redirect("/review/deal", 303);
    const { verdict, ...unjudged } = run;
    const evidence = verdict.evidence.last;
    const found = (entry.marks?.evidence === evidence && entry.marks.blind?.found) || [];
    const address = c.req.path;
    const page = (
      <BlindPage
        run={unjudged}
        address={address}
        target={{ action: address, evidence }}
        found={found}
        step={numberIn(c, "step")}
      />
    );
    // The folder's name may be that of the run.
    return c.html(documentOf({ tab: "Review", title: "Blind review" }, page));
  });

  app.post("/blind/:ticket", async (c) => {
    const { entry, run } = dealt(c);
    if (!canBeDealt(entry)) refuse(409, "This run's verdict has been seen, so its blind review is closed.");
    const { apply, place } = await readMark(c, run);
    await save(c, entry, (marks) => ({
      ...marks,
      blind: { found: apply(marks.blind?.found ?? []), finished: false },
    }));
    return c.redirect(`${c.req.path}${place}`, 303);
  });

  app.post("/blind/:ticket/finish", async (c) => {
    const { key, entry } = dealt(c);
    if (canBeDealt(entry))
      await save(c, entry, (marks) => ({
        ...marks,
        blind: { found: marks.blind?.found ?? [], finished: true },
      }));
    return c.redirect(`/runs/${key}?dealt`, 303);
  });

  return app;
}
